#include "conformance/suite/suites.h"

namespace shardcheck::suites {
namespace {

struct CorpusFile {
  llvm::StringRef folder;
  llvm::StringRef name;
  llvm::StringRef text;
};

std::vector<Case> filesIn(llvm::StringRef folder) {
  static const std::vector<CorpusFile> files = {
#include "conformance/corpus_files.inc"
  };
  std::vector<Case> cases;
  for (const CorpusFile &file : files)
    if (file.folder == folder)
      cases.push_back({file.name.str(), [&file](mlir::MLIRContext &context) {
                         return parseModule(
                             file.text, ("corpus/" + file.folder + "/" + file.name + ".mlir").str(),
                             context);
                       }});
  return cases;
}

} // namespace

std::vector<Case> models(const SuiteOptions &options) { return filesIn("models"); }
std::vector<Case> regressions(const SuiteOptions &options) { return filesIn("regressions"); }

} // namespace shardcheck::suites
