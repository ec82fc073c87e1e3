#include "conformance/suite/suite.h"

namespace shardcheck {

std::vector<Case> casesOf(llvm::ArrayRef<std::string> suites, const SuiteOptions &options,
                          ProgramDialect dialect) {
  std::vector<Case> cases;
  for (const Suite &suite : allSuites())
    if (suites.empty() ? suite.dialect == dialect : llvm::is_contained(suites, suite.name))
      for (Case &one : suite.cases(options)) {
        one.name.insert(0, suite.name.str() + "/");
        cases.push_back(std::move(one));
      }
  return cases;
}

} // namespace shardcheck
