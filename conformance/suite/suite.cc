#include "conformance/suite/suites.h"

#include "llvm/Support/xxhash.h"

namespace shardcheck {

uint64_t suites::seedOf(llvm::StringRef caseName, const SuiteOptions &options) {
  return llvm::xxh3_64bits((caseName + "#" + llvm::Twine(options.seed)).str());
}

llvm::ArrayRef<Suite> allSuites() {
  static constexpr Suite all[] = {
      {"ops", "each op, over its attributes, dtypes and layouts", suites::ops},
      {"relayout", "every pair of layouts up to rank 3, on small meshes", suites::relayout},
      {"control-flow", "nested conditionals, loops and calls, with variables", suites::controlFlow},
      {"collectives", "reductions that a compiler may merge, move or reorder", suites::collectives},
      {"multi-mesh", "values and control flow that cross between meshes", suites::multiMesh},
      {"checkpoint", "saving in one layout and restoring in another", suites::checkpoint},
      {"tpu", "replicated TPU programs, through cluster formation", suites::tpu},
      {"models", "whole training steps", suites::models},
      {"regressions", "small programs that a compiler once got wrong", suites::regressions},
  };
  return all;
}

std::vector<Case> casesOf(llvm::ArrayRef<std::string> suites, const SuiteOptions &options) {
  std::vector<Case> cases;
  for (const Suite &suite : allSuites())
    if (suites.empty() || llvm::is_contained(suites, suite.name))
      for (Case &one : suite.cases(options))
        cases.push_back({suite.name.str() + "/" + one.name, std::move(one.build)});
  return cases;
}

} // namespace shardcheck
