#include "ir/reader.h"

#include "ir/dump_text.h"
#include "ir/error.h"
#include "ir/source.h"

#include "mlir/Parser/Parser.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;

namespace shardcheck {
namespace {

llvm::Expected<OwnedModule> parseBuffer(std::unique_ptr<llvm::MemoryBuffer> file,
                                        MLIRContext &context) {
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(toPlainMlir(std::move(file)), llvm::SMLoc());
  ErrorCollector errors(context);
  OwnedModule module = parseSourceFile<ModuleOp>(sources, &context);
  if (!module)
    return makeError("{0}", errors.text());
  return module;
}

} // namespace

llvm::Expected<OwnedModule> readModule(StringRef path, MLIRContext &context) {
  auto file = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!file)
    return makeError("{0}: cannot read: {1}", path, file.getError().message());
  return parseBuffer(std::move(*file), context);
}

llvm::Expected<OwnedModule> parseModule(StringRef text, StringRef name, MLIRContext &context) {
  return parseBuffer(llvm::MemoryBuffer::getMemBufferCopy(text, name), context);
}

std::string printModule(ModuleOp module, bool withLocations) {
  std::string text;
  llvm::raw_string_ostream out(text);
  module->print(out, OpPrintingFlags().enableDebugInfo(withLocations));
  return text + "\n";
}

ErrorCollector::ErrorCollector(MLIRContext &context)
    : handler(&context, [this](Diagnostic &diagnostic) {
        if (diagnostic.getSeverity() != DiagnosticSeverity::Error)
          return;
        std::string place = placeInFile(diagnostic.getLocation());
        std::string python = pythonLine(diagnostic.getLocation());
        lines +=
            (lines.empty() ? "" : "\n") + (place.empty() ? "" : place + ": ") + diagnostic.str();
        if (!python.empty())
          lines += " (from " + python + ")";
      }) {}

} // namespace shardcheck
