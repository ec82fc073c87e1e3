#include "frontends/hlo/catalogue/known_findings.h"

namespace shardcheck::hlo {

std::optional<KnownFinding> findKnownWrongValue(llvm::StringRef pass, mlir::Operation *op) {
  return {};
}
std::optional<KnownFinding> findKnownFailure(mlir::ModuleOp program, const LiveFailure &failure) {
  return {};
}
std::optional<KnownFinding> findKnownFaultOfRunTime(mlir::ModuleOp compiled, bool hasNanInputs) {
  return {};
}

} // namespace shardcheck::hlo
