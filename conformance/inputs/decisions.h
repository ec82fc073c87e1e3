#pragma once

#include "reference/interpreter/interpreter.h"

#include "llvm/ADT/MapVector.h"

namespace shardcheck {

/// The decisions that inputs are steered to take both ways, the most urgent first.
enum class DecisionKind : uint8_t {
  Branch,
  Loop,
  Selection,
  Clamp,
  /// Whether a term is large enough to show beside the others of its sum.
  Term,
  Tie,
  Finiteness,
  Equality,
  /// Its ways are below, above, and equal, which tells `<` from `<=`.
  Order,
};

/// One way that a decision can go, and how near a run came: it went so if `gap` has the sign of
/// `side`. The gap changes smoothly with the inputs where it can, so that they can be solved for.
struct Way {
  int side = 1;
  double gap = NAN;

  bool isTaken() const { return side == 0 ? gap == 0 : gap * side > 0; }
  /// Lower is nearer, or further beyond.
  double shortfall() const {
    return std::isnan(gap) ? HUGE_VAL : side == 0 ? std::fabs(gap) : -side * gap;
  }
};

/// The ways of a branch, a loop or a select are its alternatives in order, "true" first.
struct OpDecisions {
  DecisionKind kind = DecisionKind::Branch;
  /// Empty in a global program.
  DeviceMesh mesh;
  llvm::SmallVector<Way, 3> ways;
};

/// What the ops of a run decided, on all devices together.
using Decisions = llvm::MapVector<mlir::Operation *, OpDecisions>;

/// For some branches, loops and selects, the way that they must go whatever their predicates say.
using Forcing = std::map<mlir::Operation *, int64_t>;

class DecisionRecorder final : public DecisionWatcher {
public:
  DecisionRecorder(const Forcing &forcing, bool records) : forcing(forcing), records(records) {}

  void onDecision(const Site &site, llvm::MutableArrayRef<Tensor> operands) override;
  void onUpdate(const Site &site, const Tensor &before, const Tensor &after) override;
  int64_t onBranch(const Site &site, int64_t chosen, int64_t numBranches) override;
  bool onLoop(const Site &site, bool enters) override;

  Decisions decisions;

private:
  void record(const Site &site, DecisionKind kind, llvm::ArrayRef<Way> ways);
  int64_t choose(const Site &site, DecisionKind kind, int64_t chosen, int64_t count);
  void select(const Site &site, Tensor &predicate);

  const Forcing &forcing;
  bool records;
};

} // namespace shardcheck
