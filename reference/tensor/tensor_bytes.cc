#include "reference/tensor/tensor_bytes.h"

#include "reference/tensor/tensor_text.h"

#include "llvm/ADT/APFloat.h"

namespace shardcheck {
namespace {

static_assert(std::endian::native == std::endian::little);

const llvm::fltSemantics &halfSemanticsOf(DType dtype) {
  return dtype == DType::F16 ? llvm::APFloat::IEEEhalf() : llvm::APFloat::BFloat();
}

double realFromBits(DType dtype, uint64_t bits) {
  if (dtype == DType::F64)
    return std::bit_cast<double>(bits);
  if (dtype == DType::F32)
    return std::bit_cast<float>(static_cast<uint32_t>(bits));
  return llvm::APFloat(halfSemanticsOf(dtype), llvm::APInt(16, bits)).convertToDouble();
}

uint64_t realToBits(DType dtype, double value) {
  if (dtype == DType::F64)
    return std::bit_cast<uint64_t>(value);
  if (dtype == DType::F32)
    return std::bit_cast<uint32_t>(static_cast<float>(value));
  llvm::APFloat half(value);
  bool inexact = false;
  half.convert(halfSemanticsOf(dtype), llvm::APFloat::rmNearestTiesToEven, &inexact);
  return half.bitcastToAPInt().getZExtValue();
}

/// A size that the compiler knows takes one instruction, and any other a call.
void copyBytes(void *to, const void *from, int64_t count) {
  if (count == 4)
    std::memcpy(to, from, 4);
  else if (count == 8)
    std::memcpy(to, from, 8);
  else
    std::memcpy(to, from, count);
}

} // namespace

Tensor tensorFromBytes(DType dtype, ShapeRef shape, llvm::StringRef bytes) {
  int64_t count = numElements(shape);
  if (byteWidth(dtype) == 0 || std::ssize(bytes) != count * byteWidth(dtype))
    fault("{0} bytes do not make a {1}", bytes.size(), typeText(dtype, shape));
  DType part = realPartOf(dtype);
  auto next = [at = bytes.data(), width = byteWidth(part)]() mutable {
    uint64_t bits = 0;
    copyBytes(&bits, std::exchange(at, at + width), width);
    return bits;
  };
  auto generate = [&](auto element) {
    std::vector<decltype(element())> elements(count);
    std::ranges::generate(elements, element);
    return Tensor(dtype, shape, std::move(elements));
  };
  if (kindOf(dtype) == Kind::Real)
    return generate([&] { return realFromBits(part, next()); });
  if (kindOf(dtype) == Kind::Complex)
    return generate(
        [&] { return Complex{realFromBits(part, next()), realFromBits(part, next())}; });
  return generate([&] { return wrapTo(dtype, static_cast<int64_t>(next())); });
}

std::string tensorToBytes(const Tensor &tensor) {
  require(byteWidth(tensor.dtype()) > 0, "elements of type {0} cannot be stored",
          nameOf(tensor.dtype()));
  DType part = realPartOf(tensor.dtype());
  std::string bytes(tensor.size() * byteWidth(tensor.dtype()), '\0');
  auto put = [at = bytes.data(), width = byteWidth(part)](uint64_t bits) mutable {
    copyBytes(std::exchange(at, at + width), &bits, width);
  };
  if (tensor.kind() == Kind::Real) {
    for (double x : tensor.reals())
      put(realToBits(part, x));
  } else if (tensor.kind() == Kind::Complex) {
    for (Complex z : tensor.complexes())
      for (double x : {z.real(), z.imag()})
        put(realToBits(part, x));
  } else {
    for (int64_t n : tensor.ints())
      put(n);
  }
  return bytes;
}

} // namespace shardcheck
