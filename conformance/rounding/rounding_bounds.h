#pragma once

#include "conformance/check/trial.h"

namespace shardcheck {

/// How far runs that round in other ways have moved each element of a program's outputs.
class RoundingBounds {
public:
  /// The run that the others are measured from.
  explicit RoundingBounds(const RunResult &plain);

  void add(const RunResult &other);

  /// Infinite if an element that is no float changed, or if a float ceased to be finite.
  double at(const std::string &output, int64_t position) const;
  /// Of the elements of an output that moved a finite way: the largest move, and the median one.
  double largest(const std::string &output) const;
  double typical(const std::string &output) const;
  /// Whether rounding decides if the program fails, or what shapes its outputs have.
  bool isUnstable() const { return unstable; }

private:
  struct Moves {
    std::vector<double> ofElements;
    double largest = 0;
    double typical = 0;
  };
  /// Absent if the run failed.
  std::optional<NamedTensors> plain;
  std::map<std::string, Moves> moves;
  bool unstable = false;
};

} // namespace shardcheck
