#include "conformance/rounding/distance.h"

#include "support/random_bits.h"

namespace shardcheck {
namespace {

double preciseDistance(const Precise &a, const Precise &b) {
  if (!a.isKnown() || !b.isKnown())
    return HUGE_VAL;
  auto difference = static_cast<double>(a.value() - b.value());
  return std::isfinite(difference) ? std::fabs(difference)
                                   : distance(static_cast<double>(a), static_cast<double>(b));
}

llvm::ArrayRef<Precise> precisePartsAt(const Tensor &tensor, int64_t position) {
  int64_t count = tensor.kind() == Kind::Complex ? 2 : 1;
  return precisePartsOf(tensor).slice(position * count, count);
}

} // namespace

double distance(const Tensor &a, int64_t inA, const Tensor &b, int64_t inB) {
  double largest = 0;
  if (a.isPrecise() || b.isPrecise()) {
    Tensor first = a.inPrecise();
    Tensor second = b.inPrecise();
    for (auto [x, y] : llvm::zip(precisePartsAt(first, inA), precisePartsAt(second, inB)))
      largest = std::max(largest, preciseDistance(x, y));
    return largest;
  }
  switch (a.kind()) {
  case Kind::Real:
    return distance(a.reals()[inA], b.reals()[inB]);
  case Kind::Complex: {
    Complex x = a.complexes()[inA];
    Complex y = b.complexes()[inB];
    // Which parts of an overflowed product are NaN and which infinite depends on the order.
    if (!std::isfinite(std::abs(x)) && !std::isfinite(std::abs(y)))
      return 0;
    return std::max(distance(x.real(), y.real()), distance(x.imag(), y.imag()));
  }
  case Kind::String:
    return a.strings()[inA] == b.strings()[inB] ? 0 : HUGE_VAL;
  case Kind::Variant:
    for (auto [x, y] : llvm::zip(a.lists()[inA], b.lists()[inB]))
      largest = std::max(largest, distance(x, y));
    return a.lists()[inA].size() == b.lists()[inB].size() ? largest : HUGE_VAL;
  default:
    return a.ints()[inA] == b.ints()[inB] ? 0 : HUGE_VAL;
  }
}

double distance(const Tensor &a, const Tensor &b) {
  if (!a || !b || a.dtype() != b.dtype() || a.shape() != b.shape())
    return a || b ? HUGE_VAL : 0;
  double largest = 0;
  for (int64_t position = 0, size = a.size(); position < size; ++position)
    largest = std::max(largest, distance(a, position, b, position));
  return largest;
}

double errorAt(const Tensor &tensor, int64_t position) {
  double largest = 0;
  if (tensor.isPrecise())
    for (const Precise &part : precisePartsAt(tensor, position))
      largest = std::max(largest, static_cast<double>(part.error()));
  if (tensor.kind() == Kind::Variant)
    for (const Tensor &item : tensor.lists()[position])
      for (int64_t inItem = 0; item && inItem < item.size(); ++inItem)
        largest = std::max(largest, errorAt(item, inItem));
  return largest;
}

double magnitudeAt(const Tensor &tensor, int64_t position) {
  if (!isFloating(tensor.dtype()))
    return 0;
  double size = tensor.kind() == Kind::Real ? std::fabs(tensor.reals()[position])
                                            : std::abs(tensor.complexes()[position]);
  return std::isfinite(size) ? size : 0;
}

double typicalSize(int64_t count, llvm::function_ref<double(int64_t)> sizeAt) {
  constexpr int64_t sampleSize = 63;
  llvm::SmallVector<double, sampleSize> sample;
  for (int64_t index = 0; index < std::min(count, sampleSize); ++index)
    sample.push_back(sizeAt(count <= sampleSize ? index : mixBits(index, 0) % count));
  if (sample.empty())
    return 0;
  double *middle = sample.begin() + ((sample.size() - 1) / 2);
  std::ranges::nth_element(sample, middle);
  return *middle;
}

} // namespace shardcheck
