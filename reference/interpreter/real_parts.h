#pragma once

#include "reference/tensor.h"

#include <cmath>

// A tensor seen as real numbers: two for a complex element, and none for one that is no float.
namespace shardcheck {

inline llvm::ArrayRef<double> realPartsOf(const Tensor &tensor) {
  if (tensor.kind() == Kind::Complex)
    return {reinterpret_cast<const double *>(tensor.complexes().data()),
            2 * tensor.complexes().size()};
  return tensor.kind() == Kind::Real ? tensor.reals() : llvm::ArrayRef<double>();
}

/// By magnitude.
inline double largestRealPart(llvm::ArrayRef<Tensor> tensors) {
  double largest = 0;
  for (const Tensor &tensor : tensors)
    for (double x : realPartsOf(tensor))
      largest = std::max(largest, std::fabs(x));
  return largest;
}

/// Replaces each by `change(value)`, in order.
inline void changeRealParts(Tensor &tensor, llvm::function_ref<double(double)> change) {
  if (tensor.kind() == Kind::Real) {
    std::vector<double> elements = tensor.reals().vec();
    for (double &x : elements)
      x = change(x);
    tensor = {tensor.dtype(), tensor.shape(), std::move(elements)};
  } else if (tensor.kind() == Kind::Complex) {
    std::vector<Complex> elements = tensor.complexes().vec();
    for (Complex &z : elements)
      z = {change(z.real()), change(z.imag())};
    tensor = {tensor.dtype(), tensor.shape(), std::move(elements)};
  }
}

} // namespace shardcheck
