#include "frontends/tensorflow/kernels/families.h"
#include "reference/math/pointwise.h"
#include "reference/tensor/tensor_attr.h"

namespace shardcheck::kernels {
namespace {

Tensors constant(const KernelCall &call) { return {tensorFromAttr(call.op.attr("value"))}; }

Tensors fill(const KernelCall &call) { return {filled(listOf(call[0]), call[1])}; }

Tensors onesLike(const KernelCall &call) {
  return {filled(call[0].shape(), number(call[0].dtype(), 1))};
}

Tensors zerosLike(const KernelCall &call) {
  if (call[0].kind() != Kind::Variant)
    return {Tensor::zeros(call[0].dtype(), call[0].shape())};
  Output<TensorList> lists(call[0]);
  for (int64_t i = 0; i < lists.size(); ++i)
    for (Tensor &item : lists[i])
      item = item ? Tensor::zeros(item.dtype(), item.shape()) : item;
  return {lists.finish(DType::Variant)};
}

Tensors range(const KernelCall &call) {
  requireSameDType(call.operands);
  DType dtype = call[0].dtype();
  // The length follows from the declared precision, even where floats are kept in f64.
  auto valueOf = [&](size_t operand) {
    return converted(call[operand].rounded(), DType::F64).only<double>();
  };
  require(valueOf(2) != 0, "delta must not be zero");
  double steps = (valueOf(1) - valueOf(0)) / valueOf(2);
  require(steps >= 0, "delta leads away from the limit");
  if (isFloating(dtype))
    steps = roundTo(dtype, roundTo(dtype, valueOf(1) - valueOf(0)) / valueOf(2));
  Output<int64_t> indices(static_cast<int64_t>(std::ceil(std::min(steps, 0x1p62))));
  std::iota(indices.data(), indices.data() + indices.size(), 0);
  return {call[0].reshaped({}) +
          (converted(indices.finish(DType::I64), dtype) * call[2].reshaped({}))};
}

} // namespace

llvm::ArrayRef<Kernel> creationKernels() {
  using enum Rounding;
  static const Kernel kernels[] = {
      {"tf.Const", constant},          {"tf.Fill", fill},           {"tf.OnesLike", onesLike},
      {"tf.Range", range, Arithmetic}, {"tf.ZerosLike", zerosLike},
  };
  return kernels;
}

} // namespace shardcheck::kernels
