#include "ir/dump_text.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/passes/passes.h"
#include "shardcheck/support/limits.h"
#include "support/printable.h"
#include "support/whole_file.h"

#include "mlir/IR/BuiltinDialect.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

#include <csignal>
#include <deque>

int main(int argc, char **argv) {
  llvm::InitLLVM llvm(argc, argv);
  // A closed pipe, or a cap on a file's size, is then an error of the write, which is reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  mlir::DialectRegistry registry;
  shardcheck::registerDialects(registry);
  shardcheck::registerPasses();
  mlir::registerTransformsPasses();
  static shardcheck::Limits limits;
  registry.addExtension(+[](mlir::MLIRContext *context, mlir::BuiltinDialect *) {
    shardcheck::setLimits(*context, limits);
  });
  std::deque<llvm::cl::opt<int64_t, /*ExternalStorage=*/true>> limitFlags;
  for (shardcheck::Limit *limit :
       {&limits.fileBytes, &limits.nesting, &limits.devices, &limits.callDepth})
    limitFlags.emplace_back(limit->flag.drop_front(2), llvm::cl::desc(limit->unit),
                            llvm::cl::location(limit->value));
  llvm::cl::SetVersionPrinter(
      [](llvm::raw_ostream &out) { out << "shardcheck-opt " SHARDCHECK_VERSION "\n"; });
  auto [inputPath, outputPath] =
      mlir::registerAndParseCLIOptions(argc, argv, "shardcheck's passes", registry);
  auto config = mlir::MlirOptMainConfig::createFromCLOptions();
  if (config.shouldShowDialects() || config.shouldListPasses())
    return mlir::asMainReturnCode(mlir::MlirOptMain(argc, argv, inputPath, outputPath, registry));

  // MLIR's own entry point would read the file itself, and it cannot parse a raw dump.
  auto input = shardcheck::readPlainMlir(inputPath, limits);
  bool succeeded = false;
  auto run = [&](llvm::raw_ostream &out) {
    succeeded = mlir::MlirOptMain(out, std::move(*input), registry, config).succeeded();
    return succeeded;
  };
  if (llvm::Error error =
          input ? shardcheck::streamWholeFile(outputPath, run) : input.takeError()) {
    llvm::WithColor::error() << shardcheck::printable(llvm::toString(std::move(error))) << "\n";
    return 1;
  }
  return succeeded ? 0 : 1;
}
