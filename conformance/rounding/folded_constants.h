#pragma once

#include "conformance/check/trial.h"
#include "conformance/rounding/constant_census.h"
#include "conformance/rounding/near_ties.h"
#include "conformance/rounding/unrounded_constants.h"

namespace shardcheck {

/// A pass that folds constants rounds them to their declared dtype, which no wider run can undo.
/// So a constant that only one of two programs has may be off by one such rounding. That excuses
/// what this constant moves, and nothing else. The same goes for floats that only one of them
/// sends as bits.
class FoldedConstants {
public:
  /// Both must outlive this.
  FoldedConstants(const Program &reference, const Program &subject)
      : reference(reference), subject(subject) {}

  bool empty();

  /// Runs of a wide trial, with those constants off by their rounding. Two consecutive numbers
  /// move them in opposite ways.
  TrialRun runReference(const Trial &trial, uint64_t number);
  TrialRun runSubject(const Trial &trial, uint64_t number);
  /// A run with the subject's constants as they may have been before that rounding, if any is
  /// known.
  std::optional<TrialRun> runSubjectUnrounded(const Trial &trial);
  /// What gives those values, for any float of a constant; null if none is known.
  std::function<double(double)> unrounder();

  /// What one program has, and the other lacks.
  struct Own {
    FloatSet constants;
    /// Those that were rounded to a narrower dtype than they have now.
    llvm::DenseMap<uint64_t, DType> widened;
    bool hasBitcasts = false;
    /// The bits of a float of this dtype may travel inside those of a wider one.
    DType narrowest = DType::F64;
    /// By about how many roundings each may be off.
    double roundings = 1;
  };

private:
  /// Most trials show no difference, and so never need this.
  void compareConstants();
  void guessUnrounded();

  const Program &reference;
  const Program &subject;
  bool areCompared = false;
  bool differ = false;
  Own ofReference;
  Own ofSubject;
  NearTies tiesOfReference;
  NearTies tiesOfSubject;
  /// What the subject still computes from constants at run time, and so was not folded.
  std::optional<FloatSet> unfolded;
  std::optional<UnroundedConstants> guesses;
};

} // namespace shardcheck
