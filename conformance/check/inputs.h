#pragma once

#include "reference/interpreter/input_hints.h"

namespace shardcheck {

/// The kinds of made-up data. Each aims at another kind of fault.
enum class InputStyle : uint8_t {
  /// Eighths, which make any order of summation exact.
  Dyadic,
  /// Few values, so that maxima tie and indices repeat.
  Ties,
  /// Shows padding with zeros in a maximum.
  Negative,
  /// Both zeros, also as divisors; indices at the edges of shards.
  Edges,
  /// Every bit of the dtype in use, which shows lost precision.
  FullPrecision,
  Positive,
  Large,
};
inline constexpr int numInputStyles = 7;

/// How a set of inputs is drawn.
struct InputDraw {
  uint64_t seed = 0;
  InputStyle style = InputStyle::Dyadic;
  /// From 0 to `maxCaution`: the higher, the duller the values, and the more programs take them.
  int caution = 0;
  static constexpr int maxCaution = 3;
};

/// A value for an argument. Null if its type leaves open the dtype or the rank.
Tensor makeInput(const Port &port, const InputHint &hint, const InputDraw &draw);

} // namespace shardcheck
