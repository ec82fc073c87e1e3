#include "frontends/tensorflow/kernels/families.h"

namespace shardcheck::kernels {
namespace {

/// The status is a protocol buffer, which is empty for success.
Tensors compilationStatus(const KernelCall &) { return {Tensor::zeros(DType::String, {})}; }

} // namespace

llvm::ArrayRef<Kernel> tpuKernels() {
  static const Kernel kernels[] = {
      {"tf.TPUCompilationResult", compilationStatus},
      {"tf.XlaSharding", firstOperand},
  };
  return kernels;
}

} // namespace shardcheck::kernels
