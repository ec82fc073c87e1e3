#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace shardcheck::recipes {

/// Replaces an op that holds its bodies (`tf.IfRegion`, or a call that is being built) by the one
/// that names them as new functions of the module, and returns that. What the bodies used from
/// above becomes further operands, and in a loop further results. The op must have no uses yet.
mlir::Operation *outlineBodies(mlir::Operation *op, mlir::ModuleOp module);

} // namespace shardcheck::recipes
