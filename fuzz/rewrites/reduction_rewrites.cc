// Other ways to sum along an axis, on one device.

#include "fuzz/rewrites/matching.h"
#include "fuzz/rewrites/rewrites.h"
#include "passes/support/constants.h"

using namespace mlir;

namespace shardcheck::rewrites {
namespace {

using passes::Emitter;
using passes::shapeOf;

/// A `tf.Sum` of another input, over the axes of a reduction.
Value sumLike(Emitter &emit, TfOp reduction, Value input) {
  return emit.value("tf.Sum", reduction->getResult(0).getType(), {input, reduction->getOperand(1)},
                    {{"keep_dims", reduction.attr("keep_dims")}});
}

/// The first or the second half of a tensor along an axis.
Value halfOf(Emitter &emit, Value value, int64_t axis, bool second) {
  int64_t length = shapeOf(value)[axis];
  int64_t middle = length / 2;
  return emit.sliceAxis(value, axis, second ? middle : 0, second ? length - middle : middle);
}

Value meanAsScaledSum(Emitter &emit, TfOp op) {
  int64_t elements = op.is("tf.Mean") ? numElements(shapeOf(op->getOperand(0))) : 0;
  if (elements == 0)
    return {};
  Value mean = op->getResult(0);
  Value scale = reciprocalOfCount(emit, mean, elements / numElements(shapeOf(mean)));
  return scale ? emit.binary("tf.Mul", sumLike(emit, op, op->getOperand(0)), scale) : Value();
}

/// sum(x * s) becomes sum(x) * s, for a scalar s.
Value scaleAfterSum(Emitter &emit, TfOp op) {
  TfOp product = op.is("tf.Sum") ? op->getOperand(0).getDefiningOp() : nullptr;
  for (unsigned side = 0; side < 2 && isProduct(product); ++side)
    if (Value scale = product->getOperand(side); passes::rankOf(scale) == 0)
      return emit.binary("tf.Mul", sumLike(emit, op, product->getOperand(1 - side)), scale);
  return {};
}

Value sumInHalves(Emitter &emit, TfOp op) {
  Value input = op->getOperand(0);
  if (!op.is("tf.Sum"))
    return {};
  auto axes = passes::constantAxes(op->getOperand(1), passes::rankOf(input));
  if (!axes || axes->empty() || shapeOf(input)[axes->front()] < 2)
    return {};
  Value first = sumLike(emit, op, halfOf(emit, input, axes->front(), /*second=*/false));
  Value second = sumLike(emit, op, halfOf(emit, input, axes->front(), /*second=*/true));
  return emit.binary("tf.AddV2", first, second);
}

/// A matrix product is the sum of two, each over half of the contracted axis.
Value contractInHalves(Emitter &emit, TfOp op) {
  if (!op.is("tf.MatMul"))
    return {};
  int64_t leftAxis = op.boolAttr("transpose_a") ? 0 : 1;
  int64_t rightAxis = op.boolAttr("transpose_b") ? 1 : 0;
  if (passes::rankOf(op->getOperand(0)) != 2 || passes::rankOf(op->getOperand(1)) != 2 ||
      shapeOf(op->getOperand(0))[leftAxis] < 2)
    return {};
  auto productOf = [&](bool second) {
    return emit.value(
        "tf.MatMul", op->getResult(0).getType(),
        {halfOf(emit, op->getOperand(0), leftAxis, second),
         halfOf(emit, op->getOperand(1), rightAxis, second)},
        {{"transpose_a", op.attr("transpose_a")}, {"transpose_b", op.attr("transpose_b")}});
  };
  Value first = productOf(false);
  return emit.binary("tf.AddV2", first, productOf(true));
}

} // namespace

std::vector<HonestRewrite> reductionRewrites() {
  return {
      {"mean-as-scaled-sum", meanAsScaledSum},
      {"scale-after-sum", scaleAfterSum},
      {"sum-in-halves", sumInHalves},
      {"contract-in-halves", contractInHalves},
  };
}

} // namespace shardcheck::rewrites
