#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace shardcheck {

/// A program without the places where plain TensorFlow may differ from a right reference. If the
/// two agree on this, and not on the original, then one of those places is why.
struct Restatement {
  /// The original, with what the definition leaves open settled.
  mlir::OwningOpRef<mlir::ModuleOp> forReference;
  /// The same function as that, which avoids the known faults of TensorFlow's kernels.
  mlir::OwningOpRef<mlir::ModuleOp> forTensorFlow;
  /// Which places it had, in words.
  std::string reason;
};

/// Absent if the program has no such place.
std::optional<Restatement> restate(mlir::ModuleOp module);

} // namespace shardcheck
