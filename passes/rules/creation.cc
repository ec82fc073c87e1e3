#include "passes/rules/rule_table.h"
#include "passes/support/constants.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// Each device makes its piece of a constant whose elements are all alike, and cuts up any other.
void constantRule(RuleBuilder &rule) {
  DenseElementsAttr elements = constantOf(rule.op()->getResult(0));
  if (!elements || !elements.isSplat() || elements.getType() != rule.op()->getResult(0).getType())
    return;
  rule.generate();
  rule.expandWith([elements](LocalOp &local) {
    auto type = cast<ShapedType>(local.resultTypes[0]);
    DenseElementsAttr piece =
        isa<DenseStringElementsAttr>(elements)
            ? DenseStringElementsAttr::get(type, elements.getSplatValue<StringRef>())
            : DenseElementsAttr(elements).resizeSplat(type);
    local.setAttribute("value", piece);
    return local.build();
  });
}

void fillRule(RuleBuilder &rule) {
  rule.generate();
  rule.resultShapeIsOperand(0);
}

} // namespace

void addCreationRules(RuleTable &table) {
  table.add({"Const"}, constantRule);
  table.add({"Fill"}, fillRule);
  table.add({"OnesLike", "ZerosLike"}, elementwiseRule);
  table.add({"Range"}, smallOperandsRule);
}

} // namespace shardcheck::passes
