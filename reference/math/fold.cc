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

template <unsigned domain, typename Combine>
Tensor foldWith(Combine combine, const Tensor &base, const Tensor &updates,
                llvm::ArrayRef<int64_t> starts, int64_t step) {
  return visitIn<domain>(updates, [&]<typename T>(llvm::ArrayRef<T> from) {
    Output<T> output(base);
    int64_t length = starts.empty() ? 0 : std::ssize(from) / std::ssize(starts);
    for (auto [row, start] : llvm::enumerate(starts)) {
      if (start < 0 || length == 0)
        continue;
      assert(start + ((length - 1) * step) < output.size());
      T *to = output.data() + start;
      for (const T &update : from.slice(row * length, length)) {
        *to = combine(*to, update);
        to += step;
      }
    }
    return output.finish(base.dtype());
  });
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
  if (fold == Fold::Sum && base.kind() == Kind::Bool)
    fold = Fold::Max;
  switch (fold) {
  case Fold::Replace:
    return foldWith<Bools | Numbers | Strings>([](const auto &, const auto &y) { return y; }, base,
                                               updates, starts, step);
  case Fold::Sum:
    return foldWith<Numbers | Strings>(std::plus(), base, updates, starts, step);
  case Fold::Product:
    return foldWith<Numbers>(std::multiplies(), base, updates, starts, step);
  case Fold::Max:
    return foldWith<Bools | Ordered>([](auto x, auto y) { return maximum(x, y); }, base, updates,
                                     starts, step);
  case Fold::Min:
    return foldWith<Bools | Ordered>([](auto x, auto y) { return minimum(x, y); }, base, updates,
                                     starts, step);
  }
  llvm_unreachable("unknown fold");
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

} // namespace shardcheck::kernels
