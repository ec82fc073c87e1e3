#pragma once

#include "conformance/explain/explanation.h"
#include "frontends/explainer.h"

// The parts of an explanation that one stage of a compilation gives.
namespace shardcheck::explain {

/// An op, and how often a run of its program comes to it.
struct ReachedOp {
  mlir::Operation *op;
  const OpSemantics *semantics;
  /// Each branch counts as taken, and a loop of an unknown length as one turn.
  double runs = 0;
  bool isInLoop = false;
  bool isInUncountedLoop = false;
};

/// A module, as its front end sees it.
struct Stage {
  /// Fails on a module that is no program, or whose dialect has no `Explainer`.
  static llvm::Expected<Stage> of(mlir::ModuleOp module);

  /// `f32[8,4]`, with the value's dtype and any shape.
  std::string spellType(mlir::Value value, ShapeRef shape) const;

  const FrontEnd &frontEnd;
  const Explainer &explainer;
  Signature signature;
  DeviceMesh devices;
  /// Those of the entry function first, and callers before their callees. The semantics are null
  /// for an op that cannot be run.
  std::vector<ReachedOp> ops;
};

/// The shape that a value's type declares, and its size. A size that is not static counts as 1.
ShapeRef declaredShape(mlir::Value value);
double bytesOf(mlir::Value value, ShapeRef shape);

/// Adds the arguments, and then the other values of a global stage or the results of a per-device
/// one. With `isLastGlobal`, a value that the stage says nothing of is replicated.
void addValues(Explanation &explanation, const Stage &stage, bool isLastGlobal);

/// Adds the collectives that move data, costliest first.
llvm::Error addCollectives(Explanation &explanation, const Stage &stage);

} // namespace shardcheck::explain
