#pragma once

#include "reference/tensor/tensor.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"

namespace shardcheck {

/// The value of a dense constant. Throws `Unsupported` for an elided one.
Tensor tensorFromAttr(mlir::Attribute attr);

/// The numbers of a constant op, or just one if all are the same. Null for any other op, and for a
/// constant that cannot be read.
Tensor distinctElementsOf(mlir::Operation *op);

/// A constant of the tensor's value, rounded to its dtype. Not for resources or variants.
mlir::DenseElementsAttr tensorToAttr(const Tensor &tensor, mlir::MLIRContext *context);

} // namespace shardcheck
