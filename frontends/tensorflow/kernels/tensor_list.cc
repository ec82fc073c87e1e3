#include "frontends/tensorflow/kernels/families.h"
#include "mlir/IR/TypeUtilities.h"
#include "reference/math/operands.h"
#include "shardcheck/ir/dialects.h"

namespace shardcheck::kernels {
namespace {

/// The shape in an `element_shape` operand, if all of it is known.
std::optional<Shape> knownShape(const Tensor &operand) {
  Shape shape = listOf(operand);
  return llvm::is_contained(shape, -1) ? std::nullopt : std::optional(shape);
}

/// Faults on a length that is negative, or would take more memory than one tensor may.
int64_t lengthOf(int64_t length) {
  numElements({length, sizeof(Tensor) / sizeof(double)});
  return length;
}

/// An item that was never set is null, or zeros if the list knows their type.
Tensors reserve(const KernelCall &call) {
  auto list =
      llvm::dyn_cast<tf_type::VariantType>(mlir::getElementTypeOrSelf(call.op->getResult(0)));
  require(list != nullptr, "the result must be a variant");
  std::optional<DType> dtype =
      list.getSubtypes().empty() ? std::nullopt : dtypeOf(list.getSubtypes().front());
  std::optional<Shape> shape = knownShape(call[0]);
  int64_t length = lengthOf(scalarOf(call[1]));
  return {Tensor::scalar(
      DType::Variant,
      TensorList(length, dtype && shape ? Tensor::zeros(*dtype, *shape) : Tensor()))};
}

Tensors getItem(const KernelCall &call) {
  const auto &list = call[0].only<TensorList>();
  int64_t index = scalarOf(call[1]);
  requireIndex(index, std::ssize(list));
  if (list[index])
    return {list[index]};
  if (std::optional<Shape> shape = knownShape(call[2]))
    return {Tensor::zeros(call.resultDType(), *shape)};
  auto other = llvm::find_if(list, [](const Tensor &item) { return static_cast<bool>(item); });
  require(other != list.end(), "item {0} was never set, and its shape is unknown", index);
  return {Tensor::zeros(call.resultDType(), other->shape())};
}

Tensors setItem(const KernelCall &call) {
  TensorList list = call[0].only<TensorList>();
  int64_t index = scalarOf(call[1]);
  if (index >= std::ssize(list) && call.op.boolAttr("resize_if_index_out_of_bounds"))
    list.resize(lengthOf(checkedCount(index, "an index") + 1));
  requireIndex(index, std::ssize(list));
  list[index] = call[2];
  return {Tensor::scalar(DType::Variant, std::move(list))};
}

} // namespace

llvm::ArrayRef<Kernel> tensorListKernels() {
  static const Kernel kernels[] = {
      {"tf.TensorListGetItem", getItem},
      {"tf.TensorListReserve", reserve},
      {"tf.TensorListSetItem", setItem},
  };
  return kernels;
}

} // namespace shardcheck::kernels
