"""Writes a script that needs only JAX, and that exits with 1 if XLA fails on a module.

Its last line then starts with `wrong: `, `refused: `, `crashed: ` or `hung: `.
"""

import dataclasses
import json
import re
from typing import Any

from shardcheck._lax_calls import Writer, literal, specs_in, tuple_text
from shardcheck._shardy import NoSpellingError


@dataclasses.dataclass
class Case:
    title: str
    # How the script's last line starts.
    outcome: str
    devices: int
    shardy: bool
    # As global values, and then by device.
    arguments: list[Any]
    expected: list[Any]
    buffers: list[list[Any]]
    shards: list[list[Any]]


IN_A_CHILD = """
# XLA takes its process with it, so a child does the work.
if child := os.fork():
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status == -signal.SIGALRM:
        sys.exit("hung: no answer in a minute")
    sys.exit(f"crashed: {signal.Signals(-status).name}" if status < 0 else status)
signal.alarm(60)
"""

COMPARISON = """
def check(device, got, want):
    print(f"{{device}}: {{got.tolist()}}, expected {{want.tolist()}}")
    if not {test}:
        sys.exit("wrong: the two differ")
"""

RUN_IN_LAX = """
with jax.set_mesh(mesh):
    step = jax.jit(program{shardings})
    results = jax.block_until_ready(step(*arguments))
"""

RUN_AS_TEXT = """
options = xla_client.CompileOptions()
options.num_partitions = len(devices)
options.device_assignment = xla_client.DeviceAssignment.create(np.arange(len(devices))[None])
options.executable_build_options.use_spmd_partitioning = True
options.executable_build_options.use_shardy_partitioner = {shardy}
{open_results}executable = devices[0].client.compile_and_load(MODULE, devices, options)
done = executable.execute_sharded([place(each) for each in arguments])
results = jax.block_until_ready(done.disassemble_into_single_device_arrays())
"""

OPEN_RESULTS = (
    "options.executable_build_options.allow_spmd_sharding_propagation_to_output = [True]\n"
)

ALL_IS_WELL = 'print("XLA has compiled and run the program")\n'

PLACE = '''
def place(buffers):
    """The executable takes whatever buffer each device holds."""
    anywhere = NamedSharding(Mesh(devices, "x"), P())
    shards = [jax.device_put(*pair) for pair in zip(buffers, devices, strict=True)]
    return jax.make_array_from_single_device_arrays(buffers[0].shape, anywhere, shards)
'''


def leaves_results_open(stablehlo: str) -> bool:
    """Whether XLA may choose how the results are sharded."""
    signature = stablehlo.partition("@main(")[2].partition("\n")[0]
    return ".sharding" not in signature.split("->")[-1]


def _head(case: Case, imports: str) -> str:
    dies = case.outcome in ("crashed", "hung")
    arrays = case.arguments + case.expected
    settings: dict[str, Any] = {"jax_num_cpu_devices": case.devices}
    if any(array.dtype.name.endswith(("t64", "128")) for array in arrays):
        settings["jax_enable_x64"] = True
    return (
        f'""{json.dumps(case.title + ".")}""\n\n'
        + "import os\nimport signal\n" * dies
        + f"import sys\n\nimport jax\nimport numpy as np\n{imports}"
        + IN_A_CHILD * dies
        + "\n"
        + "".join(f'jax.config.update("{key}", {value})\n' for key, value in settings.items())
    )


def _comparison(case: Case) -> str:
    """Only a difference far beyond rounding counts."""
    names = {array.dtype.name for array in case.expected}
    if not any("float" in name or "complex" in name for name in names):
        return COMPARISON.format(test="np.array_equal(got, want)")
    tolerance = 0.05 if names & {"float16", "bfloat16"} else 0.001
    arrays = "got.astype(complex), want.astype(complex)" if "bfloat16" in names else "got, want"
    return COMPARISON.format(
        test=f"np.allclose({arrays}, {tolerance}, {tolerance}, equal_nan=True)"
    )


def _guarded(case: Case, code: str) -> str:
    # In another release, an abort may have become an error.
    if case.outcome == "wrong":
        return code
    body = "".join(f"    {line}\n" for line in code.strip().split("\n"))
    handler = 'except jax.errors.JaxRuntimeError as error:\n    sys.exit(f"refused: {error}")\n'
    return f"\ntry:\n{body}{handler}"


