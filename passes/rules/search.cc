#include "passes/rules/extremes.h"
#include "passes/rules/rule_table.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

Values expandTopK(LocalOp &local) {
  Emitter &emit = local.emit;
  Type index = emit.builder().getI32Type();
  local.resultTypes[1] = RankedTensorType::get(local.resultShape(), index);
  local.setAttribute("index_type", nullptr);
  // Sorted, so that equal candidates are in the order of their positions.
  local.setAttribute("sorted", emit.builder().getBoolAttr(true));
  int64_t length = shapeOf(local.operands[0]).back();
  Values own = local.build();
  Candidates all = gatherCandidates(local, {own[0], own[1]}, local.operandLayouts[0], length);
  local.operands[0] = all.values;
  Values best = local.build();
  Value positions = takeAlongLastAxis(emit, all.positions, best[1]);
  return {best[0], emit.cast(positions, elementTypeOf(local.op->getResult(1)))};
}

void topKRule(RuleBuilder &rule) {
  if (rule.operandRank(0) == 0 || rule.resultRank() != rule.operandRank(0))
    return;
  rule.passLeading(0, rule.operandRank(0) - 1);
  FactorId searched = addSearchedAxis(rule, -1, rule.size(out(-1)));
  rule.expandWith([=](LocalOp &local) {
    return local.isSharded(searched) ? expandTopK(local) : local.build();
  });
}

void inTopKRule(RuleBuilder &rule) { rule.pass({in(0, 0), in(1, 0), out(0)}); }

} // namespace

void addSearchRules(RuleTable &table) {
  table.add({"TopKV2"}, topKRule);
  table.add({"InTopKV2"}, inTopKRule);
  table.add({"InvertPermutation", "Unique", "Where"}, gatheringRule);
}

} // namespace shardcheck::passes
