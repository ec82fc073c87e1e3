#pragma once

#include "conformance/check/proof_attempt.h"
#include "conformance/check/stages.h"

namespace shardcheck {

/// Proves stages against the last global one before them. That is worth its time for the stage that
/// partitions, and for those that are too large to run.
class StageProver {
public:
  StageProver(const Stages &stages, const CompareOptions &options)
      : stages(stages), options(options) {}

  /// Takes the stages in their order. Absent if no proof was attempted.
  std::optional<Proof> prove(size_t index, const Program &stage);
  /// The one that the latest proof started from.
  const Program &lastGlobal() const { return loaded->program; }
  size_t lastGlobalIndex() const { return loadedIndex; }

private:
  const Stages &stages;
  const CompareOptions &options;
  std::optional<size_t> global;
  bool hasSeenPerDevice = false;
  std::optional<LoadedProgram> loaded;
  size_t loadedIndex = 0;
};

} // namespace shardcheck
