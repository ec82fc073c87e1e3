#pragma once

#include "reference/interpreter/interpreter.h"

#include "llvm/ADT/DenseSet.h"

namespace shardcheck {

/// The float elements of a program's constants, as the bits of their magnitudes.
using ConstantSet = llvm::DenseSet<uint64_t>;
ConstantSet floatConstantsOf(mlir::ModuleOp module);
/// Floats that go through bitcasts are rounded to their dtype even in a wide run.
int64_t countBitcasts(mlir::ModuleOp module);

/// Moves values at random by a little more than another correct way of computing them could. How
/// far the outputs then move is the tolerance for comparing them. A nudge depends only on the
/// seed, the op and the value, so replicas stay equal.
class Nudger final : public Observer {
public:
  struct Options {
    Precision precision;
    uint64_t seed;
    /// Also nudge what a pass may have computed from constants, or what may no longer go through a
    /// bitcast, at its declared dtype.
    bool foldable = false;
    /// If set, nudge nothing but what a pass may have made: the constants that are not in this set,
    /// and the results of bitcasts.
    const ConstantSet *originalConstants = nullptr;
    /// Also try what another order of terms may give but no nudge does; see `edges.h`.
    bool triesEdges = false;
  };
  explicit Nudger(const Options &options) : options(options) {}

  /// The relative size of a nudge in a wide run.
  static constexpr double wideAmplitude = 0x1p-44;

  void beforeOp(const Site &site, llvm::MutableArrayRef<Tensor> operands) override;
  void afterOp(const Site &site, llvm::ArrayRef<Tensor> operands,
               llvm::MutableArrayRef<Tensor> results) override;
  void onRead(const Site &site, int64_t variable, Tensor &value) override;
  void onWrite(const Site &site, int64_t variable, Tensor &value) override;

  /// The largest relative nudge so far.
  double largestAmplitude() const { return largest; }

private:
  double amplitudeFor(DType dtype) const;
  bool isConstant(const Tensor &tensor) const;
  bool isComputedExactly(Rounding rounding, llvm::ArrayRef<Tensor> operands) const;
  void nudgeTerm(const Site &site, Tensor &term, uint64_t which);
  void nudgeResult(const Site &site, llvm::ArrayRef<Tensor> operands, Tensor &result);
  void nudgeNewConstant(const Site &site, Tensor &constant);
  void tryEdges(const Site &site, llvm::ArrayRef<Tensor> operands,
                llvm::MutableArrayRef<Tensor> results);
  /// Replaces each real number by `change(value, bits)`.
  template <typename Change>
  void changeEach(const Site &site, Tensor &tensor, uint64_t salt, bool byPosition, Change change);
  double moved(double value, double amplitude, uint64_t bits);

  Options options;
  double largest = 0;
  llvm::DenseMap<mlir::Operation *, uint64_t> opNumbers;
  /// Values that depend on constants alone, by their elements' address, which they keep in use.
  llvm::DenseMap<const void *, Tensor> constants;
  /// About the op that is running.
  bool hasConstantOperands = false;
  bool hasExactTerms = false;
};

} // namespace shardcheck
