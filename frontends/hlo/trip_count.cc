#include "frontends/hlo/trip_count.h"

#include "frontends/hlo/semantics.h"

#include "llvm/Support/CheckedArithmetic.h"

namespace shardcheck::hlo {
namespace {

/// An integer that is a constant, plus perhaps one of the values that a loop carries.
struct CountTerm {
  std::optional<unsigned> carried;
  int64_t constant = 0;
};

/// A value, and the calls and fusions that were entered to get to it.
struct TracedValue {
  mlir::Value value;
  llvm::SmallVector<Op, 2> callers;

  TracedValue operand(unsigned position) const {
    return {value.getDefiningOp()->getOperand(position), callers};
  }
};

/// Follows a counter through the ops that late stages wrap it in.
class CounterReader {
public:
  /// The first value on the way back that is no mere copy.
  TracedValue origin(TracedValue traced) {
    for (; stepsLeft > 0; --stepsLeft) {
      Op op = traced.value.getDefiningOp();
      if (!op && !traced.callers.empty()) {
        unsigned position = mlir::cast<mlir::BlockArgument>(traced.value).getArgNumber();
        traced.value = traced.callers.pop_back_val()->getOperand(position);
        continue;
      }
      if (!op)
        break;
      unsigned position = mlir::cast<mlir::OpResult>(traced.value).getResultNumber();
      const OpSemantics *semantics = findSemantics(op);
      if (semantics && semantics->action == Action::Call) {
        traced.callers.push_back(op);
        traced.value = op.computation(op.opcode() == "call" ? "to_apply" : "calls")
                           .front()
                           .back()
                           .getOperand(position);
      } else if (semantics && semantics->has(Trait::Copies) && position < op->getNumOperands() &&
                 op->getOperand(position).getType() == traced.value.getType()) {
        traced.value = op->getOperand(position);
      } else {
        break;
      }
    }
    return traced;
  }

  std::optional<CountTerm> termOf(const TracedValue &start) {
    TracedValue traced = origin(start);
    auto type = mlir::cast<mlir::RankedTensorType>(traced.value.getType());
    if (--stepsLeft <= 0 || type.getRank() != 0 || !type.getElementType().isInteger())
      return std::nullopt;
    if (auto argument = mlir::dyn_cast<mlir::BlockArgument>(traced.value))
      return CountTerm{argument.getArgNumber()};
    Op op = traced.value.getDefiningOp();
    if (auto value = op->getAttrOfType<mlir::DenseIntElementsAttr>("value"))
      return CountTerm{std::nullopt, type.getElementType().isUnsignedInteger()
                                         ? static_cast<int64_t>((*value.begin()).getZExtValue())
                                         : (*value.begin()).getSExtValue()};
    bool subtracts = op.opcode() == "subtract";
    if (op.opcode() != "add" && !subtracts)
      return std::nullopt;
    std::optional<CountTerm> a = termOf(traced.operand(0));
    std::optional<CountTerm> b = termOf(traced.operand(1));
    if (!a || !b || (b->carried && (a->carried || subtracts)))
      return std::nullopt;
    std::optional<int64_t> sum = subtracts ? llvm::checkedSub(a->constant, b->constant)
                                           : llvm::checkedAdd(a->constant, b->constant);
    return sum ? std::optional(CountTerm{a->carried ? a->carried : b->carried, *sum})
               : std::nullopt;
  }

private:
  /// Bounds the work, and the depth of the recursion.
  int stepsLeft = 500;
};

/// An integer that starts at a constant, and grows by another in each turn of a loop.
struct Progression {
  llvm::APInt start;
  llvm::APInt step;
};

std::optional<Progression> progressionOf(const TracedValue &value, Op loop) {
  // Wide enough for sums and differences of a few 64-bit numbers.
  auto wide = [](int64_t number) { return llvm::APInt(128, number, /*isSigned=*/true); };
  CounterReader reader;
  std::optional<CountTerm> term = reader.termOf(value);
  if (!term)
    return std::nullopt;
  if (!term->carried)
    return Progression{wide(term->constant), wide(0)};
  auto first = reader.termOf({loop->getOperand(*term->carried)});
  auto next = reader.termOf({loop.computation("body").front().back().getOperand(*term->carried)});
  if (!first || first->carried || !next || next->carried != term->carried)
    return std::nullopt;
  return Progression{wide(first->constant) + wide(term->constant), wide(next->constant)};
}

} // namespace

std::optional<int64_t> countTrips(Op loop) {
  TracedValue test =
      CounterReader().origin({loop.computation("condition").front().back().getOperand(0)});
  Op compare = test.value.getDefiningOp();
  if (compare.opcode() != "compare")
    return std::nullopt;
  llvm::StringRef direction = compare.word("direction");
  bool countsDown = direction == "GT" || direction == "GE";
  std::optional<Progression> low = progressionOf(test.operand(countsDown ? 1 : 0), loop);
  std::optional<Progression> high = progressionOf(test.operand(countsDown ? 0 : 1), loop);
  if (!low || !high || direction == "EQ" || direction == "NE")
    return std::nullopt;
  llvm::APInt gap = high->start - low->start + (direction == "LE" || direction == "GE" ? 1 : 0);
  llvm::APInt closing = low->step - high->step;
  if (!gap.isStrictlyPositive())
    return 0;
  if (!closing.isStrictlyPositive())
    return std::nullopt;
  return (gap + closing - 1).sdiv(closing).trySExtValue();
}

} // namespace shardcheck::hlo
