#include "reference/interpreter/op_semantics.h"

namespace shardcheck {

DType OpCall::resultDType(unsigned result) const {
  mlir::Type type = op->getResult(result).getType();
  if (std::optional<DType> dtype = dtypeOf(type))
    return *dtype;
  throw Unsupported(llvm::formatv("the type {0} is not supported", type).str());
}

} // namespace shardcheck
