#pragma once

#include "mlir/Pass/Pass.h"

/// Moves a unary op before the all-reduce of a sum that feeds it: f(sum(x)) becomes sum(f(x)). That
/// is right for a linear op such as `tf.Neg`, and wrong for any other.
std::unique_ptr<mlir::Pass> createDelayAllReduce(std::string opName = "tf.Neg");
