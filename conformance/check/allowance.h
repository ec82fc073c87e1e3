#pragma once

#include "reference/interpreter/interpreter.h"

namespace shardcheck {

/// What an audit may spend on the trials of a last stage, and still cost little more than the
/// audited script. All runs count from the moment that this is made.
class Allowance {
public:
  /// `share` is 1 for the usual number of trials.
  Allowance(const Program &reference, double share);

  /// How many more trials there is room for, if each takes so much effort.
  int trialsLeft(double effortOfTrial) const;

private:
  double end;
};

} // namespace shardcheck
