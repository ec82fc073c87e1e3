#include "shardcheck/ir/reader.h"

#include "ir/dump_text.h"
#include "support/diagnostics.h"
#include "support/error.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;

namespace shardcheck {
namespace {

llvm::Expected<OwnedModule> parseBuffer(llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> file,
                                        MLIRContext &context) {
  if (!file)
    return file.takeError();
  llvm::MemoryBufferRef contents = **file;
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(std::move(*file), llvm::SMLoc());
  ErrorCollector errors(context);
  OwnedModule module = parseSourceFile<ModuleOp>(sources, &context);
  if (module && !module->getBody()->empty())
    return module;
  if (!module && (contents.getBuffer().contains("func.func") || isBytecode(contents)))
    return makeError("{0}", errors.text());
  return makeError("{0}{1}{2}: expected MLIR text with a `func.func @main`, such as a file that "
                   "TensorFlow dumps\nfor a Python script, use `shardcheck audit -- python SCRIPT`",
                   errors.text(), module ? "" : "\n", contents.getBufferIdentifier());
}

} // namespace

llvm::Expected<OwnedModule> readModule(StringRef path, MLIRContext &context) {
  return parseBuffer(readPlainMlir(path, limitsOf(&context)), context);
}

llvm::Expected<OwnedModule> parseModule(StringRef text, StringRef name, MLIRContext &context) {
  return parseBuffer(
      toPlainMlir(llvm::MemoryBuffer::getMemBufferCopy(text, name), limitsOf(&context)), context);
}

std::string printModule(ModuleOp module, bool withLocations) {
  std::string text;
  llvm::raw_string_ostream out(text);
  module->print(out, OpPrintingFlags().enableDebugInfo(withLocations));
  return text + "\n";
}

} // namespace shardcheck