def _port_shardings(main: Any, key: str) -> str:
    ports = main.attributes[key] if key in main.attributes else []  # noqa: SIM401
    specs = [(*specs_in(port), "None")[0] for port in ports]
    return tuple_text(specs) if specs else "None"


def in_lax(module: Any, case: Case) -> str:
    """The program as a user would write it. Wrong values are held against one device's."""
    by_name = {op.attributes["sym_name"].value: op.operation for op in module.body}
    if "mesh" not in by_name:
        raise NoSpellingError("the shardings name no mesh")
    main = by_name["main"]
    writer = Writer(by_name)
    writer.define(main.regions[0].blocks[0], "program")
    axes = re.findall(r'("\w+")=(\d+)', str(by_name["mesh"].attributes["mesh"]))
    names, sizes = (tuple_text(list(column)) for column in zip(*axes, strict=True))
    program = "\n".join(writer.lines)

    text = _head(
        case,
        "from jax import lax\nfrom jax.sharding import Mesh\n"
        "from jax.sharding import PartitionSpec as P\n",
    )
    if "jax_enable_x64" not in text and re.search(r"(int|float)64", program):
        text += 'jax.config.update("jax_enable_x64", True)\n'
    if not case.shardy:
        text += 'jax.config.update("jax_use_shardy_partitioner", False)\n'
    text += f"mesh = Mesh(np.reshape(jax.devices(), {sizes}), {names})\n"
    if "constrain(" in program:
        text += (
            "\n\ndef constrain(x, spec):\n"
            "    is_sharded = not jax.sharding.get_abstract_mesh().empty\n"
            "    return lax.with_sharding_constraint(x, spec) if is_sharded else x\n"
        )
    text += f"\n\n{program}\n\n"
    is_wrong = case.outcome == "wrong"
    text += _comparison(case) + "\n" if is_wrong else ""
    text += f"\narguments = [{', '.join(map(literal, case.arguments))}]\n"
    if is_wrong and writer.has_regions:
        text += f"expected = [{', '.join(map(literal, case.expected))}]\n"
    elif is_wrong:
        text += "# One op at a time, on one device.\nexpected = program(*arguments)\n"
    shardings = (
        f", in_shardings={_port_shardings(main, 'arg_attrs')}"
        f", out_shardings={_port_shardings(main, 'res_attrs')}"
    )
    text += _guarded(case, RUN_IN_LAX.format(shardings=shardings))
    if not is_wrong:
        return text + ALL_IS_WELL
    return text + (
        "for result, whole in zip(results, expected, strict=True):\n"
        "    for shard in result.addressable_shards:\n"
        "        check(shard.device, np.asarray(shard.data), np.asarray(whole)[shard.index])\n"
    )


def _by_device(name: str, values: list[list[Any]], devices: int) -> str:
    text = f"{name} = [\n"
    for buffers in values:
        row = list(map(literal, buffers))
        text += (
            f"    [{row[0]}] * {devices},\n" if len(set(row)) == 1 else f"    [{', '.join(row)}],\n"
        )
    return text + "]\n"


def as_text(module: Any, case: Case) -> str:
    """For what `lax` cannot say, or says in another way that XLA gets right."""
    imports = (
        "from jax.sharding import Mesh, NamedSharding\n"
        "from jax.sharding import PartitionSpec as P\nfrom jaxlib import xla_client\n"
    )
    source = re.sub(r" attributes {(?!.*sdy)mhlo.*} {", " {", str(module), count=1)
    source = source.replace("\\", "\\\\").replace('"""', '""\\"')
    text = (
        _head(case, imports)
        + f'devices = jax.devices()\n\nMODULE = """\n{source}"""  # noqa: E501\n\n{PLACE}\n'
    )
    is_wrong = case.outcome == "wrong"
    text += _comparison(case) + "\n" if is_wrong else ""
    text += "\n# By position, and then by device.\n" + _by_device(
        "arguments", case.buffers, case.devices
    )
    text += _by_device("expected", case.shards, case.devices) if is_wrong else ""
    open_results = OPEN_RESULTS * leaves_results_open(source)
    text += _guarded(case, RUN_AS_TEXT.format(shardy=case.shardy, open_results=open_results))
    if not is_wrong:
        return text + ALL_IS_WELL
    return text + (
        "for shards, wanted in zip(results, expected, strict=True):\n"
        "    for device, shard, want in zip(devices, shards, wanted, strict=True):\n"
        "        check(device, np.asarray(shard)[tuple(map(slice, want.shape))], want)\n"
    )
