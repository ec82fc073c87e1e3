#include "reference/math/pointwise.h"

#include "reference/math/scalar_math.h"

namespace shardcheck::kernels {
namespace {

/// C++ leaves a value out of range undefined. This gives what x86 does: the lowest integer.
int64_t truncated(double value, DType dtype) {
  if (dtype == DType::U64 && value >= 0 && value < 0x1p64)
    return static_cast<int64_t>(static_cast<uint64_t>(value));
  bool wide = byteWidth(dtype) == 8 || dtype == DType::U32;
  if (std::abs(value) < (wide ? 0x1p63 : 0x1p31))
    return static_cast<int64_t>(value);
  return wide ? INT64_MIN : INT32_MIN;
}

template <typename To, typename Convert>
Tensor convertEach(const Tensor &tensor, DType dtype, Convert convert) {
  return visitIn<Bools | Ints | Floats>(tensor, [&](auto elements) {
    Output<To> output(tensor.shape(), typename Output<To>::Unset());
    llvm::transform(elements, output.data(), convert);
    return output.finish(dtype);
  });
}

} // namespace

Broadcast::Broadcast(llvm::ArrayRef<Tensor> tensors) : shape(tensors.front().shape()) {
  requireSameDType(tensors);
  for (const Tensor &tensor : tensors.drop_front())
    if (tensor.shape() != ShapeRef(shape))
      shape = broadcastShapes(shape, tensor.shape());
  for (const Tensor &tensor : tensors)
    operands.push_back(tensor.isSplat() || tensor.size() == 1 ? tensor.compacted()
                                                              : broadcastTo(tensor, shape));
  if (llvm::any_of(tensors, std::mem_fn(&Tensor::isPrecise)))
    for (Tensor &operand : operands)
      operand = operand.inPrecise();
}

Tensor operator+(const Tensor &a, const Tensor &b) {
  return mapElements<Numbers | Strings>(std::plus(), a, b);
}

Tensor operator-(const Tensor &a, const Tensor &b) {
  return mapElements<Numbers>(std::minus(), a, b);
}

Tensor operator*(const Tensor &a, const Tensor &b) {
  return mapElements<Numbers>(std::multiplies(), a, b);
}

Tensor operator/(const Tensor &a, const Tensor &b) {
  return mapElements<Ints | AllFloats>([](auto x, auto y) { return quotient(x, y); }, a, b);
}

Tensor conjugated(const Tensor &tensor) {
  if (tensor.kind() != Kind::Complex)
    return tensor;
  return mapElements<Complexes | PreciseComplexes>([](auto z) { return conjugate(z); }, tensor);
}

Tensor converted(const Tensor &tensor, DType dtype) {
  if (tensor.kind() == kindOf(dtype))
    return tensor.retagged(dtype);
  switch (kindOf(dtype)) {
  case Kind::Bool:
    return convertEach<int64_t>(tensor, dtype, []<typename T>(T x) { return x != T(0); });
  case Kind::Integer:
    return convertEach<int64_t>(tensor, dtype,
                                [&](auto x) { return truncated(std::real(x), dtype); });
  case Kind::Real:
    return convertEach<double>(tensor, dtype, [](auto x) { return std::real(x); });
  case Kind::Complex:
    return convertEach<Complex>(tensor, dtype, [](auto x) { return Complex(std::real(x)); });
  default:
    fault("cannot cast {0} to {1}", nameOf(tensor.dtype()), nameOf(dtype));
  }
}

Tensor convertedSaturating(const Tensor &tensor, DType dtype) {
  if (!isFloating(tensor.dtype()) || kindOf(dtype) != Kind::Integer)
    return converted(tensor, dtype);
  int bits = static_cast<int>(8 * byteWidth(dtype)) - (isUnsigned(dtype) ? 0 : 1);
  double limit = std::ldexp(1.0, bits);
  auto largest = llvm::maskTrailingOnes<uint64_t>(bits);
  auto saturate = [&](double x) -> uint64_t {
    if (x >= 0)
      return x < limit ? static_cast<uint64_t>(x) : largest;
    return std::isnan(x) || isUnsigned(dtype) ? 0 : static_cast<int64_t>(std::max(x, -limit));
  };
  Tensor reals = converted(tensor, DType::F64);
  Output<uint64_t> output(tensor.shape());
  llvm::transform(reals.reals(), output.data(), saturate);
  return output.finish(dtype);
}

Tensor selectElements(const Tensor &condition, const Tensor &ifTrue, const Tensor &ifFalse) {
  require(condition.kind() == Kind::Bool, "the condition must be bool");
  requireSameDType({ifTrue, ifFalse});
  if (ifTrue.isPrecise() != ifFalse.isPrecise())
    return selectElements(condition, ifTrue.inPrecise(), ifFalse.inPrecise());
  Shape shape =
      broadcastShapes(condition.shape(), broadcastShapes(ifTrue.shape(), ifFalse.shape()));
  Tensor flags = broadcastTo(condition, shape);
  Broadcast choices({broadcastTo(ifTrue, shape), ifFalse});
  return choices.operands[0].visit([&]<typename T>(llvm::ArrayRef<T>) {
    Output<T> output(shape, typename Output<T>::Unset());
    detail::Reader<T> whereTrue(choices.operands[0]);
    detail::Reader<T> whereFalse(choices.operands[1]);
    for (auto [i, flag] : llvm::enumerate(flags.ints()))
      output[i] = flag != 0 ? whereTrue[i] : whereFalse[i];
    return output.finish(ifTrue.dtype());
  });
}

} // namespace shardcheck::kernels
