#pragma once

#include "reference/math/domain.h"
#include "reference/math/movement.h"
#include "reference/math/operands.h"
#include "support/parallel.h"

// Kernels that apply one function to each element. A function that gives `bool` makes a bool
// tensor, and any other keeps the operands' precision.
namespace shardcheck::kernels {

/// Operands of one dtype, broadcast to one shape; but a single element is left as it is, and a
/// splat becomes one.
struct Broadcast {
  explicit Broadcast(llvm::ArrayRef<Tensor> tensors);

  Shape shape;
  llvm::SmallVector<Tensor, 3> operands;
};

/// The dtype of elements of type `Result` that were computed from elements of a dtype.
template <typename Result> DType dtypeFor(DType operand) {
  if constexpr (std::is_same_v<Result, bool>)
    return DType::Bool;
  else if constexpr (std::is_same_v<Result, Complex> || std::is_same_v<Result, PreciseComplex>)
    return realPartOf(operand) == DType::F64 ? DType::C128 : DType::C64;
  else
    return realPartOf(operand);
}

namespace detail {

template <typename T> struct Reader {
  explicit Reader(const Tensor &tensor)
      : data(elementsAs<T>(tensor).data()), mask(tensor.size() == 1 ? 0 : -1) {}
  const T &operator[](int64_t position) const { return data[position & mask]; }

  const T *data;
  int64_t mask;
};

/// Loops that the compiler can vectorise. Any operand but a single element is as long as the
/// result.
template <typename Fn, typename To, typename T>
void mapLong(Fn fn, To *to, int64_t begin, int64_t end, Reader<T> x) {
  for (int64_t i = begin; i < end; ++i)
    to[i] = static_cast<To>(fn(x.data[i]));
}
template <typename Fn, typename To, typename T>
void mapLong(Fn fn, To *to, int64_t begin, int64_t end, Reader<T> x, Reader<T> y) {
  if (x.mask == 0)
    mapLong([fn, a = x[0]](T b) { return fn(a, b); }, to, begin, end, y);
  else if (y.mask == 0)
    mapLong([fn, b = y[0]](T a) { return fn(a, b); }, to, begin, end, x);
  else
    for (int64_t i = begin; i < end; ++i)
      to[i] = static_cast<To>(fn(x.data[i], y.data[i]));
}

template <typename T, typename Fn, typename... Readers>
Tensor mapReaders(DType dtype, ShapeRef shape, Fn fn, Readers... readers) {
  using Result = decltype(fn(readers[0]...));
  using To = Stored<Result>;
  // Single elements give one, however large the tensors that they stand for.
  bool isSplat = ((readers.mask == 0) && ...);
  Output<To> output(isSplat ? ShapeRef() : shape, typename Output<To>::Unset());
  To *to = output.data();
  if constexpr (sizeof...(Readers) <= 2 && std::is_arithmetic_v<T>) {
    if (!isSplat) {
      // A function of integers may fault, and so stays on this thread.
      forEachBlock(output.size(), std::is_integral_v<T> ? INT64_MAX : elementsOfBlock,
                   [&](int64_t begin, int64_t end) { mapLong(fn, to, begin, end, readers...); });
      return output.finish(dtypeFor<Result>(dtype));
    }
  }
  if (isSplat && numElements(shape) == 0)
    return Output<To>(shape).finish(dtypeFor<Result>(dtype));
  for (int64_t i = 0, size = output.size(); i < size; ++i)
    to[i] = static_cast<To>(fn(readers[i]...));
  Tensor result = output.finish(dtypeFor<Result>(dtype));
  return isSplat ? filled(shape, result) : result;
}

template <unsigned domain, typename Fn, typename... Rest>
Tensor mapBroadcast(ShapeRef shape, Fn fn, const Tensor &first, const Rest &...rest) {
  return visitIn<domain>(first, [&]<typename T>(llvm::ArrayRef<T>) {
    return mapReaders<T>(first.dtype(), shape, fn, Reader<T>(first), Reader<T>(rest)...);
  });
}

/// Whether an operand can be read as it is, beside the first.
inline bool isAlike(const Tensor &first, const Tensor &other) {
  return first.dtype() == other.dtype() && first.shape() == other.shape() &&
         first.isPrecise() == other.isPrecise() && !other.isSplat();
}

} // namespace detail

/// `fn` of each element of the tensors, which are broadcast.
template <unsigned domain, typename Fn, typename... Rest>
Tensor mapElements(Fn fn, const Tensor &first, const Rest &...rest) {
  if (!first.isSplat() && (detail::isAlike(first, rest) && ...))
    return detail::mapBroadcast<domain>(first.shape(), fn, first, rest...);
  Broadcast inputs({first, rest...});
  return [&]<size_t... operand>(std::index_sequence<operand...>) {
    return detail::mapBroadcast<domain>(inputs.shape, fn, inputs.operands[operand]...);
  }(std::index_sequence_for<Tensor, Rest...>());
}

// Kernels, for any dialect's call whose `[]` gives the operands.

/// A function of elements, of the first operand or of the first two.
template <unsigned domain, auto fn, typename Call> Tensors unary(const Call &call) {
  return {mapElements<domain>(fn, call[0])};
}
template <unsigned domain, auto fn, typename Call> Tensors binary(const Call &call) {
  return {mapElements<domain>(fn, call[0], call[1])};
}

/// A binary op that does not broadcast.
template <unsigned domain, auto fn, typename Call> Tensors paired(const Call &call) {
  requireShape(call[1], call[0].shape(), "the second operand");
  return binary<domain, fn>(call);
}

/// A function of whole tensors, of the first operand or of the first two.
template <Tensor (*fn)(const Tensor &), typename Call> Tensors ofOne(const Call &call) {
  return {fn(call[0])};
}
template <Tensor (*fn)(const Tensor &, const Tensor &), typename Call>
Tensors ofTwo(const Call &call) {
  return {fn(call[0], call[1])};
}

// These broadcast, and take any numbers.
Tensor operator+(const Tensor &a, const Tensor &b);
Tensor operator-(const Tensor &a, const Tensor &b);
Tensor operator*(const Tensor &a, const Tensor &b);
/// Rounds an integer quotient towards zero.
Tensor operator/(const Tensor &a, const Tensor &b);
/// A tensor that is not complex is its own conjugate.
Tensor conjugated(const Tensor &tensor);
/// The numbers in another dtype. Floats are not rounded, and an imaginary part is dropped. A float
/// that no integer holds gives what x86 does.
Tensor converted(const Tensor &tensor, DType dtype);
/// The same, but such a float gives the nearest integer of the dtype, and NaN gives 0.
Tensor convertedSaturating(const Tensor &tensor, DType dtype);
/// The elements of `ifTrue` where the condition holds, and the others of `ifFalse`.
Tensor selectElements(const Tensor &condition, const Tensor &ifTrue, const Tensor &ifFalse);

} // namespace shardcheck::kernels
