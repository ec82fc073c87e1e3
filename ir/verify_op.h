#pragma once

#include "ir/op_table.h"

#include "mlir/IR/Operation.h"

namespace shardcheck {

/// Holds an op against its row, and the layouts of DTensor's own ops against their tensors.
mlir::LogicalResult verifyOp(mlir::Operation *op, const OpInfo &info);

} // namespace shardcheck
