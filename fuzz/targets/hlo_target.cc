#include "fuzz/targets/targets.h"
#include "ir/hlo/reader.h"

#include "mlir/IR/Verifier.h"

namespace shardcheck::targets {

std::string hloText(llvm::StringRef bytes) {
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  auto module = hlo::parseModule(bytes, "dump", context);
  if (!module) {
    std::string error = llvm::toString(module.takeError());
    return error.starts_with("dump:") ? "" : "this error has no place: " + error;
  }
  if (!hlo::looksLikeHlo(bytes))
    return "a module was read from a text that does not look like HLO";
  return mlir::succeeded(mlir::verify(**module)) ? "" : "the module is not valid";
}

} // namespace shardcheck::targets
