// Softmaxes and cross entropies, in the steps that an expansion takes if the classes are sharded.

#include "frontends/tensorflow/formulas/families.h"
#include "reference/math/movement.h"
#include "reference/symbolic/indexing.h"

namespace shardcheck::formulas {
namespace {

class SoftmaxSteps {
public:
  SoftmaxSteps(FormulaCall &call, const SymbolicTensor &logits) : call(call) {
    requireKind(logits, Kind::Real);
    shifted = subtracted(call, logits, withNewAxis(overClasses(Fold::Max, logits), -1));
    weights = mapped(call, logits.dtype, shifted, [](Index x) { return exponential(x[0]); });
    total = withNewAxis(overClasses(Fold::Sum, weights), -1);
  }

  SymbolicTensor probabilities() const { return divided(call, weights, total); }
  SymbolicTensor logProbabilities() const { return subtracted(call, shifted, logOfTotal()); }
  SymbolicTensor surprisals() const { return subtracted(call, logOfTotal(), shifted); }

  /// The loss, and its gradient.
  SymbolicTensors crossEntropyWith(const SymbolicTensor &labels) const {
    SymbolicTensor terms = combined(call, Fold::Product, labels, surprisals());
    return {overClasses(Fold::Sum, terms), subtracted(call, probabilities(), labels)};
  }

private:
  SymbolicTensor overClasses(Fold fold, const SymbolicTensor &tensor) const {
    return foldedAlong(call, fold, tensor, normalizeAxis(-1, tensor.rank()));
  }
  SymbolicTensor logOfTotal() const {
    return mapped(call, total.dtype, total, [](Index x) { return logarithm(x[0]); });
  }

  FormulaCall &call;
  SymbolicTensor shifted;
  SymbolicTensor weights;
  SymbolicTensor total;
};

SymbolicTensors softmax(FormulaCall &call) { return {SoftmaxSteps(call, call[0]).probabilities()}; }

SymbolicTensors logSoftmax(FormulaCall &call) {
  return {SoftmaxSteps(call, call[0]).logProbabilities()};
}

SymbolicTensors crossEntropy(FormulaCall &call) {
  SymbolicTensor logits =
      broadcastTo(call[0], kernels::broadcastShapes(call[0].shape, call[1].shape));
  requireRank(logits, 2);
  return SoftmaxSteps(call, logits).crossEntropyWith(call[1]);
}

SymbolicTensors sparseCrossEntropy(FormulaCall &call) {
  const SymbolicTensor &logits = call[0];
  requireRank(logits, 2);
  requireShape(call[1], logits.dim(0));
  call.failsUnless(call[1].shape,
                   [&](Index index) { return isInside(call[1].at(index), logits.dim(1)); });
  SymbolicTensor one{logits.dtype, {}, call.pool.real(1)};
  SymbolicTensor zero{logits.dtype, {}, call.pool.real(0)};
  return SoftmaxSteps(call, logits).crossEntropyWith(oneHot(call[1], logits.dim(1), one, zero));
}

} // namespace

llvm::ArrayRef<FormulaRow> softmaxFormulas() {
  static constexpr FormulaRow rows[] = {
      {"tf.LogSoftmax", logSoftmax},
      {"tf.Softmax", softmax},
      {"tf.SoftmaxCrossEntropyWithLogits", crossEntropy},
      {"tf.SparseSoftmaxCrossEntropyWithLogits", sparseCrossEntropy},
  };
  return rows;
}

} // namespace shardcheck::formulas
