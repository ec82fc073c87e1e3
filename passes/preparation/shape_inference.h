#pragma once

#include "passes/support/types.h"
#include "shardcheck/ir/tf_op.h"

namespace shardcheck::passes {

/// What the types and constants of an op's operands tell of the shape of one of its results.
/// Nothing if they do not even tell its rank. Only the commoner ops are known: TensorFlow has
/// inferred shapes before it writes a program, and a shape that stays unknown only costs sharding.
std::optional<Shape> inferShape(mlir::OpResult result);

} // namespace shardcheck::passes
