#include "conformance/check/stage_prover.h"

namespace shardcheck {

std::optional<Proof> StageProver::prove(size_t index, const Program &stage) {
  bool isPerDevice = stage.signature().isPerDevice;
  std::optional<size_t> reference = isPerDevice ? global : std::exchange(global, index);
  bool partitions = isPerDevice && !std::exchange(hasSeenPerDevice, true);
  if (!reference || !(partitions || areTooLargeToRun(stage, stage) ||
                      (loaded && areTooLargeToRun(loaded->program, stage))))
    return std::nullopt;
  if (!loaded || loadedIndex != reference) {
    loaded.reset();
    loaded = llvm::expectedToOptional(stages.load(loadedIndex = *reference));
  }
  return loaded ? attemptProof(loaded->program, stage, options) : std::nullopt;
}

} // namespace shardcheck
