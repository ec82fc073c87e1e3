#pragma once

#include "conformance/suite/suite.h"
#include "shardcheck/support/limits.h"
#include "tools/flags.h"

namespace shardcheck {

/// Which cases `conform` takes: the suites, `--filter`, `--shard` and `--instances`.
struct CaseFlags {
  void declare(Flags &flags);
  /// For a name that matches nothing, the error suggests the nearest.
  llvm::Expected<std::vector<Case>> load(uint64_t seed, const Limits &limits,
                                         ProgramDialect dialect) const;

  std::vector<std::string> suites;
  std::string filter;
  std::string shard = "1/1";
  int64_t instances = 0;
};

} // namespace shardcheck
