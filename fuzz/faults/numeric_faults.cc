// Mistakes that are small next to a dtype's rounding, or that show only at large or small values.

#include "fuzz/faults/editor.h"
#include "fuzz/faults/faults.h"

using namespace mlir;

namespace shardcheck::faults {
namespace {

/// Multiplies an op's one result.
void scaleResult(TfOp op, double factor) {
  Value result = op->getResult(0);
  Value scaled = Editor(op->getNextNode()).withNumber("tf.Mul", result, factor);
  result.replaceAllUsesExcept(scaled, scaled.getDefiningOp());
}

/// The value of a real scalar constant of some dtypes; else 0.
double scalarIn(Value value, ArrayRef<DType> dtypes) {
  Tensor constant = constantOf(value);
  bool fits = constant && constant.rank() == 0 && llvm::is_contained(dtypes, constant.dtype());
  return fits ? constant.reals()[0] : 0;
}

void setScalar(TfOp op, unsigned operand, double number) {
  DType dtype = *dtypeOf(op->getOperand(operand).getType());
  op->setOperand(operand, Editor(op).constant(Tensor::scalar(dtype, number)));
}

/// Any shift leaves a softmax the same over the reals, but only the maximum keeps it in range.
Rewrite steadiesWith(StringRef origin, StringRef combiner) {
  return [=](TfOp op) {
    if (isAllReduceWith(op, "Max") && originOf(op) == origin)
      setCombiner(op, combiner);
  };
}

void softmaxIsNotSteadied(TfOp op) {
  if (isAllReduceWith(op, "Max") && originOf(op) == "tf.Softmax")
    scaleResult(op, 0);
}

/// A constant factor between two bounds comes out of folding a little off.
Rewrite misfoldsFactor(DType dtype, double low, double high, double error) {
  return [=](TfOp op) {
    double factor = op.is("tf.Mul") ? scalarIn(op->getOperand(1), dtype) : 0;
    if (factor > low && factor < high)
      setScalar(op, 1, factor * error);
  };
}

/// A division by a constant becomes a product with a reciprocal that has only three bits.
void reciprocalIsCoarse(TfOp op) {
  double divisor = op.is("tf.RealDiv") ? scalarIn(op->getOperand(1), DType::BF16) : 0;
  if (divisor == 0)
    return;
  int exponent = 0;
  double bits = std::trunc(8 * std::frexp(1 / divisor, &exponent));
  Editor editor(op);
  editor.replace(op,
                 editor.withNumber("tf.Mul", op->getOperand(0), std::ldexp(bits / 8, exponent)));
}

/// How many elements go into each result of a reduction; 0 if that is not known.
int64_t countOf(TfOp reduction) {
  std::optional<Shape> input = staticShapeOf(reduction->getOperand(0));
  std::optional<Shape> output = staticShapeOf(reduction->getResult(0));
  return input && output ? numElements(*input) / std::max<int64_t>(numElements(*output), 1) : 0;
}

/// A mean of so many terms that one more or less changes it by a few percent.
Rewrite miscountsMean(DType dtype, int64_t excess) {
  return [=](TfOp op) {
    int64_t count =
        op.is("tf.Mean") && dtypeOf(op->getResult(0).getType()) == dtype ? countOf(op) : 0;
    if (count >= 10 && count <= 24)
      scaleResult(op, static_cast<double>(count) / static_cast<double>(count + excess));
  };
}

/// A long f32 sum keeps its running total in bf16, and adds a block of terms at a time.
void accumulatesInBF16(TfOp op) {
  constexpr int64_t blocks = 16;
  std::optional<Shape> shape = op.is("tf.Sum") ? staticShapeOf(op->getOperand(0)) : std::nullopt;
  if (!shape || shape->size() != 1 || countOf(op) < 4 * blocks || countOf(op) % blocks != 0 ||
      dtypeOf(op->getResult(0).getType()) != DType::F32)
    return;
  Editor editor(op);
  Value total;
  for (int64_t block = 0; block < blocks; ++block) {
    Value sum = editor.op("tf.Sum", op->getResult(0).getType(),
                          {editor.part(op->getOperand(0), 0, block, blocks), op->getOperand(1)},
                          editor.builder.getNamedAttr("keep_dims", op.attr("keep_dims")));
    sum = editor.cast(sum, DType::BF16);
    total = total ? editor.op("tf.AddV2", sum.getType(), {total, sum}) : sum;
  }
  editor.replace(op, editor.cast(total, DType::F32));
}

/// The gradient op that gave the incoming gradient of another, behind a product with a weight.
TfOp layerAfter(TfOp gradient) {
  TfOp product = producerOf(gradient->getOperand(1));
  TfOp after = product.is("tf.Mul") ? producerOf(product->getOperand(0)) : nullptr;
  return after.is("tf.SigmoidGrad") ? after : nullptr;
}

/// Whether an op gives the gradient of the first of many sigmoid layers.
bool givesFadedGradient(TfOp op) {
  constexpr int manyLayers = 8;
  if (!op.is("tf.SigmoidGrad") ||
      nextOp(op, [&](TfOp next) { return next.is("tf.SigmoidGrad") && layerAfter(next) == op; }))
    return false;
  int layers = 0;
  for (; op; op = layerAfter(op))
    ++layers;
  return layers >= manyLayers;
}

void fadedGradientIsDoubled(TfOp op) {
  if (givesFadedGradient(op))
    scaleResult(op, 2);
}

void fadedGradientIsAveraged(TfOp op) {
  if (isAllReduceWith(op, "Add") && previousOp(op, givesFadedGradient))
    setCombiner(op, "Mean");
}

/// The small constant under a reciprocal root is multiplied.
Rewrite scalesEpsilon(double factor) {
  return [=](TfOp op) {
    TfOp sum = op.is("tf.Rsqrt") ? producerOf(op->getOperand(0)) : nullptr;
    double epsilon =
        sum.is("tf.AddV2") ? scalarIn(sum->getOperand(1), {DType::F32, DType::BF16}) : 0;
    if (epsilon > 0 && epsilon < 1e-3)
      setScalar(sum, 1, epsilon * factor);
  };
}

/// A random op keeps only so many words of a seed that is known at run time.
Rewrite keepsOfSeed(int64_t words) {
  return [=](TfOp op) {
    if (!op.is("tf.StatelessRandomUniform") || constantOf(op->getOperand(1)))
      return;
    Editor editor(op);
    Value seed = op->getOperand(1);
    Shape mask = {0, 0};
    std::fill_n(mask.begin(), words, 1);
    op->setOperand(
        1, editor.op("tf.Mul", seed.getType(),
                     {seed, editor.constant(Tensor::integers(*dtypeOf(seed.getType()), mask))}));
  };
}

} // namespace

std::vector<InjectedFault> numericFaults() {
  using enum DType;
  using enum Stage;
  return {
      {"softmax-steadied-by-sum", "numerics", Expanded, steadiesWith("tf.Softmax", "Add")},
      {"softmax-steadied-by-minimum", "numerics", Expanded, steadiesWith("tf.Softmax", "Min")},
      {"log-softmax-steadied-by-mean", "numerics", Expanded, steadiesWith("tf.LogSoftmax", "Mean")},
      {"softmax-not-steadied", "numerics", Expanded, softmaxIsNotSteadied},
      {"bf16-decay-5-percent-high", "numerics", Prepared, misfoldsFactor(BF16, 0.5, 1, 1.05)},
      {"bf16-step-12-percent-high", "numerics", Prepared, misfoldsFactor(BF16, 0, 0.2, 1.12)},
      {"f16-step-5-percent-low", "numerics", Prepared, misfoldsFactor(F16, 0, 0.2, 0.95)},
      {"bf16-reciprocal-coarse", "numerics", Prepared, reciprocalIsCoarse},
      {"bf16-mean-counts-one-more", "numerics", Prepared, miscountsMean(BF16, 1)},
      {"f16-mean-counts-one-less", "numerics", Prepared, miscountsMean(F16, -1)},
      {"f32-accumulated-in-bf16", "numerics", Expanded, accumulatesInBF16},
      {"faded-gradient-doubled", "numerics", Prepared, fadedGradientIsDoubled},
      {"faded-gradient-averaged", "numerics", Expanded, fadedGradientIsAveraged},
      {"epsilon-5-percent-high", "numerics", Prepared, scalesEpsilon(1.05)},
      {"epsilon-dropped", "numerics", Prepared, scalesEpsilon(0)},
      {"seed-ignored", "numerics", Prepared, keepsOfSeed(0)},
      {"second-word-of-seed-ignored", "numerics", Prepared, keepsOfSeed(1)},
  };
}

} // namespace shardcheck::faults
