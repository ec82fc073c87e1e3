#pragma once

#include "conformance/prove/solver.h"

#include "mlir/IR/Operation.h"

namespace shardcheck::proving {

/// A step of the first program: at each index of `shape`, `computation` gives `value`.
struct KnownStep {
  /// A function or a fold.
  Term computation;
  Shape shape;
  Term value;
  mlir::Operation *op;
};

/// A way in which a computation of the second program may be that step.
struct Match {
  /// Into the step's shape.
  Terms index;
  /// It is, wherever that index lies inside, if all these hold.
  llvm::SmallVector<Claim, 3> claims;
};

/// The number of terms of a fold, and 1 for anything else.
Integer numTermsOf(Term computation);

/// Offers guesses until one is accepted. `shape` is that of the tensor which the computation is
/// for. `likelyIndex` gives one more guess, if the others fail.
bool tryMatches(const KnownStep &step, Term computation, ShapeRef shape,
                llvm::function_ref<std::optional<Terms>()> likelyIndex,
                llvm::function_ref<bool(Match)> accept);

} // namespace shardcheck::proving
