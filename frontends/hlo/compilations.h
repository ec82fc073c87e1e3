#pragma once

#include "frontends/compilation_dumps.h"
#include "frontends/hlo/dumps.h"

// XLA's dumps as an audit takes them.
namespace shardcheck::hlo {

inline constexpr llvm::StringLiteral partitioningPass = "spmd-partitioning";

/// The stage that says where the arguments and results of the partitioned ones lie.
struct LastGlobalStage {
  size_t index = 0;
  /// Shardings have been propagated, so this is what the partitioner was given. Otherwise a later
  /// global stage may just not have been dumped.
  bool isCertain = false;
};
LastGlobalStage lastGlobalStageOf(const ModuleDumps &dumps);

llvm::Expected<std::vector<DumpedCompilation>> findCompilations(llvm::StringRef folder);

/// The variables that JAX needs, besides the hook, to dump each compilation.
std::vector<std::string> dumpEnvironment(const DumpRequest &request);

} // namespace shardcheck::hlo
