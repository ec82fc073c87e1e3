#include "frontends/tensorflow/kernel.h"

namespace shardcheck {

DType KernelCall::resultDType(unsigned result) const {
  return OpCall{op, operands, host}.resultDType(result);
}

Tensors Kernel::runAlone(TfOp op, llvm::ArrayRef<Tensor> operands) const {
  DetachedHost host;
  return run({op, operands, host});
}

} // namespace shardcheck
