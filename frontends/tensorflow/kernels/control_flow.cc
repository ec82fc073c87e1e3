#include "frontends/tensorflow/kernels/families.h"
#include "reference/math/pointwise.h"

namespace shardcheck::kernels {
namespace {

/// As in Python: a scalar is true unless it is zero or empty, and an array unless it is empty.
Tensors toBool(const KernelCall &call) {
  if (call[0].rank() > 0)
    return {Tensor::integer(DType::Bool, call[0].size() > 0 ? 1 : 0)};
  return unary<Bools | Numbers | Strings, []<typename T>(const T &x) { return x != T(); }>(call);
}

} // namespace

llvm::ArrayRef<Kernel> controlFlowKernels() {
  static const Kernel kernels[] = {
      {"tf.NoOp", nothing},
      {"tf.ToBool", toBool},
  };
  return kernels;
}

} // namespace shardcheck::kernels
