#pragma once

#include "reference/interpreter/interpreter.h"

namespace shardcheck {

/// What the ops that an argument feeds ask of its elements. These are guesses: only a run can tell
/// whether inputs are valid.
struct InputHint {
  /// An index: below `bounds[i]` in column `i` of the last axis, or below the only bound.
  Shape bounds;
  bool nonZero = false;
  bool positive = false;
  /// Of magnitude below 1.
  bool small = false;
  bool aboveOne = false;
  /// Symmetric matrices with a dominant diagonal, which factor and invert well.
  bool wellConditioned = false;
  /// A weight: the number of terms in each sum that it is a factor of.
  int64_t fanIn = 0;
  /// Into how many shards the axis that an index points along may be split.
  Shape shardCounts;

  bool operator==(const InputHint &) const = default;
};

/// A hint for each of the signature's arguments.
std::vector<InputHint> findInputHints(const Program &program);

/// The values that TensorFlow folded into the program in place of arguments, by their names.
NamedTensors foldedArguments(const Program &program);

} // namespace shardcheck
