#include "reference/mesh/combine.h"

#include "reference/math/pointwise.h"
#include "reference/math/scalar_math.h"

namespace shardcheck {
namespace {

using namespace kernels;

template <unsigned domain, typename Combine>
Tensor fold(llvm::ArrayRef<Tensor> values, Combine combine) {
  Tensor total = visitIn<domain>(values.front(), [&]<typename T>(llvm::ArrayRef<T>) {
    kernels::Output<T> output(values.front());
    for (const Tensor &value : values.drop_front())
      for (auto [position, next] : llvm::enumerate(elementsAs<T>(value)))
        output[position] = combine(output[position], next);
    return output.finish(values.front().dtype());
  });
  return total.kind() == Kind::Integer ? total.rounded() : total;
}

} // namespace

Tensor combineAll(llvm::ArrayRef<Tensor> values, llvm::StringRef combiner) {
  if (combiner == "Add")
    return fold<Numbers>(values, std::plus());
  if (combiner == "Mul")
    return fold<Numbers>(values, std::multiplies());
  if (combiner == "Mean")
    return dividedBy(fold<Numbers>(values, std::plus()), std::ssize(values));
  if (combiner == "All" || combiner == "Any")
    require(values.front().kind() == Kind::Bool, "'{0}' combines only bools", combiner);
  if (combiner == "Max" || combiner == "Any")
    return fold<Bools | Ordered>(values, [](auto x, auto y) { return maximum(x, y); });
  if (combiner == "Min" || combiner == "All")
    return fold<Bools | Ordered>(values, [](auto x, auto y) { return minimum(x, y); });
  fault("there is no reduction '{0}'", combiner);
}

Tensor dividedBy(const Tensor &value, int64_t count) {
  return visitIn<Ints | AllFloats>(value, [&]<typename T>(llvm::ArrayRef<T>) {
    kernels::Output<T> output(value);
    for (int64_t position = 0; position < output.size(); ++position)
      if constexpr (std::is_same_v<T, Complex>)
        output[position] /= static_cast<double>(count);
      else
        output[position] = output[position] / static_cast<T>(count);
    return output.finish(value.dtype());
  });
}

} // namespace shardcheck
