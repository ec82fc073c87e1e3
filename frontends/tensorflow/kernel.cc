#include "frontends/tensorflow/kernel.h"

namespace shardcheck {

DType KernelCall::resultDType(unsigned result) const {
  mlir::Type type = op->getResult(result).getType();
  if (std::optional<DType> dtype = dtypeOf(type))
    return *dtype;
  throw Unsupported(llvm::formatv("the type {0} is not supported", type).str());
}

Tensors Kernel::runAlone(TfOp op, llvm::ArrayRef<Tensor> operands) const {
  DetachedHost host;
  return run({op, operands, host});
}

} // namespace shardcheck
