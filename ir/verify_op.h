#pragma once

#include "shardcheck/ir/layout.h"
#include "shardcheck/ir/op_table.h"

#include "mlir/IR/Operation.h"

namespace shardcheck {

/// Holds an op against its row, and the layouts of DTensor's own ops against their tensors.
mlir::LogicalResult verifyOp(mlir::Operation *op, const OpInfo &info);

/// Fails unless a `tf.DTensorLayout` may give a value of this type the layout.
mlir::LogicalResult verifyLayoutFits(const Layout &layout, mlir::Type valueType,
                                     llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

} // namespace shardcheck
