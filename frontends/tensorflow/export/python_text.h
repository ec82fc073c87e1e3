#pragma once

#include "reference/tensor/tensor.h"

#include "mlir/IR/Attributes.h"

// Values as Python source.
namespace shardcheck::python {

/// `[a, b]`
std::string list(llvm::ArrayRef<std::string> items);
/// `[2, None]`, where a negative size is unknown.
std::string shape(ShapeRef sizes);
/// `tf.float32`
std::string dtype(DType dtype);
/// `tf.constant([1.0, 2.0], tf.float32, [2, 1])`
std::string constant(const Tensor &tensor);
/// A bool, number or string, or a list of those. Throws `Unsupported` for anything else.
std::string attribute(mlir::Attribute attr);

} // namespace shardcheck::python
