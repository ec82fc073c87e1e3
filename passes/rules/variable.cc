#include "passes/rules/indexing.h"
#include "passes/rules/rule_table.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

void handleRule(RuleBuilder &rule) { rule.generate(); }

void readRule(RuleBuilder &rule) {
  rule.operandRule(0).informs = true;
  rule.passLeading(0, rule.operandRank(0));
}

Values assignOtherShape(LocalOp &local) {
  if (!local.operandLayouts[0].isReplicated())
    local.emit.fail() << "a sharded variable cannot be given a value of another shape";
  return local.build();
}

void assignRule(RuleBuilder &rule) {
  // A handle whose type does not say what it holds takes any value as it is.
  if (!hasRank(rule.operand(0).getType())) {
    for (int64_t axis = 0; axis < rule.operandRank(1); ++axis)
      rule.pass(in(1, axis));
    return rule.ignoreElements(0);
  }
  if (hasRank(rule.operand(1).getType()) &&
      failed(verifyCompatibleShape(rule.operandShape(0), rule.operandShape(1)))) {
    rule.ignoreElements(0);
    return rule.alwaysExpandWith(assignOtherShape);
  }
  for (int64_t axis = 0; axis < rule.operandRank(0); ++axis)
    rule.pass({in(0, axis), in(1, axis)});
}

void handleOnlyRule(RuleBuilder &rule) { rule.ignoreElements(0); }

void resourceGatherRule(RuleBuilder &rule) {
  int64_t batchRank = rule.op().intAttr("batch_dims");
  gatherAlong(rule, batchRank, batchRank);
}

Values scatterIntoShardedRows(LocalOp &local) {
  Emitter &emit = local.emit;
  Value handle = local.operands[0];
  Value indices = local.operands[1];
  Value updates = local.operands[2];
  Value rows = emit.value("tf.ReadVariableOp",
                          RankedTensorType::get(shapeOf(handle), elementTypeOf(handle)), handle);
  Shape listShape(shapeOf(rows));
  listShape[0] = ShapedType::getNumElements(shapeOf(indices));
  updates = rankOf(updates) > 0 ? emit.reshape(updates, listShape)
                                : emit.value("tf.Fill", withShape(updates.getType(), listShape),
                                             {emit.ints(listShape), updates});
  StringRef name =
      local.op.is("tf.ResourceScatterAdd") ? "tf.TensorScatterAdd" : "tf.TensorScatterUpdate";
  Value updated = scatterIntoShard(local, name, rows, local.operandLayouts[0],
                                   emit.reshape(indices, {listShape[0], 1}), updates);
  emit.op("tf.AssignVariableOp", {}, {handle, updated});
  return {};
}

void resourceScatterRule(RuleBuilder &rule) {
  if (!rule.isStatic())
    return;
  FactorId rows = rule.pass(in(0, 0));
  bool hasOneUpdate = rule.operandRank(2) == 0;
  for (int64_t axis = 1 - rule.operandRank(0); axis < 0; ++axis)
    rule.pass(hasOneUpdate ? Axes{in(0, axis)} : Axes{in(0, axis), in(2, axis)});
  rule.expandWith([=](LocalOp &local) {
    return local.isSharded(rows) ? scatterIntoShardedRows(local) : local.build();
  });
}

} // namespace

void addVariableRules(RuleTable &table) {
  table.add({"VarHandleOp"}, handleRule);
  table.add({"ReadVariableOp"}, readRule);
  table.add({"AssignVariableOp", "AssignAddVariableOp", "AssignSubVariableOp"}, assignRule);
  table.add({"DestroyResourceOp", "DisableCopyOnRead", "VarIsInitializedOp"}, handleOnlyRule);
  table.add({"ResourceGather"}, resourceGatherRule);
  table.add({"ResourceScatterAdd", "ResourceScatterUpdate"}, resourceScatterRule);
}

} // namespace shardcheck::passes
