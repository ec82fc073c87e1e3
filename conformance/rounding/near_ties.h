#pragma once

#include "reference/tensor/tensor.h"

namespace shardcheck {

/// No shifted constant makes two floats exactly equal. But if they pass each other between two runs
/// that shift it in opposite ways, some value of it in between does.
class NearTies {
public:
  /// A run that is opposite must follow the one that it is the opposite of.
  void startRun(bool isOpposite);
  /// In an opposite run, gives the outcome of a tie wherever the operands passed each other.
  void onEquality(llvm::ArrayRef<Tensor> operands, Tensor &outcome);

private:
  /// For each comparison of the first run, the signs of its differences.
  std::vector<std::vector<int8_t>> sides;
  /// How far the opposite run has come in them.
  std::optional<size_t> next;
};

} // namespace shardcheck
