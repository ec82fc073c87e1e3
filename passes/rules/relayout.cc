#include "ir/annotations.h"
#include "passes/rules/rule_table.h"
#include "shardcheck/ir/dialects.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// Expansion brings the operand into the result's layout, and nothing is left to compute.
void handOn(RuleBuilder &rule) {
  rule.alwaysExpandWith([](LocalOp &local) { return Values{local.operands[0]}; });
}

void relayoutRule(RuleBuilder &rule) {
  rule.passLeading(0, rule.resultRank());
  rule.operandRule(0).informs = true;
  handOn(rule);
  llvm::Expected<Layout> layout = layoutFromAttr(rule.op().attr("layout"));
  if (!layout)
    return rule.fail(llvm::toString(layout.takeError()));
  rule.runOn(layout->mesh());
  if (layout->isEmpty() || !hasRank(rule.resultType()))
    return;
  Layout target = layout->isMaximal() ? withRank(*layout, rule.resultRank()) : *layout;
  if (target.rank() != rule.resultRank() &&
      !isa<tf_type::VariantType>(elementTypeOf(rule.operand(0))))
    return rule.fail("asks for layout (" + target.describe() + "), of rank " +
                     Twine(target.rank()) + ", for a tensor of rank " + Twine(rule.resultRank()));
  rule.want(0, target);
}

/// The result takes the layout of the second operand.
void relayoutLikeRule(RuleBuilder &rule) {
  bool sameRank = rule.operandRank(1) == rule.resultRank();
  for (int64_t axis = 0; axis < rule.resultRank(); ++axis) {
    Axes axes = {in(0, axis), out(axis)};
    if (sameRank)
      axes.push_back(in(1, axis));
    rule.pass(axes);
  }
  rule.operandRule(0).informs = false;
  rule.ignoreElements(1);
  rule.operandRule(1).isAsked = false;
  handOn(rule);
}

} // namespace

void addRelayoutRules(RuleTable &table) {
  table.add({"Relayout", "CopyToMesh"}, relayoutRule);
  table.add({"RelayoutLike", "CopyToMeshGrad"}, relayoutLikeRule);
}

} // namespace shardcheck::passes
