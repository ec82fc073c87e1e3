#include "ir/dialects.h"
#include "ir/dump_text.h"
#include "passes/passes.h"

#include "mlir/Support/FileUtilities.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/ToolOutputFile.h"
#include "llvm/Support/WithColor.h"

int main(int argc, char **argv) {
  llvm::InitLLVM llvm(argc, argv);
  mlir::DialectRegistry registry;
  shardcheck::registerDialects(registry);
  shardcheck::registerPasses();
  mlir::registerTransformsPasses();
  auto [inputPath, outputPath] =
      mlir::registerAndParseCLIOptions(argc, argv, "shardcheck's passes", registry);
  auto config = mlir::MlirOptMainConfig::createFromCLOptions();
  if (config.shouldShowDialects() || config.shouldListPasses())
    return mlir::asMainReturnCode(mlir::MlirOptMain(argc, argv, inputPath, outputPath, registry));

  // MLIR's own entry point would read the file itself, and it cannot parse a raw dump.
  std::string error;
  auto input = mlir::openInputFile(inputPath, &error);
  auto output = input ? mlir::openOutputFile(outputPath, &error) : nullptr;
  if (!output) {
    llvm::WithColor::error() << error << "\n";
    return 1;
  }
  if (failed(mlir::MlirOptMain(output->os(), shardcheck::toPlainMlir(std::move(input)), registry,
                               config)))
    return 1;
  output->keep();
  return 0;
}
