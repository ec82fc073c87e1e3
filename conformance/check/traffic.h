#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace shardcheck {

/// The bytes that a run of a per-device module moves, from its types alone. Absent if only a run
/// can tell: where a collective lies in a branch, a loop or a callee, or has sizes that are not
/// static.
std::optional<double> declaredTraffic(mlir::ModuleOp module);

} // namespace shardcheck
