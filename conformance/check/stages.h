#pragma once

#include "conformance/check/oracle.h"
#include "conformance/prove/proof.h"
#include "frontends/front_end.h"

namespace shardcheck {

/// The programs that a compiler went through, which are loaded one at a time.
struct Stages {
  /// The pass that gave each.
  std::vector<std::string> passes;
  std::function<llvm::Expected<LoadedProgram>(size_t)> load;
  /// Called before each stage is run.
  std::function<void(size_t)> onStage = [](size_t) {};
  /// Called with a finding that has its pass, and with its op in the stage before that.
  std::function<void(Finding &, mlir::Operation *)> onBlame = [](Finding &, mlir::Operation *) {};
};

struct StagesResult {
  /// One for each stage. Those after a mismatch are not run.
  std::vector<StageResult> stages;
  /// The first mismatch, with its pass, its op and the IR around it.
  std::optional<Finding> finding;
  /// As in `Comparison`.
  std::vector<std::string> spoiledOutputs;
  /// The stage with the mismatch, and the latest one that shows it when held against that alone.
  size_t guilty = 0;
  size_t witness = 0;
  /// The stage in which `diff` finds it, against the witness. A layout that a pass loses shows only
  /// after expansion, and a stage that should be per-device but is global does not show at all.
  std::optional<size_t> shown;
  /// The fewest trials that a stage agreed in.
  int trials = 0;
  /// What the trials of the last stage reached.
  std::optional<llvm::json::Object> coverage;
  /// Of the first per-device stage, if one was attempted.
  std::optional<Proof> ofPartitioning;
  bool isProofContradicted = false;
  /// The traffic of the first per-device stage.
  std::optional<double> bytesMoved;
  /// Whether the first stage that could be run is per-device, and so was held against nothing.
  bool startsPerDevice = false;
};

/// Holds each stage against the first that can be run, up to the first that differs.
StagesResult checkStages(const Stages &stages, const CompareOptions &options);

} // namespace shardcheck
