#pragma once

#include "conformance/explain/explanation.h"
#include "frontends/explainer.h"

// Explains a program by reading its compiler's choices off the dumps. Nothing is run.
namespace shardcheck {

/// What such an explanation goes by, besides the program.
struct DumpExplainOptions {
  /// From this size on, a tensor that every device holds whole is pointed out.
  int64_t largeBytes = int64_t{1} << 20;
  /// For a per-device program: the file that the partitioner was given, if it is not beside it.
  std::string globalPath;
};

/// Explains a module at any stage, which was read from `path` and whose dialect has an `Explainer`.
llvm::Expected<Explanation> explainStage(mlir::ModuleOp module, llvm::StringRef path,
                                         const DumpExplainOptions &options);

/// Explains each partitioned program in a folder, largest first. Empty if the folder has no dump
/// that an `Explainer` knows.
llvm::Expected<std::vector<Explanation>>
explainDumps(llvm::StringRef folder, const DumpExplainOptions &options, const Limits &limits);

} // namespace shardcheck
