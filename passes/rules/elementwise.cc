#include "passes/rules/rule_table.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

void biasAddRule(RuleBuilder &rule) {
  int64_t rank = rule.resultRank();
  int64_t channels = rule.op().stringAttr("data_format") == "NCHW" ? 1 : rank - 1;
  rule.onConflict(OnConflict::FollowFirst);
  for (int64_t axis = 0; axis < rank; ++axis)
    rule.pass(axis == channels ? Axes{in(0, axis), in(1, 0), out(axis)}
                               : Axes{in(0, axis), out(axis)});
  nameMatrixFormatNhwc(rule);
}

/// A vector as condition picks whole rows.
void selectRule(RuleBuilder &rule) {
  if (rule.operandRank(0) != 1)
    return elementwiseRule(rule);
  rule.onConflict(OnConflict::Broadcast);
  rule.pass({in(0, 0), in(1, 0), in(2, 0), out(0)});
  for (int64_t axis = 1; axis < rule.resultRank(); ++axis)
    rule.pass({in(1, axis), in(2, axis), out(axis)});
}

void identityNRule(RuleBuilder &rule) {
  if (rule.numOperands() != rule.numResults())
    return;
  rule.separateResults();
  for (size_t index = 0; index < rule.numResults(); ++index)
    for (int64_t axis = 0; axis < rule.resultRank(index); ++axis)
      rule.pass({in(index, axis), out(axis, index)});
}

void ensureShapeRule(RuleBuilder &rule) {
  elementwiseRule(rule);
  rule.alwaysExpandWith([](LocalOp &local) {
    local.setAttribute("shape", shapeAttrOf(local.resultTypes[0]));
    return local.build();
  });
}

} // namespace

void addElementwiseRules(RuleTable &table) {
  table.addFamily("elementwise", elementwiseRule);
  table.add({"BiasAdd"}, biasAddRule);
  table.add({"Select"}, selectRule);
  table.add({"IdentityN"}, identityNRule);
  table.add({"EnsureShape"}, ensureShapeRule);
}

void nameMatrixFormatNhwc(RuleBuilder &rule) {
  if (rule.operandRank(0) != 2 || rule.op().stringAttr("data_format") != "NCHW")
    return;
  rule.alwaysExpandWith([](LocalOp &local) {
    local.setAttribute("data_format", local.emit.builder().getStringAttr("NHWC"));
    return local.build();
  });
}

void elementwiseRule(RuleBuilder &rule) {
  rule.broadcast(llvm::to_vector(llvm::seq(rule.numOperands())));
}

} // namespace shardcheck::passes
