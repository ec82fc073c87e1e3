#include "reference/math/fold.h"

#include "reference/math/domain.h"
#include "reference/math/movement.h"
#include "reference/math/operands.h"
#include "reference/math/scalar_math.h"

namespace shardcheck::kernels {
namespace {

Tensor extremeOf(DType dtype, bool lowest, bool finite) {
  if (kindOf(dtype) == Kind::Real)
    return Tensor::scalar(dtype, (lowest ? -1 : 1) * (finite ? largestOf(dtype) : HUGE_VAL));
  if (kindOf(dtype) != Kind::Integer)
    return number(dtype, lowest ? 0 : 1);
  int64_t bits = 8 * byteWidth(dtype);
  if (isUnsigned(dtype))
    return Tensor::integer(dtype, lowest ? 0 : wrapTo(dtype, -1));
  return Tensor::integer(dtype, lowest ? llvm::minIntN(bits) : llvm::maxIntN(bits));
}

/// Calls `fn(elements, combine)` with the fold's function of two elements.
template <typename Fn> Tensor visitWithFold(const Tensor &tensor, Fold fold, Fn fn) {
  auto with = [&](auto combine) { return [=](auto elements) { return fn(elements, combine); }; };
  if (fold == Fold::Sum && tensor.kind() == Kind::Bool)
    fold = Fold::Max;
  switch (fold) {
  case Fold::Replace:
    return visitIn<Bools | Numbers | Strings>(tensor,
                                              with([](const auto &, const auto &y) { return y; }));
  case Fold::Sum:
    return visitIn<Numbers | Strings>(tensor, with(std::plus()));
  case Fold::Product:
    return visitIn<Numbers>(tensor, with(std::multiplies()));
  case Fold::Max:
    return visitIn<Bools | Ordered>(tensor, with([](auto x, auto y) { return maximum(x, y); }));
  case Fold::Min:
    return visitIn<Bools | Ordered>(tensor, with([](auto x, auto y) { return minimum(x, y); }));
  }
  llvm_unreachable("unknown fold");
}

/// A long row of doubles is folded in several lanes, which need not wait for each other.
template <typename T, typename Combine>
T foldRow(T total, const T *row, int64_t length, Combine combine, Fold fold) {
  int64_t done = 0;
  if constexpr (std::is_same_v<T, double>) {
    constexpr int64_t numLanes = 8;
    if (length >= 16 * numLanes && fold != Fold::Replace) {
      std::array<double, numLanes> lanes{};
      std::copy_n(row, numLanes, lanes.begin());
      for (done = numLanes; done + numLanes <= length; done += numLanes)
        for (int64_t lane = 0; lane < numLanes; ++lane)
          lanes[lane] = combine(lanes[lane], row[done + lane]);
      total = std::accumulate(lanes.begin(), lanes.end(), total, combine);
    }
  }
  for (; done < length; ++done)
    total = combine(total, row[done]);
  return total;
}

} // namespace

Tensor identityOf(Fold fold, DType dtype, bool finite) {
  if (fold == Fold::Max || fold == Fold::Min)
    return extremeOf(dtype, fold == Fold::Max, finite);
  return fold == Fold::Product ? number(dtype, 1) : Tensor::zeros(dtype, {});
}

Tensor foldRows(const Tensor &base, Fold fold, const Tensor &updates,
                llvm::ArrayRef<int64_t> starts, int64_t step) {
  requireSameDType({base, updates});
  if (base.isPrecise() != updates.isPrecise())
    return foldRows(base.inPrecise(), fold, updates.inPrecise(), starts, step);
  return visitWithFold(updates, fold, [&]<typename T>(llvm::ArrayRef<T> from, auto combine) {
    Output<T> output(base);
    countEffort((0.5 * static_cast<double>(from.size())) + static_cast<double>(starts.size()));
    int64_t length = starts.empty() ? 0 : std::ssize(from) / std::ssize(starts);
    for (size_t row = 0; row < starts.size() && length > 0; ++row) {
      if (starts[row] < 0)
        continue;
      assert(starts[row] + ((length - 1) * step) < output.size());
      T *to = output.data() + starts[row];
      const T *update = from.data() + (row * length);
      if (step == 0)
        *to = foldRow(*to, update, length, combine, fold);
      else if (step == 1)
        for (int64_t i = 0; i < length; ++i)
          to[i] = combine(to[i], update[i]);
      else
        for (int64_t i = 0; i < length; ++i)
          to[i * step] = combine(to[i * step], update[i]);
    }
    return output.finish(base.dtype());
  });
}

Tensor foldToShape(const Tensor &tensor, Fold fold, ShapeRef shape) {
  if (tensor.shape() == shape)
    return tensor;
  Tensor base = filled(shape, identityOf(fold, tensor.dtype()));
  Shape strides = broadcastStrides(shape, tensor.shape());
  if (tensor.size() == 0)
    return base;
  // A row is the last axes, for as long as they are all folded or all kept.
  bool rowIsFolded = strides.back() == 0;
  size_t outer = strides.size();
  while (outer > 0 && (strides[outer - 1] == 0) == rowIsFolded)
    --outer;
  return foldRows(base, fold, tensor, positionsOf(tensor.shape().take_front(outer), strides),
                  rowIsFolded ? 0 : 1);
}

Tensor runningFold(const Tensor &tensor, Fold fold, int64_t axis, bool reverse, bool exclusive) {
  AxisView view(tensor.shape(), axis);
  Tensor identity = inOnePrecision({identityOf(fold, tensor.dtype()), tensor}).front();
  return visitWithFold(tensor, fold, [&]<typename T>(llvm::ArrayRef<T> elements, auto combine) {
    Output<T> output(tensor.shape());
    view.forEachLine([&, first = elementsAs<T>(identity).front()](int64_t start) {
      T total = first;
      for (int64_t i = 0; i < view.length; ++i) {
        int64_t position = start + ((reverse ? view.length - 1 - i : i) * view.inner);
        T before = std::exchange(total, combine(total, elements[position]));
        output[position] = exclusive ? before : total;
      }
    });
    return output.finish(tensor.dtype());
  });
}

} // namespace shardcheck::kernels
