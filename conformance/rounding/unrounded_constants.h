#pragma once

#include "llvm/ADT/ArrayRef.h"

#include <map>

namespace shardcheck {

/// Guesses what folded constants were before they were rounded. Where
/// the guesses are right, one run explains all that the folding did. A wrong guess is no further
/// from the constant than its rounding may be, so it excuses nothing that it should not.
class UnroundedConstants {
public:
  /// Takes a constant of one program for a short product, quotient or sum of the other's
  /// `originals`, if one of those is within `error` of it. All are magnitudes.
  void guess(double constant, double error, llvm::ArrayRef<double> originals);
  bool empty() const { return guesses.empty(); }
  /// The constant itself if there is no guess.
  double unrounded(double constant) const;

private:
  std::map<double, double> guesses;
};

} // namespace shardcheck
