#include "passes/rules/rule_table.h"
#include "passes/rules/windows.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// A convolution or one of its gradients, which all relate an input, a filter and an output. Each
/// of those is an operand, the result, or both, and is named here by any of its axes.
class Convolution {
public:
  Convolution(RuleBuilder &rule, Axes input, Axes filter, Axis output)
      : rule(rule), input(std::move(input)), filter(std::move(filter)), output({output}) {}

  /// Adds the factors of the batch and the channels, and gives the windows if they are known.
  Windows addFactors() {
    ArrayRef<int64_t> inputShape = rule.shapeWith(input.back());
    ArrayRef<int64_t> filterShape = rule.shapeWith(filter.back());
    if (inputShape.size() < 3 || filterShape.size() != inputShape.size())
      return {};
    int64_t channels = channelAxis(rule.op(), std::ssize(inputShape));
    link({{input, 0}, {output, 0}}, /*priority=*/1);
    if (rule.op().name().contains("Depthwise")) {
      link({{input, channels}, {filter, -2}, {output, channels}});
    } else if (inputShape[channels] == filterShape.take_back(2)[0]) {
      // Otherwise the channels are in groups.
      link({{input, channels}, {filter, -2}});
      link({{filter, -1}, {output, channels}});
    }
    return spatialWindows(rule.op(), inputShape, rule.shapeWith(output[0]),
                          filterShape.drop_back(2))
        .value_or(Windows());
  }

  void addSpatialFactor(const Window &window) {
    FactorId id = link({{input, window.axis}, {output, window.axis}}, /*priority=*/1);
    if (Factor &factor = rule.factor(id);
        factor.kind == Factor::Kind::PassThrough && !window.staysInShard())
      factor.kind = Factor::Kind::Exchanged;
  }

private:
  /// A factor that the result lacks is summed over.
  FactorId link(ArrayRef<std::pair<Axes, int64_t>> members, int8_t priority = 0) {
    Axes axes;
    for (const auto &[tensors, axis] : members)
      for (Axis tensor : tensors)
        axes.push_back(tensor.at(axis));
    bool isKept = llvm::any_of(axes, [](Axis axis) { return axis.ofResult; });
    FactorId id = isKept ? rule.pass(axes) : rule.reduce(axes);
    rule.factor(id).priority = priority;
    return id;
  }

  RuleBuilder &rule;
  Axes input, filter, output;
};

void convolutionRule(RuleBuilder &rule) {
  Convolution convolution(rule, {in(0, 0)}, {in(1, 0)}, out(0));
  Windows windows = convolution.addFactors();
  for (const Window &window : windows)
    convolution.addSpatialFactor(window);
  rule.expandWith([windows](LocalOp &local) {
    if (needsHalos(windows, local.operandLayouts[0]))
      useHaloedInput(local, windows, 0);
    return local.build();
  });
}

/// A gradient is given the shape of its result either as sizes or as a tensor of that shape. For
/// the second kind, this is the op of the first kind that does the same; otherwise it is empty.
StringRef variantWithSizes(TfOp op) {
  return llvm::StringSwitch<StringRef>(op.name())
      .Case("tf.Conv2DBackpropFilterV2", "tf.Conv2DBackpropFilter")
      .Case("tf.Conv2DBackpropInputV2", "tf.Conv2DBackpropInput")
      .Case("tf.Conv3DBackpropFilter", "tf.Conv3DBackpropFilterV2")
      .Case("tf.Conv3DBackpropInput", "tf.Conv3DBackpropInputV2")
      .Default("");
}

/// The tensors of a gradient that have its result's shape, given the operand that tells the shape.
Axes shapedLikeResult(RuleBuilder &rule, size_t shapeOperand) {
  if (variantWithSizes(rule.op()).empty())
    return {out(0)};
  return {in(shapeOperand, 0), out(0)};
}

