#include "frontends/tensorflow/suites/suites.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/reader.h"

namespace shardcheck::suites {
namespace {

struct CorpusFile {
  llvm::StringRef path;
  llvm::StringRef text;
};

/// A case for each file whose path has this start and end. Its name ends with what is between them.
std::vector<Case> filesLike(llvm::StringRef start, llvm::StringRef end,
                            llvm::StringRef group = "") {
  static const std::vector<CorpusFile> files = {
#include "frontends/corpus_files.inc"
  };
  std::vector<Case> cases;
  for (const CorpusFile &file : files)
    if (llvm::StringRef name = file.path; name.consume_front(start) && name.consume_back(end))
      cases.push_back({(group + name).str(), [&file](mlir::MLIRContext &context) {
                         loadDialects(context);
                         return parseModule(file.text, file.path, context);
                       }});
  return cases;
}

} // namespace

std::vector<Case> models(const SuiteOptions &options) {
  return filesLike("corpus/models/", ".mlir");
}

std::vector<Case> regressions(const SuiteOptions &options) {
  std::vector<Case> cases = filesLike("corpus/regressions/", ".mlir", "shardcheck/");
  llvm::append_range(cases, filesLike("corpus/findings/", "/program.mlir", "tensorflow/"));
  return cases;
}

} // namespace shardcheck::suites
