"""Checks that XLA, through JAX, and TensorFlow's DTensor compile your functions rightly.

Import this package before TensorFlow, which reads at its start whether to dump what it compiles.
"""

from shardcheck import _dumps
from shardcheck._agreement import assert_sharding_agrees
from shardcheck._audit import Inconclusive, Mismatch, Report, ShardingError, audit, prove
from shardcheck._tools import tool_path

__all__ = [
    "Inconclusive",
    "Mismatch",
    "Report",
    "ShardingError",
    "assert_sharding_agrees",
    "audit",
    "prove",
    "tool_path",
]

_dumps.switch_on()
