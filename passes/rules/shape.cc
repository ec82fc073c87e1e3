#include "passes/rules/rule_table.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// Links the axes before which operand and result have equally many elements: cutting either into
/// equal pieces then cuts the elements at the same places.
void linkAlignedAxes(RuleBuilder &rule) {
  ArrayRef<int64_t> from = rule.operandShape(0);
  ArrayRef<int64_t> to = rule.resultShape();
  rule.operandRule(0).informs = true;
  int64_t i = 0;
  int64_t j = 0;
  int64_t elementsBeforeI = 1;
  int64_t elementsBeforeJ = 1;
  while (i < std::ssize(from) && j < std::ssize(to) && from[i] > 0 && to[j] > 0) {
    bool aligned = elementsBeforeI == elementsBeforeJ;
    if (aligned && (from[i] == 1) == (to[j] == 1))
      rule.pass({in(0, i), out(j)});
    bool stepI = aligned ? from[i] == 1 || to[j] != 1 : elementsBeforeI < elementsBeforeJ;
    bool stepJ = aligned ? to[j] == 1 || from[i] != 1 : !stepI;
    if ((stepI && llvm::MulOverflow(elementsBeforeI, from[i++], elementsBeforeI)) ||
        (stepJ && llvm::MulOverflow(elementsBeforeJ, to[j++], elementsBeforeJ)))
      return;
  }
}

void reshapeRule(RuleBuilder &rule) {
  linkAlignedAxes(rule);
  rule.resultShapeIsOperand(1);
}

void squeezeRule(RuleBuilder &rule) {
  if (!rule.op().intsAttr("squeeze_dims").empty())
    return linkAlignedAxes(rule);
  if (!rule.isStatic())
    return;
  linkAlignedAxes(rule);
  // Without a list the op would also drop the axes of which a shard has one element.
  rule.expandWith([](LocalOp &local) {
    return Values{local.emit.reshape(local.operands[0], local.resultShape())};
  });
}

void transposeRule(RuleBuilder &rule) {
  std::optional<Shape> permutation = rule.constantAxes(1, rule.operandRank(0));
  for (int64_t axis = 0; permutation && axis < std::ssize(*permutation); ++axis)
    rule.pass({in(0, (*permutation)[axis]), out(axis)});
}

void bitcastRule(RuleBuilder &rule) {
  rule.passLeading(0, std::min(rule.operandRank(0), rule.resultRank()));
}

void broadcastToRule(RuleBuilder &rule) {
  rule.broadcast({0});
  rule.resultShapeIsOperand(1);
}

/// What `tf.Shape` or `tf.Size` gives for a global tensor, from what it gives for a shard.
Value scaleToGlobal(Emitter &emit, Value measured, const Layout &layout, bool isSize) {
  if (layout.isReplicated())
    return measured;
  Shape pieces = globalShape(Shape(layout.rank(), 1), layout);
  Type index = elementTypeOf(measured);
  return emit.binary("tf.Mul", measured,
                     isSize ? emit.intScalar(ShapedType::getNumElements(pieces), index)
                            : emit.ints(pieces, index));
}

void measureRule(RuleBuilder &rule) {
  if (rule.numOperands() != rule.numResults())
    return;
  for (size_t operand = 0; operand < rule.numOperands(); ++operand)
    rule.ignoreElements(operand);
  rule.alwaysExpandWith([](LocalOp &local) {
    Values results = local.build();
    for (auto [result, layout] : llvm::zip(results, local.operandLayouts))
      if (!local.op.is("tf.Rank"))
        result = scaleToGlobal(local.emit, result, layout, local.op.is("tf.Size"));
    return results;
  });
}

} // namespace

void addShapeRules(RuleTable &table) {
  table.add({"Reshape"}, reshapeRule);
  table.add({"ExpandDims"}, linkAlignedAxes);
  table.add({"Squeeze"}, squeezeRule);
  table.add({"Transpose", "ConjugateTranspose"}, transposeRule);
  table.add({"Bitcast"}, bitcastRule);
  table.add({"BroadcastTo"}, broadcastToRule);
  table.add({"Shape", "ShapeN", "Size", "Rank", "VariableShape"}, measureRule);
  table.add({"BroadcastArgs", "BroadcastGradientArgs"}, smallOperandsRule);
}

} // namespace shardcheck::passes
