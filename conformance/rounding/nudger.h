#pragma once

#include "reference/interpreter/interpreter.h"

namespace shardcheck {

/// Adds rounding errors of a chosen size, at random, to the results of each op that rounds, and to
/// the terms that a compiler could take in another order. How far the outputs then move is their
/// rounding noise. Replicas get the same errors, and so stay equal.
class Nudger final : public Observer {
public:
  /// Each error is between one and two times `relative`, plus as many `epsilons` of the dtype.
  /// Floats of 16 bits are computed in f32, and so get one rounding at most.
  struct Size {
    double relative = 0;
    double epsilons = 0;
  };
  /// With a seed of 0 all errors go the same way, so that those of a sum's terms cannot cancel.
  Nudger(Size size, uint64_t seed) : size(size), seed(seed) {}

  bool treatsReplicasAlike() const override { return true; }
  void beforeOp(const Site &site, llvm::MutableArrayRef<Tensor> operands) override;
  void afterOp(const Site &site, llvm::ArrayRef<Tensor> operands,
               llvm::MutableArrayRef<Tensor> results) override;
  void onRead(const Site &site, int64_t variable, Tensor &value) override;
  void onWrite(const Site &site, int64_t variable, Tensor &value) override;

private:
  void nudge(const Site &site, Tensor &tensor, uint64_t role, double leastSize = 0);

  Size size;
  uint64_t seed;
  llvm::DenseMap<mlir::Operation *, uint64_t> opNumbers;
};

} // namespace shardcheck
