#include "ir/annotations.h"
#include "passes/rules/rule_table.h"
#include "passes/support/pins.h"
#include "passes/support/sparse_inputs.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// The layout that a sparse argument had, as opposed to one that propagation chose for its users.
llvm::Expected<Layout> layoutOfSparseArgument(Value dense) {
  if (TfOp pin = pinOf(dense); pin && pin->hasAttr(annotation::fromArgIndex))
    return pinnedLayout(pin);
  return readRecordedLayout(dense);
}

/// The components of a sparse argument describe the device's own shard, and any others the whole.
void sparseToDenseRule(RuleBuilder &rule) {
  Value indices = rule.operand(0);
  while (isPin(indices.getDefiningOp()))
    indices = indices.getDefiningOp()->getOperand(0);
  if (!isSparseIndices(indices))
    return gatheringRule(rule);
  llvm::Expected<Layout> layout = layoutOfSparseArgument(rule.op()->getResult(0));
  if (!layout)
    return rule.fail(llvm::toString(layout.takeError()));
  if (layout->isReplicated())
    return;
  rule.generate();
  rule.want(0, *layout, /*fixed=*/true);
  rule.runOn(layout->mesh());
}

} // namespace

void addSparseRules(RuleTable &table) { table.add({"SparseToDense"}, sparseToDenseRule); }

} // namespace shardcheck::passes
