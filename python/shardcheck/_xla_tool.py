"""Lets the user's JAX read StableHLO. The `shardcheck` program has this file built in.

_xla_tool.py convert   prints the HLO of the StableHLO on standard input
_xla_tool.py compile DIR   compiles that, or HLO, for the CPU, and dumps each pass into DIR
"""

import math
import re
import sys
from typing import Any


def _count(text: str, *keys: str) -> int:
    found = re.search(rf"\b(?:{'|'.join(keys)}) ?= ?(\d+)", text)
    return int(found[1]) if found else 1


def _partitions(text: str) -> int:
    """Text from a bug report may not say, and then its mesh or its shardings tell."""
    if "num_partitions" in text:
        return _count(text, "num_partitions")
    grids = [re.findall(r'"=(\d+)', axes) for axes in re.findall(r"sdy\.mesh[^<]*<\[(.*?)\]", text)]
    grids += [tiles.split(",") for tiles in re.findall(r"devices=\[([\d,]+)\]", text)]
    return max((math.prod(map(int, grid)) for grid in grids), default=1)


def convert(text: str) -> str:
    from jaxlib import _jax, xla_client

    computation = _jax.mlir.mlir_module_to_xla_computation(
        text, use_tuple_args=False, return_tuple=False
    )
    # JAX 0.6, the last for Python 3.10, has the options in another module.
    options = vars(getattr(xla_client, "hlo", _jax))["HloPrintOptions"]()
    options.print_large_constants = True
    header, body = computation.as_hlo_module().to_string(options).split("\n", 1)
    devices = f"num_partitions={_partitions(text)}, replica_count={_count(text, 'num_replicas')}"
    return f"{header}, {devices}\n{body}"


def is_for_shardy(text: str) -> bool:
    """Shardy ignores shardings in the older spelling without a word."""
    return "sdy." in text or "mesh[" in text


def to_stablehlo(text: str) -> Any:
    from jaxlib import _jax, xla_client

    parser = getattr(xla_client, "hlo", None) or _jax
    module = parser.hlo_module_from_text(text)
    return _jax.mlir.hlo_to_stablehlo(module.as_serialized_hlo_module_proto())


def dump_flags(folder: str, passes: str = ".*") -> list[tuple[str, Any]]:
    return [
        ("xla_dump_to", folder),
        ("xla_dump_hlo_as_text", True),
        ("xla_dump_hlo_pass_re", passes),
        ("xla_dump_large_constants", True),
        # Machine code is in no dump, and is never run.
        ("xla_backend_optimization_level", 0),
    ]


def compile_options(
    replicas: int, partitions: int, uses_shardy: bool, flags: list[tuple[str, Any]]
) -> Any:
    import numpy as np
    from jaxlib import xla_client

    options = xla_client.CompileOptions()
    options.num_replicas, options.num_partitions = replicas, partitions
    options.device_assignment = xla_client.DeviceAssignment.create(
        np.arange(replicas * partitions).reshape(replicas, partitions)
    )
    build = options.executable_build_options
    build.use_spmd_partitioning, build.use_shardy_partitioner = partitions > 1, uses_shardy
    build.allow_spmd_sharding_propagation_to_output = [True]
    options.env_option_overrides = flags
    return options


def compile_with_dumps(text: str, folder: str) -> None:
    import jax

    partitions = _partitions(text)
    replicas = _count(text, "num_replicas", "replica_count")
    options = compile_options(replicas, partitions, is_for_shardy(text), dump_flags(folder))
    if re.search(r"^HloModule ", text, re.MULTILINE):
        text = to_stablehlo(text)
    jax.config.update("jax_platforms", "cpu")
    jax.config.update("jax_num_cpu_devices", partitions * replicas)
    devices = jax.devices()
    devices[0].client.compile_and_load(text, devices, options)


def main() -> None:
    text = sys.stdin.buffer.read().decode("utf-8-sig")
    try:
        if sys.argv[1] == "convert":
            sys.stdout.buffer.write(convert(text).encode())
        else:
            compile_with_dumps(text, sys.argv[2])
    except ImportError as error:
        sys.exit(
            f"this needs JAX ({error}): pip install 'shardcheck[jax]', "
            "or name a Python that has it with --python"
        )
    except (RuntimeError, ValueError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
