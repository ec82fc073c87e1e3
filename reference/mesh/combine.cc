#include "reference/mesh/combine.h"

#include "reference/math/domain.h"
#include "reference/math/scalar_math.h"

namespace shardcheck {
namespace {

template <unsigned domain, typename Combine>
Tensor fold(llvm::ArrayRef<Tensor> values, Combine combine) {
  Tensor total = kernels::visitIn<domain>(values.front(), [&]<typename T>(llvm::ArrayRef<T>) {
    kernels::Output<T> output(values.front());
    for (const Tensor &value : values.drop_front())
      for (auto [position, next] : llvm::enumerate(kernels::elementsAs<T>(value)))
        output[position] = combine(output[position], next);
    return output.finish(values.front().dtype());
  });
  return total.kind() == Kind::Integer ? total.rounded() : total;
}

} // namespace

Tensor combineAll(llvm::ArrayRef<Tensor> values, Combiner combiner) {
  if (combiner == Combiner::Sum)
    return fold<kernels::Numbers>(values, std::plus());
  if (combiner == Combiner::Product)
    return fold<kernels::Numbers>(values, std::multiplies());
  if (combiner == Combiner::All || combiner == Combiner::Any)
    require(values.front().kind() == Kind::Bool, "'{0}' combines only bools",
            combiner == Combiner::All ? "All" : "Any");
  if (combiner == Combiner::Max || combiner == Combiner::Any)
    return fold<kernels::Bools | kernels::Ordered>(
        values, [](auto x, auto y) { return kernels::maximum(x, y); });
  return fold<kernels::Bools | kernels::Ordered>(
      values, [](auto x, auto y) { return kernels::minimum(x, y); });
}

Tensor dividedBy(const Tensor &value, int64_t count) {
  return kernels::visitIn<kernels::Ints | kernels::AllFloats>(
      value, [&]<typename T>(llvm::ArrayRef<T>) {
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
