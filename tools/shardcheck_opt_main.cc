#include "ir/dialects.h"
#include "ir/dump_text.h"
#include "ir/limits.h"
#include "passes/passes.h"

#include "mlir/Support/FileUtilities.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/ToolOutputFile.h"
#include "llvm/Support/WithColor.h"

#include <deque>

int main(int argc, char **argv) {
  llvm::InitLLVM llvm(argc, argv);
  mlir::DialectRegistry registry;
  shardcheck::registerDialects(registry);
  shardcheck::registerPasses();
  mlir::registerTransformsPasses();
  shardcheck::Limits &limits = shardcheck::limits();
  std::deque<llvm::cl::opt<int64_t, /*ExternalStorage=*/true>> limitFlags;
  for (shardcheck::Limit *limit :
       {&limits.fileBytes, &limits.nesting, &limits.devices, &limits.callDepth})
    limitFlags.emplace_back(limit->flag.drop_front(2), llvm::cl::desc(limit->unit),
                            llvm::cl::location(limit->value));
  auto [inputPath, outputPath] =
      mlir::registerAndParseCLIOptions(argc, argv, "shardcheck's passes", registry);
  auto config = mlir::MlirOptMainConfig::createFromCLOptions();
  if (config.shouldShowDialects() || config.shouldListPasses())
    return mlir::asMainReturnCode(mlir::MlirOptMain(argc, argv, inputPath, outputPath, registry));

  // MLIR's own entry point would read the file itself, and it cannot parse a raw dump.
  auto input = shardcheck::readPlainMlir(inputPath);
  std::string error = input ? "" : llvm::toString(input.takeError());
  auto output = error.empty() ? mlir::openOutputFile(outputPath, &error) : nullptr;
  if (!output) {
    llvm::WithColor::error() << error << "\n";
    return 1;
  }
  if (failed(mlir::MlirOptMain(output->os(), std::move(*input), registry, config)))
    return 1;
  output->keep();
  return 0;
}
