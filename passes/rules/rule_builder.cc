#include "passes/rules/rule_builder.h"

#include "passes/rules/local_op.h"
#include "passes/support/constants.h"

#include <numeric>

using namespace mlir;

namespace shardcheck::passes {
namespace {

TensorRule neededWhole(Type type) {
  TensorRule tensor{.type = type, .shape = shapeOf(type)};
  tensor.factors.assign(tensor.shape.size(), wholeAxis);
  return tensor;
}

} // namespace

RuleBuilder::RuleBuilder(TfOp op) : theOp(op) {
  llvm::append_range(rule.operands, llvm::map_range(op->getOperandTypes(), neededWhole));
  llvm::append_range(rule.results, llvm::map_range(op->getResultTypes(), neededWhole));
}

ShardingRule RuleBuilder::take() && {
  return isIllTyped && rule.error.empty() ? RuleBuilder(theOp).rule : std::move(rule);
}

ArrayRef<int64_t> RuleBuilder::operandShape(size_t index) const {
  return index < numOperands() ? rule.operands[index].shape : ArrayRef<int64_t>();
}

ArrayRef<int64_t> RuleBuilder::resultShape(size_t index) const {
  return index < numResults() ? rule.results[index].shape : ArrayRef<int64_t>();
}

std::optional<size_t> RuleBuilder::position(Axis axis) const {
  int64_t rank = std::ssize(shapeWith(axis));
  if (axis.axis < -rank || axis.axis >= rank)
    return std::nullopt;
  return axis.axis < 0 ? axis.axis + rank : axis.axis;
}

int64_t RuleBuilder::size(Axis axis) const {
  std::optional<size_t> index = position(axis);
  if (!index)
    return ShapedType::kDynamic;
  return shapeWith(axis)[*index];
}

bool RuleBuilder::isStatic() const {
  return llvm::all_of(llvm::concat<const TensorRule>(rule.operands, rule.results),
                      [](const TensorRule &tensor) { return hasStaticShape(tensor.type); });
}

std::optional<Shape> RuleBuilder::constantAxes(size_t index, int64_t rank) const {
  return passes::constantAxes(operand(index), rank);
}

std::optional<int64_t> RuleBuilder::constantAxis(size_t index, int64_t rank) const {
  std::optional<Shape> axes = constantAxes(index, rank);
  return axes && axes->size() == 1 ? std::optional(axes->front()) : std::nullopt;
}

FactorId RuleBuilder::addFactor(Factor factor, ArrayRef<Axis> axes) {
  auto id = static_cast<FactorId>(rule.factors.size());
  bool hasEmptyAxis = false;
  for (Axis axis : axes) {
    std::optional<size_t> index = position(axis);
    if (!index) {
      isIllTyped = true;
      continue;
    }
    TensorRule &tensor = axis.ofResult ? rule.results[axis.tensor] : rule.operands[axis.tensor];
    isIllTyped |= tensor.factors[*index] != wholeAxis || llvm::is_contained(tensor.factors, id);
    tensor.factors[*index] = id;
    tensor.informs = true;
    if (axis.ofResult)
      factor.result = axis.tensor;
    int64_t length = size(axis);
    hasEmptyAxis |= length == 0;
    factor.granule = std::gcd(factor.granule, ShapedType::isStatic(length) ? length : 1);
  }
  if (hasEmptyAxis && (factor.granule != 0 || factor.kind != Factor::Kind::PassThrough))
    factor.granule = 1;
  rule.factors.push_back(factor);
  return id;
}

FactorId RuleBuilder::pass(ArrayRef<Axis> axes) { return addFactor({}, axes); }

FactorId RuleBuilder::reduce(ArrayRef<Axis> axes, Combiner combiner) {
  return addFactor({.kind = Factor::Kind::Reduced, .combiner = combiner}, axes);
}

FactorId RuleBuilder::exchange(ArrayRef<Axis> axes) {
  return addFactor({.kind = Factor::Kind::Exchanged}, axes);
}

void RuleBuilder::passIfEqual(ArrayRef<Axis> axes) {
  if (llvm::all_equal(llvm::map_range(axes, [&](Axis axis) { return size(axis); })))
    pass(axes);
}

void RuleBuilder::broadcast(ArrayRef<size_t> operands, int64_t skipped) {
  onConflict(OnConflict::Broadcast);
  for (size_t index : operands) {
    rule.operands[index].informs = true;
    isIllTyped |= !hasRank(rule.operands[index].type) || operandRank(index) > resultRank();
  }
  for (int64_t axis = -resultRank(); axis < -skipped; ++axis) {
    Axes axes = {out(axis)};
    for (size_t index : operands)
      if (-axis <= operandRank(index) && (size(in(index, axis)) != 1 || size(out(axis)) == 1))
        axes.push_back(in(index, axis));
    pass(axes);
  }
}

void RuleBuilder::passLeading(size_t operand, int64_t count) {
  for (int64_t axis = 0; axis < count; ++axis) {
    Axes axes = {in(operand, axis)};
    for (size_t result = 0; result < numResults(); ++result)
      axes.push_back(out(axis, result));
    pass(axes);
  }
}

void RuleBuilder::generate(size_t result) {
  for (int64_t axis = 0; axis < resultRank(result); ++axis)
    pass(out(axis, result));
}

void RuleBuilder::want(size_t result, const Layout &layout, bool fixed) {
  for (auto [id, spec] : llvm::zip(rule.results[result].factors, layout.specs())) {
    if (id == wholeAxis || spec.isMatch() || spec.isAny())
      continue;
    factor(id).wanted = spec;
    factor(id).priority = 1;
    factor(id).isFixed = fixed;
  }
}

void RuleBuilder::ignoreElements(size_t operand) {
  TensorRule &tensor = rule.operands[operand];
  tensor.isRead = false;
  tensor.isAsked = tensor.informs;
}

void RuleBuilder::resultShapeIsOperand(size_t operand) {
  expandWith([operand](LocalOp &local) {
    local.useResultShapeAs(operand);
    return local.build();
  });
}

void RuleBuilder::assumeResultShape(size_t result, ArrayRef<int64_t> shape) {
  rule.results[result] = neededWhole(withShape(rule.results[result].type, shape));
}

void RuleBuilder::alwaysExpandWith(std::function<Values(LocalOp &)> expand) {
  rule.expand = std::move(expand);
  rule.expandsAlways = true;
}

} // namespace shardcheck::passes
