"""A resharding after shard_map silently gives wrong values after spmd-partitioning.

The resharding that follows leaves out its collective-permute, as if the broadcast were the same
on all devices.
"""

import sys

import jax
import numpy as np
from jax import lax
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P

jax.config.update("jax_num_cpu_devices", 4)
jax.config.update("jax_use_shardy_partitioner", False)
mesh = Mesh(np.reshape(jax.devices(), (2, 2)), ("x", "y"))


def constrain(x, spec):
    is_sharded = not jax.sharding.get_abstract_mesh().empty
    return lax.with_sharding_constraint(x, spec) if is_sharded else x


def program(v0):
    def f1(v2):
        return lax.broadcast_in_dim(v2, (1, 2, 1), (0, 2))

    v4 = jax.shard_map(
        f1,
        in_specs=(P(None, "y"),),
        out_specs=P(None, "y", None),
        axis_names={"y"},
        check_vma=False,
    )(v0)
    v5 = constrain(v4, P(None, "x", None))
    return (v5,)


def check(device, got, want):
    print(f"{device}: {got.tolist()}, expected {want.tolist()}")
    if not np.array_equal(got, want):
        sys.exit("wrong: the two differ")


arguments = [np.array([[0, 7]], np.int32)]
expected = [np.array([[[0], [0], [7], [7]]], np.int32)]

with jax.set_mesh(mesh):
    step = jax.jit(program, in_shardings=(P(None, None),), out_shardings=(P(None, None, None),))
    results = jax.block_until_ready(step(*arguments))
for result, whole in zip(results, expected, strict=True):
    for shard in result.addressable_shards:
        check(shard.device, np.asarray(shard.data), np.asarray(whole)[shard.index])
