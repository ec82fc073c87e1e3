#pragma once

#include "conformance/inputs/coverage.h"

namespace shardcheck {

/// How a trial with overruled predicates ended.
enum class ForcedOutcome : uint8_t {
  Agrees,
  Differs,
  /// The reference stops on purpose there, so the subject may do anything.
  IsMeaningless,
  /// The reference fails, or gives nothing to compare.
  SaysNothing,
};

/// Runs such a trial, and adds it to the coverage if it agrees. With `isDecisive`, a difference is
/// a mismatch: the same predicates are overruled in both programs, as far as can be told.
using RunForced =
    llvm::function_ref<ForcedOutcome(const InputDraw &, const Forcing &, bool isDecisive)>;

/// Checks the branches, loop bodies and choices of selects that no input has reached, with their
/// predicates forced. Gives one that could not be checked even so, or else null. Selects are
/// forced for as long as `canAfford` so many more trials.
const Goal *checkByForce(Coverage &coverage, RunForced run,
                         llvm::function_ref<bool(int)> canAfford);

} // namespace shardcheck
