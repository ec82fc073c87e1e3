"""Compiles the MLP's gradient at 1.7 billion parameters for 256 devices, and allocates nothing.

XLA partitions it by itself here. Run `shardcheck prove -- python compile_large.py`.
"""

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P
from model import SPECS, Mlp

jax.config.update("jax_num_cpu_devices", 256)
mesh = Mesh(np.reshape(jax.devices(), (32, 8)), ("data", "model"))
mlp = Mlp(hidden=53248)
x = jax.ShapeDtypeStruct((65536, 16384), "float32")
variables = jax.eval_shape(lambda x: mlp.init(jax.random.key(0), x), x)

gradient = jax.grad(lambda variables, x: jnp.asarray(mlp.apply(variables, x)).var())
shardings = jax.tree.map(lambda spec: NamedSharding(mesh, spec), (SPECS, P("data")))
jax.jit(gradient, in_shardings=shardings).lower(variables, x).compile()
