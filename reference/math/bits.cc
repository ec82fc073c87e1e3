#include "reference/math/bits.h"

#include "reference/math/pointwise.h"
#include "reference/tensor/tensor_bytes.h"

namespace shardcheck::kernels {

int bitWidth(DType dtype) {
  require(byteWidth(dtype) > 0, "the op is not defined on {0}", nameOf(dtype));
  return static_cast<int>(8 * byteWidth(dtype));
}

Tensor reinterpreted(const Tensor &tensor, DType dtype) {
  int64_t from = byteWidth(tensor.dtype());
  int64_t to = byteWidth(dtype);
  require(from > 0 && to > 0, "only numbers can be reinterpreted");
  Shape shape(tensor.shape());
  if (from > to)
    shape.push_back(from / to);
  if (from < to) {
    require(tensor.dim(-1) == to / from, "the last axis must hold the {0} bytes of one result", to);
    shape.pop_back();
  }
  return tensorFromBytes(dtype, shape, tensorToBytes(tensor));
}

Tensor setBitCounts(const Tensor &tensor) {
  auto mask = llvm::maskTrailingOnes<uint64_t>(std::min(bitWidth(tensor.dtype()), 64));
  return mapElements<Bits>([=](uint64_t x) { return llvm::popcount(x & mask); }, tensor);
}

Tensor leadingZeroCounts(const Tensor &tensor) {
  int width = bitWidth(tensor.dtype());
  return mapElements<Bits>(
      [=](uint64_t x) { return std::min(llvm::countl_zero(x << (64 - width)), width); }, tensor);
}

Tensor totalOrderKeys(const Tensor &tensor) {
  if (tensor.kind() != Kind::Real)
    return tensor;
  DType dtype = tensor.dtype();
  auto keyOf = [=](double x) {
    auto bits = std::bit_cast<int64_t>(roundTo(dtype, x));
    return bits < 0 ? bits ^ INT64_MAX : bits;
  };
  Output<int64_t> keys(tensor.shape());
  llvm::transform(tensor.reals(), keys.data(), keyOf);
  return keys.finish(DType::I64);
}

Tensor withFewerBits(const Tensor &tensor, int64_t exponentBits, int64_t fractionBits) {
  require(exponentBits >= 1 && fractionBits >= 0, "a float cannot have {0} and {1} bits",
          exponentBits, fractionBits);
  DType dtype = tensor.dtype();
  require(tensor.kind() == Kind::Real, "the op is not defined on {0}", nameOf(dtype));
  int ownMaxExponent = std::ilogb(largestOf(dtype));
  int maxExponent = (1 << (std::min<int64_t>(exponentBits, 12) - 1)) - 1;
  int kept = static_cast<int>(std::min<int64_t>(fractionBits, 52));
  auto narrow = [=](double x) {
    x = roundTo(dtype, x);
    if (x == 0 || !std::isfinite(x))
      return x;
    int lastBit = std::max(std::ilogb(x), 1 - ownMaxExponent) - kept;
    double steps = std::ldexp(x, -lastBit);
    // Without a fraction, it is the biased exponent that a tie makes even.
    bool tiesDown = kept == 0 && std::fabs(steps) == 1.5 && lastBit % 2 != 0;
    x = roundTo(dtype, std::ldexp(tiesDown ? std::trunc(steps) : std::nearbyint(steps), lastBit));
    if (x == 0 || maxExponent >= ownMaxExponent)
      return x;
    if (std::ilogb(x) > maxExponent)
      return std::copysign(HUGE_VAL, x);
    return std::ilogb(x) < 1 - maxExponent ? std::copysign(0.0, x) : x;
  };
  return mapElements<Reals>(narrow, tensor);
}

} // namespace shardcheck::kernels
