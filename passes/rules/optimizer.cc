#include "passes/rules/rule_table.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// The variables and the gradient, which comes after some scalars, are sharded alike.
void updateRule(RuleBuilder &rule) {
  rule.onConflict(OnConflict::FollowFirst);
  for (int64_t axis = 0; axis < rule.operandRank(0); ++axis) {
    Axes axes;
    for (auto [index, operand] : llvm::enumerate(rule.op().info()->operands))
      if (operand.resource || operand.name == "grad" || operand.name == "delta")
        axes.push_back(in(index, axis));
    rule.pass(axes);
  }
}

} // namespace

void addOptimizerRules(RuleTable &table) { table.addFamily("optimizer", updateRule); }

} // namespace shardcheck::passes
