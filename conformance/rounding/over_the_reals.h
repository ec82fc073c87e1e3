#pragma once

#include "conformance/rounding/folded_constants.h"
#include "conformance/rounding/trial_pair.h"

namespace shardcheck {

/// Whether two programs that ran a trial in f64 computed the same function over the real numbers.
/// A rounding difference shrinks as the precision grows, and a fault stays. So a difference that
/// the noise of both programs does not cover is run again in binary128 before it counts.
/// `acquitted` is kept up to date for the next program in the same trial.
Ruling ruleOverTheReals(const TrialPair &pair, FoldedConstants &folded,
                        AcquittedRun *acquitted = nullptr);

/// Whether no difference is so large that it would have to be measured.
bool areEqualButForNoise(const NamedTensors &expected, llvm::ArrayRef<Output> actual);

/// To a millionth of each element, or of the usual ones of its tensor.
bool areRoughlyEqual(const NamedTensors &expected, llvm::ArrayRef<Output> actual);

} // namespace shardcheck
