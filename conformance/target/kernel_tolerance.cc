#include "conformance/target/kernel_tolerance.h"

#include "conformance/check/spread.h"
#include "ir/dialects.h"
#include "reference/kernels/support/pointwise.h"
#include "reference/tensor_text.h"

namespace shardcheck {
namespace {

double largestMagnitude(const Tensor &tensor) {
  double largest = 0;
  if (tensor && isFloating(tensor.dtype()))
    for (Tensor wide = kernels::converted(tensor, DType::C128); Complex z : wide.complexes())
      largest = std::isfinite(std::abs(z)) ? std::max(largest, std::abs(z)) : largest;
  return largest;
}

double relativeErrorOf(mlir::Type type) {
  mlir::TensorType tensor = valueTypeOf(type);
  std::optional<DType> dtype = tensor ? dtypeOf(tensor) : std::nullopt;
  if (!dtype || !isFloating(*dtype))
    return 0;
  if (byteWidth(*dtype) == 2)
    return 4 * epsilonOf(*dtype);
  return realPartOf(*dtype) == DType::F32 ? 1e-5 : 1e-12;
}

} // namespace

KernelTolerance::KernelTolerance(mlir::ModuleOp module, const NamedTensors &inputs) {
  module.walk([&](mlir::Operation *op) {
    const Kernel *kernel = TfOp(op).info() ? findKernel(*TfOp(op).info()) : nullptr;
    if (!kernel || (kernel->rounding == Rounding::Exact && !kernel->random))
      return;
    for (mlir::TypeRange types :
         {mlir::TypeRange(op->getOperandTypes()), mlir::TypeRange(op->getResultTypes())})
      for (mlir::Type type : types)
        relative = std::max(relative, relativeErrorOf(type));
  });
  for (const Tensor &input : llvm::make_second_range(inputs))
    inputScale = std::max(inputScale, largestMagnitude(input));
}

std::string KernelTolerance::difference(const Tensor &ours, const Tensor &theirs) const {
  if (typeText(ours) != typeText(theirs))
    return "we give " + typeText(ours) + ", and TensorFlow " + typeText(theirs);
  double allowed = relative * std::max(inputScale, largestMagnitude(theirs));
  for (int64_t i = 0; i < ours.size(); ++i)
    if (distance(ours, i, theirs, i) > allowed)
      return llvm::formatv("at {0} of {1} we give {2}, and TensorFlow {3}",
                           shapeText(unflatten(i, ours.shape())), typeText(ours),
                           elementText(ours, i), elementText(theirs, i));
  return "";
}

} // namespace shardcheck
