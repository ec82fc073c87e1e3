#pragma once

#include "reference/interpreter/interpreter.h"

namespace shardcheck {

/// What the ops that an argument feeds ask of its elements.
struct InputHint : OperandDomain {
  /// Into how many shards the axis that an index points along may be split.
  Shape shardCounts;
};

/// A hint for each of the signature's arguments.
std::vector<InputHint> findInputHints(const Program &program);

} // namespace shardcheck
