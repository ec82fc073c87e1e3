#include "reference/interpreter/combine.h"

#include <cmath>

namespace shardcheck {
namespace {

/// Folds in the type `As`, which for integers decides on wrapping and on order.
template <typename T, typename As, typename Fold>
Tensor fold(llvm::ArrayRef<Tensor> values, Fold combine) {
  std::vector<T> total = values.front().elements<T>().vec();
  for (const Tensor &value : values.drop_front()) {
    const T *next = value.elements<T>().data();
    for (size_t i = 0; i < total.size(); ++i)
      total[i] = static_cast<T>(combine(static_cast<As>(total[i]), static_cast<As>(next[i])));
  }
  return {values.front().dtype(), values.front().shape(), std::move(total)};
}

template <typename Fold> Tensor foldArithmetic(llvm::ArrayRef<Tensor> values, Fold combine) {
  switch (values.front().kind()) {
  case Kind::Integer:
    return fold<int64_t, uint64_t>(values, combine).rounded();
  case Kind::Complex:
    return fold<Complex, Complex>(values, combine);
  default:
    return fold<double, double>(values, combine);
  }
}

template <typename Prefer> Tensor foldExtreme(llvm::ArrayRef<Tensor> values, Prefer prefer) {
  auto choose = [&](auto kept, auto next) {
    return std::isnan(next) || prefer(next, kept) ? next : kept;
  };
  if (values.front().kind() == Kind::Real)
    return fold<double, double>(values, choose);
  return isUnsigned(values.front().dtype()) ? fold<int64_t, uint64_t>(values, choose)
                                            : fold<int64_t, int64_t>(values, choose);
}

} // namespace

Tensor combineAll(llvm::ArrayRef<Tensor> values, llvm::StringRef combiner) {
  if (combiner == "Add")
    return foldArithmetic(values, std::plus());
  if (combiner == "Mul")
    return foldArithmetic(values, std::multiplies());
  if (combiner == "Mean")
    return dividedBy(foldArithmetic(values, std::plus()), std::ssize(values));
  if (combiner == "All" || combiner == "Any")
    require(values.front().kind() == Kind::Bool, "'{0}' combines only bools", combiner);
  if (combiner == "Max" || combiner == "Any")
    return foldExtreme(values, std::greater());
  if (combiner == "Min" || combiner == "All")
    return foldExtreme(values, std::less());
  fault("there is no reduction '{0}'", combiner);
}

Tensor dividedBy(const Tensor &value, int64_t count) {
  auto divide = [&]<typename T>(llvm::ArrayRef<T> elements, auto divisor) {
    std::vector<T> result = elements.vec();
    for (T &element : result)
      element = static_cast<T>(element / divisor);
    return Tensor(value.dtype(), value.shape(), std::move(result));
  };
  if (value.kind() == Kind::Integer)
    return isUnsigned(value.dtype()) ? divide(value.ints(), static_cast<uint64_t>(count))
                                     : divide(value.ints(), count);
  return value.kind() == Kind::Complex ? divide(value.complexes(), static_cast<double>(count))
                                       : divide(value.reals(), static_cast<double>(count));
}

} // namespace shardcheck
