#pragma once

#include "reference/interpreter/dialect_semantics.h"

#include <deque>

namespace shardcheck {

/// The position of a value in its function's frame.
using Slot = uint32_t;

/// What running a step may do, which decides where its order can matter.
struct StepEffects {
  bool waits = false;
  bool reads = false;
  bool writes = false;

  bool any() const { return waits || reads || writes; }
};

struct Body;

struct Step {
  mlir::Operation *op = nullptr;
  /// Null if the op cannot be run, and then neither can the program.
  const OpSemantics *semantics = nullptr;
  StepEffects effects;
  /// Without control tokens, like `numResults`.
  llvm::SmallVector<Slot, 3> operands;
  Slot firstResult = 0;
  unsigned numResults = 0;
  /// Values of this block that no later step needs.
  llvm::SmallVector<Slot, 2> lastUses;
  /// Regions or callees: the branches, or a loop's condition and then its body.
  llvm::SmallVector<const Body *, 0> bodies;
  /// Of a call: how many earlier calls in its block have the same callee.
  unsigned earlierCalls = 0;
  /// If not empty, only this mesh's devices run the step.
  DeviceMesh mesh;
  /// If not 0, the step is marked to run once for each of so many replicas.
  int64_t replicas = 0;
  /// The values from outside that a marked step or its regions use: those that may differ between
  /// its replicas, and those that they share.
  llvm::SmallVector<Slot, 0> replicaUses;
  llvm::SmallVector<Slot, 0> sharedUses;
  /// A constant's value, once it has been needed.
  mutable Tensor constant;
  /// What stands for the op in a `ValueStore`, once it has been needed.
  mutable std::optional<uint64_t> key;
  /// The dtype and the shape of the last first result that fitted the declared type.
  mutable std::optional<std::pair<DType, PackedShape>> fitting;

  Action action() const { return semantics->action; }
};

/// Which steps of a block must wait for which; any other order is legal.
struct StepGraph {
  std::vector<llvm::SmallVector<unsigned, 2>> successors;
  std::vector<llvm::SmallVector<unsigned, 2>> predecessors;
};

/// A function's body or a region, ready to run.
struct Body {
  llvm::SmallVector<Slot> arguments;
  std::vector<Step> steps;
  llvm::SmallVector<Slot> yields;
  /// Values of this block that live until it ends.
  llvm::SmallVector<Slot> liveAtEnd;
  /// A function has a frame of its own; a region uses its function's.
  std::optional<unsigned> frameSize;
  /// Absent if the steps run in order.
  std::optional<StepGraph> graph;
  StepEffects effects;
};

/// A program in the form that the interpreter runs. It refers to the module's ops.
struct Plan {
  const DialectSemantics &dialect;
  std::deque<Body> bodies;
  const Body *entry = nullptr;
  /// The first op of each name that cannot be run, or that has a value which cannot be rounded.
  std::vector<mlir::Operation *> unsupported;
  /// The type of that value, if the first of them is there for one.
  mlir::Type unsupportedType;
  bool hasRandomOps = false;
  bool hasOuterEffects = false;
  /// Some argument, result, variable or list item is a float of fewer than 64 bits.
  bool hasNarrowFloats = false;
};

/// Plans the entry function and all that it calls. In a global program one device stands for all
/// meshes. The error gives the cause and its place.
llvm::Expected<std::unique_ptr<Plan>> makePlan(const Signature &signature,
                                               const DialectSemantics &dialect);

} // namespace shardcheck
