#pragma once

#include "conformance/reduce/failure.h"
#include "frontends/case_source.h"
#include "fuzz/campaign_folder.h"
#include "fuzz/pipelines.h"

namespace shardcheck {

/// The file of a finding's folder that holds the reduced program.
inline std::string programFileOf(ProgramDialect dialect, llvm::StringRef stem = "program") {
  return stem.str() + (dialect == ProgramDialect::Hlo ? ".hlo" : ".mlir");
}

struct CampaignOptions {
  /// With its number, it decides all of a run: the program, the inputs and the pipeline.
  uint64_t seed = 0;
  /// The runs are those from the state's next up to this one; without it, there is no end.
  std::optional<int64_t> end;
  std::optional<std::chrono::duration<double>> time;
  ProgramDialect dialect = ProgramDialect::TensorFlow;
  int64_t ops = 0;
  /// Only programs for the TPU passes. Otherwise there are a few while the pipeline is varied.
  bool replicated = false;
  TargetOptions target;
  Limits limits;
  /// Whether our own pipeline is also run in other legal orders.
  bool variesPipeline = true;
  bool stopsAtFirstFinding = false;
  /// A failure that is in the catalogue is only counted.
  bool skipsKnown = false;
  /// Its seed is replaced in each run.
  CompareOptions compare;
  WorkerOptions workers;
  /// Without it, nothing is written.
  std::optional<CampaignFolder> folder;

  /// The command that checks a file as a run did.
  std::function<std::string(const std::string &file, const TargetOptions &, const CompareOptions &)>
      replay = [](const auto &, const auto &, const auto &) { return ""; };
  /// Called after each run, and with each new finding.
  std::function<void(const CampaignState &)> onProgress = [](const CampaignState &) {};
  std::function<void(const FindingGroup &)> onFinding = [](const FindingGroup &) {};
};

/// Generates programs, checks them, and reduces and groups the failures, until the runs or the time
/// are used up or a `StopRequest` is made. The state, which it saves now and then, is always that
/// after a whole number of runs, and does not depend on the number of workers.
llvm::Error runCampaign(const CampaignOptions &options, CampaignState &state);

} // namespace shardcheck
