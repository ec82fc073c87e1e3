#pragma once

#include "reference/npz.h"

namespace shardcheck {

/// How far apart two elements are: 0 if they are equal (NaN equals NaN, and -0 equals +0), and
/// infinite if they differ and are not both finite numbers.
double distance(const Tensor &a, int64_t inA, const Tensor &b, int64_t inB);

/// How far nudged runs have moved each element of each output.
class Spread {
public:
  /// `nudged` is null if that run failed. `amplitude` is the largest relative nudge in it.
  void add(const NamedTensors &plain, const NamedTensors *nudged, double amplitude);
  void merge(const Spread &other);

  enum class Judgement : uint8_t {
    /// Within what rounding explains.
    Rounding,
    /// Explained only because a nudge made the element jump: the trial is on a discontinuity.
    Jump,
    Unexplained,
  };
  /// Judges a difference at a row-major position of an output.
  Judgement judge(const std::string &output, int64_t position, double difference) const;
  /// Whether some run failed, or gave the output another shape.
  bool changesShape(const std::string &output) const;

  int runs = 0;

private:
  struct OfOutput {
    std::vector<double> moves;
    /// No element counts as having moved less.
    double typicalMove = 0;
    double largestValue = 0;
    bool changesShape = false;
  };
  std::map<std::string, OfOutput> outputs;
  double amplitude = 0;
};

} // namespace shardcheck
