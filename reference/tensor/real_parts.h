#pragma once

#include "reference/tensor/tensor.h"

#include <cmath>
#include <cstring>

// A tensor seen as real numbers: two for a complex element, and none for one that is no float.
namespace shardcheck {

inline llvm::ArrayRef<double> realPartsOf(const Tensor &tensor) {
  if (tensor.kind() == Kind::Complex)
    return {reinterpret_cast<const double *>(tensor.complexes().data()),
            2 * tensor.complexes().size()};
  return tensor.kind() == Kind::Real ? tensor.reals() : llvm::ArrayRef<double>();
}

/// The same for a tensor of `Precise` numbers.
inline llvm::ArrayRef<Precise> precisePartsOf(const Tensor &tensor) {
  if (tensor.kind() == Kind::Real)
    return tensor.elements<Precise>();
  return {reinterpret_cast<const Precise *>(tensor.elements<PreciseComplex>().data()),
          2 * static_cast<size_t>(tensor.size())};
}

/// A tensor of the model's dtype and shape.
inline Tensor withPreciseParts(const Tensor &model, llvm::ArrayRef<Precise> parts) {
  if (model.kind() == Kind::Real)
    return {model.dtype(), model.shape(), parts.vec()};
  std::vector<PreciseComplex> elements;
  for (size_t part = 0; part < parts.size(); part += 2)
    elements.emplace_back(parts[part], parts[part + 1]);
  return {model.dtype(), model.shape(), std::move(elements)};
}

/// 0 for equal numbers, where NaN equals NaN and -0 equals +0; infinite if they differ and are not
/// both finite.
inline double distance(double a, double b) {
  if (a == b || (std::isnan(a) && std::isnan(b)))
    return 0;
  return std::isfinite(a) && std::isfinite(b) ? std::fabs(a - b) : HUGE_VAL;
}

/// Skips whole runs of elements, for as long as two lists have the same bits.
/// The buffers that a loop fills are mostly the same, from step to step and from device to device.
template <typename T> size_t endOfEqualRuns(llvm::ArrayRef<T> a, llvm::ArrayRef<T> b) {
  constexpr size_t run = 256;
  size_t start = 0;
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): it is the bits that are meant.
  while (start + run <= a.size() && std::memcmp(&a[start], &b[start], run * sizeof(T)) == 0)
    start += run;
  return start;
}

/// By magnitude.
inline double largestFinite(llvm::ArrayRef<Tensor> tensors) {
  double largest = 0;
  for (const Tensor &tensor : tensors)
    for (double x : realPartsOf(tensor))
      largest = std::isfinite(x) ? std::max(largest, std::fabs(x)) : largest;
  return largest;
}

inline bool isAllFinite(llvm::ArrayRef<Tensor> tensors) {
  return llvm::all_of(tensors, [](const Tensor &tensor) {
    return llvm::all_of(realPartsOf(tensor), [](double x) { return std::isfinite(x); });
  });
}

/// Replaces each by `change(value)`, in order.
template <typename Change> void changeRealParts(Tensor &tensor, const Change &change) {
  if (tensor.kind() == Kind::Real) {
    Buffer<double> elements(tensor.size());
    double *to = elements.data();
    for (double x : tensor.reals())
      *to++ = change(x);
    tensor = {tensor.dtype(), tensor.shape(), std::move(elements)};
  } else if (tensor.kind() == Kind::Complex) {
    std::vector<Complex> elements = tensor.complexes().vec();
    for (Complex &z : elements)
      z = {change(z.real()), change(z.imag())};
    tensor = {tensor.dtype(), tensor.shape(), std::move(elements)};
  }
}

} // namespace shardcheck
