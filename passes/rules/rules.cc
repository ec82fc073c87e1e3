#include "passes/rules/rules.h"
#include "support/diagnostics.h"

#include "passes/rules/rule_table.h"
#include "passes/support/constants.h"
#include "shardcheck/passes/passes.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

const RuleTable &ruleTable() {
  static const RuleTable table = [] {
    RuleTable all;
    addCheckpointRules(all);
    addConvolutionRules(all);
    addCreationRules(all);
    addElementwiseRules(all);
    addFftRules(all);
    addGatherScatterRules(all);
    addImageRules(all);
    addIoRules(all);
    addLinearAlgebraRules(all);
    addOptimizerRules(all);
    addPoolingRules(all);
    addRandomRules(all);
    addReductionRules(all);
    addRelayoutRules(all);
    addSearchRules(all);
    addShapeRules(all);
    addSlicingRules(all);
    addSoftmaxRules(all);
    addSparseRules(all);
    addStringsRules(all);
    addTensorListRules(all);
    addTransferRules(all);
    addVariableRules(all);
    all.add({"NoOp"}, smallOperandsRule);
    all.add({"ToBool"}, gatheringRule);
    return all;
  }();
  return table;
}

RuleFunction ruleFunctionOf(TfOp op) {
  return ruleTable().find(isConstantOp(op) ? findOp("tf.Const") : op.info());
}

bool isStatefulRandom(StringRef name) {
  return name.starts_with("tf.Random") || name == "tf.TruncatedNormal" || name == "tf.Multinomial";
}

} // namespace

void RuleTable::add(std::initializer_list<StringRef> names, RuleFunction function) {
  for (StringRef name : names) {
    const OpInfo *info = findOp(("tf." + name).str());
    assert(info && "a rule for an op that is not in the table");
    functions[info->index] = function;
  }
}

void RuleTable::addFamily(StringRef family, RuleFunction function) {
  for (const OpInfo &info : opTable())
    if (info.family == family)
      functions[info.index] = function;
}

void gatheringRule(RuleBuilder &) {}

void smallOperandsRule(RuleBuilder &) {}

bool hasRule(TfOp op) { return ruleFunctionOf(op) != nullptr; }

FailureOr<ShardingRule> ruleFor(TfOp op) {
  RuleFunction describe = ruleFunctionOf(op);
  if (!describe) {
    InFlightDiagnostic error = op->emitOpError("does not implement layout propagation");
    markAsMissingSupport(error, op->getContext());
    if (isStatefulRandom(op.name()))
      error << ". Stateful random operations are not supported in DTensor. Use a stateless one.";
    return error;
  }
  RuleBuilder builder(op);
  describe(builder);
  ShardingRule rule = std::move(builder).take();
  if (!rule.error.empty())
    return op->emitOpError(rule.error);
  return rule;
}

} // namespace shardcheck::passes

namespace shardcheck {

bool hasShardingRule(StringRef name) {
  const OpInfo *info = findOp(name);
  bool forwardsValues = info && (info->family == "control_flow" || name == "tf.DTensorLayout");
  return forwardsValues || passes::ruleTable().find(info) != nullptr;
}

bool alwaysGathers(StringRef name) {
  return passes::ruleTable().find(findOp(name)) == passes::gatheringRule;
}

} // namespace shardcheck
