#include "frontends/tensorflow/kernels/families.h"
#include "reference/math/indexing.h"
#include "reference/math/pointwise.h"

namespace shardcheck::kernels {
namespace {

Tensors assign(const KernelCall &call) {
  if (call.op.boolAttr("validate_shape") && call.host.isInitialized(call[0]))
    requireShape(call[1], call.host.read(call[0]).shape(), "the value");
  call.host.write(call[0], call[1]);
  return {};
}

template <Tensor (*combine)(const Tensor &, const Tensor &)>
Tensors update(const KernelCall &call) {
  Tensor old = call.host.read(call[0]);
  requireShape(call[1], old.shape(), "the value");
  call.host.write(call[0], combine(old, call[1]));
  return {};
}

Tensors destroy(const KernelCall &call) {
  require(call.op.boolAttr("ignore_lookup_error") || call.host.isInitialized(call[0]),
          "the variable does not exist");
  call.host.write(call[0], Tensor());
  return {};
}

Tensors read(const KernelCall &call) { return {call.host.read(call[0])}; }

Tensors resourceGather(const KernelCall &call) {
  int64_t batchDims = call.op.intAttr("batch_dims");
  batchDims += batchDims < 0 ? call[1].rank() : 0;
  return {gather(call.host.read(call[0]), call[1], batchDims, batchDims)};
}

template <Fold fold> Tensors resourceScatter(const KernelCall &call) {
  Tensor old = call.host.read(call[0]);
  Tensor rows = asRows(call[1]);
  Tensor updates =
      call[2].rank() == 0 ? filled(selectedShape(rows, old.shape()), call[2]) : call[2];
  call.host.write(call[0], scatter(old, fold, rows, updates));
  return {};
}

Tensors handle(const KernelCall &call) {
  // The name with which eager TensorFlow asks for a variable that nobody shares.
  constexpr llvm::StringLiteral anonymous = "cd2c89b7-88b7-44c8-ad83-06c2a9158347";
  llvm::StringRef name = call.op.stringAttr("shared_name");
  if (name.empty() || name == anonymous)
    return {call.host.variableNamed("")};
  return {call.host.variableNamed((call.op.stringAttr("container") + "/" + name).str())};
}

Tensors isInitialized(const KernelCall &call) {
  return {Tensor::integer(DType::Bool, call.host.isInitialized(call[0]) ? 1 : 0)};
}

Tensors variableShape(const KernelCall &call) {
  return {Tensor::integers(call.resultDType(), call.host.read(call[0]).shape())};
}

} // namespace

llvm::ArrayRef<Kernel> variableKernels() {
  using enum Rounding;
  static const Kernel kernels[] = {
      {"tf.AssignAddVariableOp", update<(operator+)>, Arithmetic, Decision::Addition},
      {"tf.AssignSubVariableOp", update<(operator-)>, Arithmetic, Decision::Addition},
      {"tf.AssignVariableOp", assign},
      {"tf.DestroyResourceOp", destroy},
      {"tf.DisableCopyOnRead", nothing},
      {"tf.ReadVariableOp", read},
      {"tf.ResourceGather", resourceGather},
      {"tf.ResourceScatterAdd", resourceScatter<Fold::Sum>, Accumulation, Decision::Addition},
      {"tf.ResourceScatterUpdate", resourceScatter<Fold::Replace>},
      {"tf.VarHandleOp", handle},
      {"tf.VarIsInitializedOp", isInitialized},
      {"tf.VariableShape", variableShape},
  };
  return kernels;
}

} // namespace shardcheck::kernels
