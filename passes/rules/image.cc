#include "passes/rules/rule_table.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

void eachPixelRule(RuleBuilder &rule) { rule.passLeading(0, rule.operandRank(0) - 1); }

void eachImageRule(RuleBuilder &rule) { rule.passLeading(0, rule.operandRank(0) - 3); }

void eachChannelRule(RuleBuilder &rule) {
  eachImageRule(rule);
  rule.pass({in(0, -1), out(-1)});
}

void resizeBilinearGradRule(RuleBuilder &rule) {
  for (int64_t axis : {0, 3})
    rule.pass({in(0, axis), in(1, axis), out(axis)});
}

} // namespace

void addImageRules(RuleTable &table) {
  table.add({"AdjustSaturation"}, eachPixelRule);
  table.add({"EncodePng"}, eachImageRule);
  table.add(
      {"AdjustContrastv2", "ResizeBilinear", "ResizeNearestNeighbor", "ResizeNearestNeighborGrad"},
      eachChannelRule);
  table.add({"ResizeBilinearGrad"}, resizeBilinearGradRule);
}

} // namespace shardcheck::passes
