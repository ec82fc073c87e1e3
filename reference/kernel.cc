#include "reference/kernel.h"

namespace shardcheck {
namespace {

struct NoHost final : KernelHost {
  [[noreturn]] static void refuse() { fault("the op has no device to act on"); }
  Tensor variableNamed(llvm::StringRef) override { refuse(); }
  bool isInitialized(const Tensor &) override { refuse(); }
  Tensor read(const Tensor &) override { refuse(); }
  void write(const Tensor &, Tensor) override { refuse(); }
  void print(llvm::StringRef) override { refuse(); }
};

} // namespace

DType KernelCall::resultDType(unsigned result) const {
  mlir::Type type = op->getResult(result).getType();
  if (std::optional<DType> dtype = dtypeOf(type))
    return *dtype;
  throw Unsupported(llvm::formatv("the type {0} is not supported", type).str());
}

Tensors Kernel::runAlone(TfOp op, llvm::ArrayRef<Tensor> operands) const {
  NoHost host;
  return run({op, operands, host});
}

} // namespace shardcheck
