#pragma once

#include "shardcheck/support/owned_module.h"

#include "llvm/Support/Error.h"

#include <functional>

// The programs that the front ends offer for conformance runs.
namespace shardcheck {

/// The dialects that programs can be generated in.
enum class ProgramDialect : uint8_t { TensorFlow, Hlo };

/// One global program of a suite.
struct Case {
  /// `ops/Sum/3`. With the seed, the name alone decides the program.
  std::string name;
  /// Loads the dialects that it needs into the context.
  std::function<llvm::Expected<OwnedModule>(mlir::MLIRContext &)> build;
  /// The op that the case is about, and its family; empty if there is no such op.
  llvm::StringRef op;
  llvm::StringRef family;
};

/// What decides the cases of a suite.
struct SuiteOptions {
  uint64_t seed = 0;
  /// How many cases each recipe makes; 0 leaves that to the suite.
  int64_t instances = 0;
};

/// A named list of cases.
struct Suite {
  llvm::StringRef name;
  /// For `--help`.
  llvm::StringRef summary;
  /// The names of the cases do not begin with the suite's yet.
  std::vector<Case> (*cases)(const SuiteOptions &);
  ProgramDialect dialect = ProgramDialect::TensorFlow;
};

/// The suites of every front end.
llvm::ArrayRef<Suite> allSuites();

} // namespace shardcheck
