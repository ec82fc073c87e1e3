#include "conformance/inputs/hints.h"

#include "conformance/inputs/value_flow.h"
#include "reference/tensor/tensor_attr.h"

using namespace mlir;

namespace shardcheck {
namespace {

void tighten(OperandDomain &hint, const OperandDomain &more) {
  if (hint.bounds.size() == more.bounds.size())
    for (auto [mine, theirs] : llvm::zip(hint.bounds, more.bounds))
      mine = std::min(mine, theirs);
  else if (hint.bounds.empty())
    hint.bounds = more.bounds;
  else if (!more.bounds.empty())
    hint.bounds = {std::min(*llvm::min_element(hint.bounds), *llvm::min_element(more.bounds))};
  hint.nonZero |= more.nonZero;
  hint.positive |= more.positive;
  hint.small |= more.small;
  hint.aboveOne |= more.aboveOne;
  hint.wellConditioned |= more.wellConditioned;
  hint.fanIn = std::max(hint.fanIn, more.fanIn);
}

/// Hands what each op asks of its operands back to the values that those come from.
class HintFinder final : private DomainRequests {
public:
  explicit HintFinder(const Program &program) : dialect(program.dialect()), flow(program) {
    program.module().walk([&](Operation *op) {
      if (const OpSemantics *semantics = dialect.semanticsOf(op); semantics && semantics->domains)
        semantics->domains(op, *this);
    });
    while (!pending.empty())
      handOn(pending.pop_back_val());
  }

  OperandDomain hintOf(Value value) const { return hints.lookup(value); }

private:
  void request(Value value, const OperandDomain &more) override {
    OperandDomain &hint = hints[value];
    OperandDomain before = hint;
    tighten(hint, more);
    if (hint != before)
      pending.push_back(value);
  }

  void handOn(Value value) {
    OperandDomain hint = hints[value];
    for (Value original : flow.originalsOf(value))
      request(original, hint);
    Operation *op = value.getDefiningOp();
    const OpSemantics *semantics = op ? dialect.semanticsOf(op) : nullptr;
    if (!semantics)
      return;
    if (!semantics->has(Trait::MovesElements)) {
      bool isSum = semantics->decision == Decision::Addition;
      bool isSquare = !isSum && op->getNumOperands() > 1 && llvm::all_equal(op->getOperands());
      hint = {.positive = semantics->has(Trait::KeepsPositive) && !isSquare &&
                          (hint.positive || (hint.nonZero && isSum))};
    }
    if (hint != OperandDomain())
      for (Value operand : op->getOperands())
        if (TensorType type = tensorTypeBehind(operand.getType());
            type && dtypeOf(type) == dtypeOf(value.getType()))
          request(operand, hint);
  }

  ArrayRef<int64_t> shapeOf(Value value) override {
    Value ranked = flow.traceUntil(value, [](Value candidate) {
      TensorType type = tensorTypeBehind(candidate.getType());
      return type && type.hasRank();
    });
    return ranked ? tensorTypeBehind(ranked.getType()).getShape() : ArrayRef<int64_t>();
  }

  Tensor constantOf(Value value) override {
    constexpr int64_t longest = 64;
    Value constant = flow.traceUntil(value, [&](Value candidate) {
      Operation *op = candidate.getDefiningOp();
      const OpSemantics *semantics = op ? dialect.semanticsOf(op) : nullptr;
      return semantics && semantics->action == Action::Constant;
    });
    Tensor distinct = constant ? distinctElementsOf(constant.getDefiningOp()) : Tensor();
    if (!distinct || distinct.size() > longest)
      return {};
    auto type = dyn_cast<RankedTensorType>(constant.getType());
    bool isShort = type && type.hasStaticShape() && type.getNumElements() <= longest;
    return distinct.rank() == 0 && isShort
               ? distinct.strided(type.getShape(), Shape(type.getRank(), 0))
               : distinct;
  }

  const DialectSemantics &dialect;
  ValueFlow flow;
  DenseMap<Value, OperandDomain> hints;
  SmallVector<Value> pending;
};

} // namespace

std::vector<InputHint> findInputHints(const Program &program) {
  HintFinder finder(program);
  func::FuncOp entry = program.signature().entry;
  std::vector<InputHint> hints;
  Shape shardCounts;
  for (const Port &port : program.signature().arguments)
    for (int64_t axis = 0; axis < port.placement.rank(); ++axis)
      if (int64_t count = port.placement.numTiles(axis);
          count > 1 && !llvm::is_contained(shardCounts, count))
        shardCounts.push_back(count);
  for (const Port &port : program.signature().arguments) {
    hints.push_back({finder.hintOf(entry.getArgument(port.position)), shardCounts});
    for (const DeviceMesh::Axis &axis : port.placement.mesh().axes())
      if (axis.size > 1)
        hints.back().shardCounts.push_back(axis.size);
  }
  return hints;
}

} // namespace shardcheck
