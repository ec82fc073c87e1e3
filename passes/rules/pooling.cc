#include "passes/rules/rule_table.h"
#include "passes/rules/windows.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// The tensors of a pool that have the shape of its input, and of its output, each named by an
/// axis.
struct PoolTensors {
  Axes inputs;
  Axes outputs;

  Axes along(int64_t axis) const {
    Axes axes;
    for (Axis tensor : llvm::concat<const Axis>(inputs, outputs))
      axes.push_back(tensor.at(axis));
    return axes;
  }
};

/// Passes through the batch, the channels and the axes along which no window crosses shards. Gives
/// the windows, if they are known.
Windows passUncrossedAxes(RuleBuilder &rule, const PoolTensors &tensors) {
  ArrayRef<int64_t> input = rule.shapeWith(tensors.inputs[0]);
  SmallVector<int64_t> sizes = rule.op().intsAttr("ksize");
  if (sizes.size() != input.size() || input.size() < 3)
    return {};
  int64_t channels = channelAxis(rule.op(), std::ssize(input));
  rule.passIfEqual(tensors.along(0));
  if (sizes[channels] == 1)
    rule.passIfEqual(tensors.along(channels));

  sizes.erase(sizes.begin() + channels);
  Windows windows = spatialWindows(rule.op(), input, rule.shapeWith(tensors.outputs[0]),
                                   ArrayRef(sizes).drop_front())
                        .value_or(Windows());
  for (const Window &window : windows)
    if (window.staysInShard())
      rule.pass(tensors.along(window.axis));
  return windows;
}

void poolRule(RuleBuilder &rule) {
  PoolTensors tensors{{in(0, 0)}, {out(0)}};
  Windows windows = passUncrossedAxes(rule, tensors);
  // An average leaves padding out of its count, so no fill can stand in for it.
  if (rule.op().name().starts_with("tf.Avg") &&
      llvm::any_of(windows, [](const Window &window) { return window.isPadded(); }))
    return;
  for (const Window &window : windows)
    if (!window.staysInShard())
      rule.exchange(tensors.along(window.axis));
  rule.expandWith([windows](LocalOp &local) {
    if (needsHalos(windows, local.operandLayouts[0]))
      useHaloedInput(local, windows, -std::numeric_limits<double>::infinity());
    return local.build();
  });
}

void avgPoolGradRule(RuleBuilder &rule) {
  passUncrossedAxes(rule, {{out(0)}, {in(1, 0)}});
  rule.resultShapeIsOperand(0);
}

void maxPoolGradRule(RuleBuilder &rule) {
  passUncrossedAxes(rule, {{in(0, 0), out(0)}, {in(1, 0), in(2, 0)}});
}

void maxPoolGradGradRule(RuleBuilder &rule) {
  passUncrossedAxes(rule, {{in(0, 0), in(2, 0)}, {in(1, 0), out(0)}});
}

} // namespace

void addPoolingRules(RuleTable &table) {
  table.add({"AvgPool", "AvgPool3D", "MaxPool", "MaxPool3D"}, poolRule);
  table.add({"AvgPoolGrad", "AvgPool3DGrad"}, avgPoolGradRule);
  table.add({"MaxPoolGrad", "MaxPool3DGrad"}, maxPoolGradRule);
  table.add({"MaxPoolGradGrad", "MaxPool3DGradGrad"}, maxPoolGradGradRule);
}

} // namespace shardcheck::passes
