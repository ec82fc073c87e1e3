#include "frontends/tensorflow/kernels/families.h"
#include "frontends/tensorflow/kernels/formats.h"
#include "reference/math/fold.h"
#include "reference/math/pointwise.h"
#include "reference/math/scalar_math.h"

namespace shardcheck::kernels {
namespace {

Tensor reduced(const KernelCall &call, Fold fold) {
  const Tensor &input = call[0];
  Shape axes;
  for (int64_t axis : indicesOf(call[1])) {
    axis = normalizeAxis(axis, input.rank());
    require(!llvm::is_contained(axes, axis), "axis {0} is reduced twice", axis);
    axes.push_back(axis);
  }
  Shape withOnes;
  Shape without;
  for (auto [axis, size] : llvm::enumerate(input.shape())) {
    bool folded = llvm::is_contained(axes, static_cast<int64_t>(axis));
    withOnes.push_back(folded ? 1 : size);
    if (!folded)
      without.push_back(size);
  }
  return foldToShape(input, fold, withOnes)
      .reshaped(call.op.boolAttr("keep_dims") ? withOnes : without);
}

void requireNumbers(const Tensor &tensor) {
  require(tensor.kind() != Kind::Bool && tensor.kind() != Kind::String,
          "the op is not defined on {0}", nameOf(tensor.dtype()));
}

template <Fold fold> Tensors reduce(const KernelCall &call) {
  requireNumbers(call[0]);
  return {reduced(call, fold)};
}

template <Fold fold> Tensors reduceBools(const KernelCall &call) {
  require(call[0].kind() == Kind::Bool, "the input must be bool");
  return {reduced(call, fold)};
}

/// Integers are summed in 64 bits, and the quotient is rounded towards zero.
Tensors mean(const KernelCall &call) {
  Tensor sum = reduce<Fold::Sum>(call).front();
  int64_t count = sum.size() == 0 ? 1 : call[0].size() / sum.size();
  if (count == 0 && sum.kind() != Kind::Real)
    return {sum};
  return {sum / number(sum.dtype(), static_cast<double>(count))};
}

/// The first of the best elements. A NaN is worse than any number.
template <typename Better> Tensors argBest(const KernelCall &call) {
  int64_t axis = normalizeAxis(scalarOf(call[1]), call[0].rank());
  AxisView view(call[0].shape(), axis);
  require(view.length > 0, "axis {0} is empty", axis);
  Output<int64_t> output(
      joined({call[0].shape().take_front(axis), call[0].shape().drop_front(axis + 1)}));
  int64_t *next = output.data();
  visitIn<Bools | Ordered>(call[0], [&](auto elements) {
    view.forEachLine([&](int64_t start) {
      auto at = [&](int64_t i) { return elements[start + (i * view.inner)]; };
      int64_t best = 0;
      for (int64_t i = 1; i < view.length; ++i)
        if (Better()(at(i), at(best)) || (isNaN(at(best)) && !isNaN(at(i))))
          best = i;
      *next++ = best;
    });
  });
  return {output.finish(call.resultDType())};
}

Tensors biasAddGrad(const KernelCall &call) {
  int64_t axis = channelAxis(call.op, call[0].rank());
  Shape shape(call[0].rank(), 1);
  shape[axis] = call[0].dim(axis);
  return {foldToShape(call[0], Fold::Sum, shape).reshaped(shape[axis])};
}

template <Fold fold> Tensors scan(const KernelCall &call) {
  requireNumbers(call[0]);
  return {runningFold(call[0], fold, scalarOf(call[1]), call.op.boolAttr("reverse"),
                      call.op.boolAttr("exclusive"))};
}

Tensors l2Loss(const KernelCall &call) {
  require(call[0].kind() == Kind::Real, "the input must be real");
  Tensor squares = (call[0] * call[0]).reshaped(call[0].size());
  return {foldToShape(squares, Fold::Sum, 1).reshaped({}) / number(squares.dtype(), 2)};
}

} // namespace

llvm::ArrayRef<Kernel> reductionKernels() {
  using enum Rounding;
  static const Kernel kernels[] = {
      {"tf.All", reduceBools<Fold::Min>},
      {"tf.Any", reduceBools<Fold::Max>},
      {"tf.ArgMax", argBest<std::greater<>>, Exact, Decision::BestAlongAxis},
      {"tf.ArgMin", argBest<std::less<>>, Exact, Decision::BestAlongAxis},
      {"tf.BiasAddGrad", biasAddGrad, Accumulation},
      {"tf.Cumprod", scan<Fold::Product>, Product},
      {"tf.Cumsum", scan<Fold::Sum>, Accumulation},
      {"tf.L2Loss", l2Loss, Accumulation},
      {"tf.Max", reduce<Fold::Max>},
      {"tf.Mean", mean, Accumulation},
      {"tf.Min", reduce<Fold::Min>},
      {"tf.Prod", reduce<Fold::Product>, Product},
      {"tf.Sum", reduce<Fold::Sum>, Accumulation},
  };
  return kernels;
}

} // namespace shardcheck::kernels
