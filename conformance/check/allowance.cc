#include "conformance/check/allowance.h"

#include "conformance/check/trial.h"

namespace shardcheck {
namespace {

/// A script's own cost is the start of its framework, and then a compilation that grows with the
/// number of ops. Eager ops share one start among many, and so get next to none of it.
double usualAllowance(const Program &reference) {
  constexpr double effortOfStart = 1.5e9;
  constexpr double opsOfModel = 40;
  constexpr double effortOfOp = 1.25e6;
  double numOps = 0;
  reference.module().walk([&](mlir::Operation *) { ++numOps; });
  return (effortOfStart * std::pow(std::min(numOps / opsOfModel, 1.0), 2)) + (effortOfOp * numOps);
}

} // namespace

Allowance::Allowance(const Program &reference, double share)
    : end(effortSoFar() + (share * usualAllowance(reference))) {}

int Allowance::trialsLeft(double effortOfTrial) const {
  return static_cast<int>(
      std::clamp<double>((end - effortSoFar()) / std::max(effortOfTrial, 1.0), 0, INT_MAX));
}

} // namespace shardcheck
