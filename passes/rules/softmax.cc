#include "passes/rules/rule_table.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// The pieces of a softmax whose classes, on the last axis, are sharded. It computes in at least 32
/// bits, as the op on one device does.
class ShardedSoftmax {
public:
  ShardedSoftmax(LocalOp &local, Spec classes)
      : local(local), emit(local.emit), classes(classes), element(elementTypeOf(local.operands[0])),
        lastAxis(rankOf(local.operands[0]) - 1) {
    Value logits = local.operands[0];
    Value largest = emit.allReduce(emit.reduce("tf.Max", logits, lastAxis, /*keepDims=*/true),
                                   local.mesh, classes, Combiner::Max);
    shifted = emit.binary("tf.Sub", widen(logits), widen(largest));
    exponentials = emit.unary("tf.Exp", shifted);
    total = sumOverClasses(exponentials, /*keepDims=*/true);
  }

  Value probabilities() { return emit.binary("tf.RealDiv", exponentials, total); }
  Value logProbabilities() { return emit.binary("tf.Sub", shifted, emit.unary("tf.Log", total)); }
  Value surprisals() { return emit.binary("tf.Sub", emit.unary("tf.Log", total), shifted); }

  Value sumOverClasses(Value x, bool keepDims) {
    return emit.allReduce(emit.reduce("tf.Sum", x, lastAxis, keepDims), local.mesh, classes,
                          Combiner::Add);
  }
  Value widen(Value x) {
    return elementBytes(element) < 4 ? emit.cast(x, emit.builder().getF32Type()) : x;
  }
  Value narrow(Value x) { return emit.cast(x, element); }

private:
  LocalOp &local;
  Emitter &emit;
  Spec classes;
  Type element;
  int64_t lastAxis;
  Value shifted, exponentials, total;
};

void softmaxRule(RuleBuilder &rule) {
  rule.passLeading(0, rule.operandRank(0) - 1);
  FactorId classes = rule.exchange({in(0, -1), out(-1)});
  rule.expandWith([=](LocalOp &local) -> Values {
    if (!local.isSharded(classes))
      return local.build();
    ShardedSoftmax softmax(local, local.specOf(classes));
    return {softmax.narrow(local.op.is("tf.Softmax") ? softmax.probabilities()
                                                     : softmax.logProbabilities())};
  });
}

Values lossAndGradient(LocalOp &local, ShardedSoftmax &softmax, Value labels, Value lossTerms) {
  return {softmax.narrow(softmax.sumOverClasses(lossTerms, /*keepDims=*/false)),
          softmax.narrow(local.emit.binary("tf.Sub", softmax.probabilities(), labels))};
}

/// Hands both results on through one op, which then has both layouts in its `_layout`.
Values together(LocalOp &local, const Values &results) {
  return Values(local.emit.op("tf.IdentityN", local.resultTypes, results)->getResults());
}

Values expandDenseCrossEntropy(LocalOp &local, Spec classes) {
  ShardedSoftmax softmax(local, classes);
  Value labels = softmax.widen(local.operands[1]);
  return lossAndGradient(local, softmax, labels,
                         local.emit.binary("tf.Mul", labels, softmax.surprisals()));
}

/// `sharded` is used where the classes are sharded.
void expandCrossEntropyWith(RuleBuilder &rule, FactorId classes,
                            Values (*sharded)(LocalOp &, Spec)) {

  rule.alwaysExpandWith([=](LocalOp &local) {
    return together(local, local.isSharded(classes) ? sharded(local, local.specOf(classes))
                                                    : local.build());
  });
}

void denseCrossEntropyRule(RuleBuilder &rule) {
  if (rule.operandRank(0) != 2 || rule.operandRank(1) != 2)
    return;
  rule.onConflict(OnConflict::FollowFirst);
  // Either operand may be broadcast.
  auto withOperands = [&](Axes axes, int64_t axis) {
    for (size_t operand : {0, 1})
      if (rule.size(in(operand, axis)) != 1)
        axes.push_back(in(operand, axis));
    return axes;
  };
  rule.pass(withOperands({out(0, 0), out(0, 1)}, 0));
  if (rule.size(in(0, 1)) == 1)
    return;
  expandCrossEntropyWith(rule, rule.exchange(withOperands({out(1, 1)}, 1)),
                         expandDenseCrossEntropy);
}

Values expandSparseCrossEntropy(LocalOp &local, Spec classes) {
  Emitter &emit = local.emit;
  ShardedSoftmax softmax(local, classes);
  Value surprisals = softmax.surprisals();
  Type real = elementTypeOf(surprisals);
  int64_t length = shapeOf(surprisals)[1];
  Value own = emit.binary("tf.Sub", local.operands[1],
                          local.shardOffset(classes, length, elementTypeOf(local.operands[1])));
  Value zero = emit.splat({}, real, 0);
  Value labels = emit.value("tf.OneHot", surprisals.getType(),
                            {own, emit.intScalar(length), emit.splat({}, real, 1), zero});
  // Selected, since a product would turn the infinite surprisal of another class into NaN.
  return lossAndGradient(local, softmax, labels,
                         emit.select(emit.compare("tf.Greater", labels, zero), surprisals, zero));
}

void sparseCrossEntropyRule(RuleBuilder &rule) {
  rule.onConflict(OnConflict::FollowFirst);
  rule.pass({in(0, 0), in(1, 0), out(0, 0), out(0, 1)});
  expandCrossEntropyWith(rule, rule.exchange({in(0, 1), out(1, 1)}), expandSparseCrossEntropy);
}

} // namespace

void addSoftmaxRules(RuleTable &table) {
  table.add({"Softmax", "LogSoftmax"}, softmaxRule);
  table.add({"SoftmaxCrossEntropyWithLogits"}, denseCrossEntropyRule);
  table.add({"SparseSoftmaxCrossEntropyWithLogits"}, sparseCrossEntropyRule);
}

} // namespace shardcheck::passes