/// Builds a gradient whose result has a static shape.
Value buildGradient(LocalOp &local, size_t shapeOperand) {
  StringRef name = variantWithSizes(local.op);

  if (!name.empty() || local.resultTypes[0] != local.op->getResult(0).getType())
    local.operands[shapeOperand] = local.emit.ints(local.resultShape());
  if (name.contains("3D") && !local.op->hasAttr("data_format"))
    local.setAttribute("data_format", local.emit.builder().getStringAttr("NDHWC"));
  return local.build(name)[0];
}

/// Sets the hook of a gradient. One that is given a tensor for its shape does not read that.
void expandGradientWith(RuleBuilder &rule, size_t shapeOperand,
                        std::function<Values(LocalOp &)> expand) {
  if (variantWithSizes(rule.op()).empty())
    return rule.expandWith(std::move(expand));
  rule.ignoreElements(shapeOperand);
  rule.alwaysExpandWith(std::move(expand));
}

void filterGradientRule(RuleBuilder &rule) {
  if (!hasStaticShape(rule.resultType()))
    return;
  Convolution convolution(rule, {in(0, 0)}, shapedLikeResult(rule, 1), in(2, 0));
  Windows windows = convolution.addFactors();
  for (const Window &window : windows)
    convolution.addSpatialFactor(window);
  // Activations are large, and their layouts are not for a filter to decide.
  rule.operandRule(0).isAsked = rule.operandRule(2).isAsked = false;
  expandGradientWith(rule, 1, [windows](LocalOp &local) -> Values {
    if (needsHalos(windows, local.operandLayouts[0]))
      useHaloedInput(local, windows, 0);
    return {buildGradient(local, 1)};
  });
}

/// Takes in every output gradient whose window touches the device's part of the input, computes the
/// gradient of all that these windows cover, and cuts the part out.
Value inputGradientWithHalos(LocalOp &local, ArrayRef<Window> windows) {
  Shape part(local.resultShape());
  Shape covered = part;
  Shape begin(part.size(), 0);
  for (const Window &window : windows) {
    Spec dim = local.resultLayouts[0].spec(window.axis);
    Value &gradient = local.operands[2];
    int64_t before = 0;
    if (dim.isSharded()) {
      before = std::max<int64_t>(window.size - 1 - window.padBefore, 0) / window.stride;
      int64_t after = llvm::divideCeilSigned(window.padBefore, window.stride);
      gradient = exchangeHalos(local, gradient, window.axis, dim, before, after, 0);
    }
    begin[window.axis] = (before * window.stride) + window.padBefore;
    covered[window.axis] = std::max(window.span(shapeOf(gradient)[window.axis]),
                                    begin[window.axis] + part[window.axis]);
  }
  turnPaddingOff(local);
  local.resultTypes[0] = withShape(local.resultTypes[0], covered);
  return local.emit.slice(buildGradient(local, 0), begin, part);
}

void inputGradientRule(RuleBuilder &rule) {
  if (!hasStaticShape(rule.resultType()))
    return;
  Convolution convolution(rule, shapedLikeResult(rule, 0), {in(1, 0)}, in(2, 0));
  Windows windows = convolution.addFactors();
  for (const Window &window : windows)
    if (window.keepsPace())
      convolution.addSpatialFactor(window);
  expandGradientWith(rule, 0, [windows](LocalOp &local) -> Values {
    return {needsHalos(windows, local.resultLayouts[0]) ? inputGradientWithHalos(local, windows)
                                                        : buildGradient(local, 0)};
  });
}

} // namespace

void addConvolutionRules(RuleTable &table) {
  table.add({"Conv2D", "Conv3D", "DepthwiseConv2dNative"}, convolutionRule);
  table.add({"Conv2DBackpropFilter", "Conv2DBackpropFilterV2", "Conv3DBackpropFilter",
             "Conv3DBackpropFilterV2", "DepthwiseConv2dNativeBackpropFilter"},
            filterGradientRule);
  table.add({"Conv2DBackpropInput", "Conv2DBackpropInputV2", "Conv3DBackpropInput",
             "Conv3DBackpropInputV2", "DepthwiseConv2dNativeBackpropInput"},
            inputGradientRule);
}

} // namespace shardcheck::passes
