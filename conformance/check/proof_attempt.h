#pragma once

#include "conformance/check/comparison.h"
#include "conformance/check/memory_need.h"
#include "conformance/prove/proof.h"
#include "shardcheck/conformance/check/compare_options.h"

// How a proof goes together with trials.
namespace shardcheck {

/// Within a small budget, unless the programs are too large to run and so there is nothing else.
/// Absent if the options ask for one trial only, or if the first program is not global.
std::optional<Proof> attemptProof(const Program &first, const Program &second,
                                  const CompareOptions &options);

/// A mismatch on the inputs that the solver suspects, if there is one.
std::optional<Comparison> trySuspects(const Proof &proof, const Program &first,
                                      const Program &second, const CompareOptions &options);

/// The verdict on programs that are too large to run.
Comparison verdictWithoutTrials(const Proof &proof, const Comparison &refusal);

/// Whether a mismatch is one over the reals, which no proof may pass: it owes nothing to a narrow
/// dtype, an infinity or the sign of a zero.
bool contradictsProofs(const Comparison &comparison);

/// `train.py:41: dot: expected ...`
std::string describe(const StuckAt &stuck);
/// Sets the details `proved` and `stuck_at`.
void addProofDetails(const Proof &proof, Report &report);
/// Also tells people what was proved. `subject` names it: `the expansion`.
void addProof(const Proof &proof, llvm::StringRef subject, bool isContradicted, Report &report);

} // namespace shardcheck
