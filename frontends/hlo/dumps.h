#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <optional>
#include <string>
#include <vector>

// The files that XLA writes under `--xla_dump_to`.
namespace shardcheck::hlo {

/// One dump file: a module as some pass left it.
struct DumpStage {
  std::string path;
  /// Empty for the input and for the final module. A state inside a pass has that pass here.
  std::string pipeline;
  /// The name after `after_` in the file's name; for a nested pipeline's start, that of the pass
  /// around it. So an outermost pipeline starts with `pipeline-start`, and the final module has
  /// `optimizations`. Empty for the input.
  std::string pass;
};

/// The dumps of one module.
struct ModuleDumps {
  /// Each process counts its modules from zero.
  uint64_t number = 0;
  std::string name;
  std::string folder;
  /// In the order in which they were written; never empty.
  std::vector<DumpStage> stages;
  /// Whether the final module is there.
  bool finished = false;
  /// If it is not, the pass that the last dump announces; empty if it announces none. Passes that
  /// change nothing leave no dump, so it may be a later one that failed.
  std::string nextPass;
  /// Two files have the same number, so one of them is left over from another run.
  bool hasRepeatedSteps = false;
};

/// The compilations in a folder and those under it, by folder, timestamp and number. Files with
/// other names are ignored. Fails if a folder cannot be read.
llvm::Expected<std::vector<ModuleDumps>> listCompilations(llvm::StringRef folder);

/// Where a dump file stands among those beside it.
struct StageInCompilation {
  ModuleDumps compilation;
  size_t index = 0;
};

/// Absent if the file's name is not that of a stage, or its folder does not list it.
std::optional<StageInCompilation> findCompilationOf(llvm::StringRef path);

} // namespace shardcheck::hlo
