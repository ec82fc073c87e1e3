#pragma once

#include "ir/reader.h"

#include <functional>

namespace shardcheck {

/// One global program of a suite.
struct Case {
  /// `ops/Sum/3`. With the seed, the name alone decides the program.
  std::string name;
  std::function<llvm::Expected<OwnedModule>(mlir::MLIRContext &)> build;
};

/// `Sum`, of `ops/Sum/3`.
inline llvm::StringRef subjectOfCase(llvm::StringRef name) {
  return name.split('/').second.split('/').first;
}

struct SuiteOptions {
  uint64_t seed = 0;
  /// How many cases each recipe makes; 0 leaves that to the suite.
  int64_t instances = 0;
};

struct Suite {
  llvm::StringRef name;
  llvm::StringRef summary;
  /// The names of the cases do not begin with the suite's yet.
  std::vector<Case> (*cases)(const SuiteOptions &);
};

llvm::ArrayRef<Suite> allSuites();

/// The cases of the suites with these names, or of all if there are none.
std::vector<Case> casesOf(llvm::ArrayRef<std::string> suites, const SuiteOptions &options);

} // namespace shardcheck
