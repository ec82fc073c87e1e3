#pragma once

#include "conformance/inputs/decisions.h"
#include "conformance/inputs/draw.h"
#include "conformance/inputs/value_flow.h"

#include "llvm/Support/JSON.h"

#include <deque>

namespace shardcheck {

/// One way of one decision, in either program, and how near the trials have come to it.
struct Goal {
  mlir::Operation *op;
  int64_t way;
  DecisionKind kind;
  DeviceMesh mesh;
  bool isInSubject;
  /// The nearest so far, and the draw that gave it.
  Way best;
  size_t bestDraw = 0;
  /// In the latest trial. Its gap is NaN if that did not run the op.
  Way latest;
  int timesTaken = 0;
  int timesTakenPlainly = 0;
  /// Taken, but only where some predicate was overruled.
  bool wasForced = false;
  int attempts = 0;
  /// A hash of the ways that its op went in each trial, which is the same for its counterpart in
  /// the other program.
  uint64_t history = 0;

  bool isReached() const { return timesTaken > 0; }
  /// Whether this way leads to code, or to an operand, that no other way checks.
  bool opensCode() const {
    return kind == DecisionKind::Loop ? way == 0 : kind <= DecisionKind::Selection;
  }
};

/// What the trials of two programs have reached.
class Coverage {
public:
  /// The arguments of these names were folded into either program.
  Coverage(const Program &reference, const Program &subject, std::vector<std::string> folded);

  void add(const InputDraw &draw, const Decisions &ofReference, const Decisions &ofSubject,
           bool wasForced);

  /// In the order in which runs first met them. Adding a trial moves none.
  std::deque<Goal> goals;
  /// The draws that the reference took.
  std::vector<InputDraw> draws;

  /// The trials so far were the plain ones.
  void endPlainTrials();
  int numPlainTrials = 0;

  ValueFlow &flowOf(bool subject);
  /// Whether any inputs could make a difference to it.
  bool dependsOnInputs(const Goal &goal);

  /// The numbers of `predicates`, of those that went `both_ways` and of those that were `forced`;
  /// and `not_reached`, which lists the ops of the others.
  llvm::json::Object toJson();
  /// `branch 1 of OP at train.py:7`, of a goal that opens code.
  static std::string describe(const Goal &goal);

private:
  /// For each predicate that the inputs decide, a way that was never taken; null if there is none.
  std::vector<const Goal *> gaps();

  std::array<const Program *, 2> programs;
  std::vector<std::string> folded;
  std::array<std::optional<ValueFlow>, 2> flows;
  /// Where an op's goals start.
  llvm::DenseMap<mlir::Operation *, size_t> firstGoals;
  uint64_t numTrials = 0;
};

/// `3 of 4 predicates went both ways`; empty if there are none.
std::string summaryOf(const llvm::json::Object &coverage);

} // namespace shardcheck
