#include "frontends/tensorflow/recipes/batches.h"
#include "frontends/tensorflow/recipes/motifs.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

/// Rows of a large table are looked up or marked, with the vocabulary sharded.
void vocabulary(Draft &d, StringRef) {
  Split split(d);
  int64_t rows = d.choose.among({40, 75, 150});
  int64_t size = rows * split.shards();
  DType dtype = d.dtype(reals);
  Term ids = replicatedInput(d, d.dtype(indexTypes), 4);
  if (d.choose.chance(35)) {
    Term hot = d.op("tf.OneHot", {ids, d.number(I32, static_cast<double>(size)), d.number(dtype, 1),
                                  d.number(dtype, 0)});
    d.setAside(reduceAxis(d, "tf.Sum", d.relayout(hot, split.layout(2, 1)), 0));
    return;
  }
  Term inRange = withNumber(d, "tf.FloorMod", ids, static_cast<double>(size));
  d.add("tf.GatherV2", {split.input(dtype, {rows, 1}), inRange, d.number(I32, 0)});
}

/// The mean loss of the tokens that are not padding.
void maskedMean(Draft &d, StringRef) {
  Split split(d);
  Shape local = {d.choose.between(2, 4)};
  Term ids = split.input(d.dtype(indexTypes), local);
  Term losses = split.input(d.dtype(reals), local);
  Term isToken = withNumber(d, "tf.NotEqual", ids, d.choose.among({0, -1, -100}));
  Term kept = d.op("tf.SelectV2", {isToken, losses, d.number(losses.dtype(), 0)});
  Term total = reduceAll(d, "tf.Sum", kept);
  Term count = reduceAll(d, "tf.Sum", d.cast(isToken, losses.dtype()));
  d.add("tf.RealDiv", {total, withNumber(d, "tf.Maximum", count, 1)});
}

/// A window of a long axis, at a start that may need clamping.
void window(Draft &d, StringRef) {
  DType dtype = d.dtype(reals | indexTypes);
  Term cache = Split(d).input(dtype, {d.choose.among<int64_t>({16, 24})});
  Term start = replicatedInput(d, I32, 1);
  int64_t length = d.choose.between(1, 5);
  if (d.choose.flip())
    d.add("tf.XlaDynamicSlice", {cache, start, d.constant(Tensor::integers(I32, length))});
  else
    d.add("tf.XlaDynamicUpdateSlice", {cache, replicatedInput(d, cache.dtype(), length), start});
}

void layerNorm(Draft &d, StringRef) {
  DType dtype = d.dtype(reals);
  Term x = Split(d).input(dtype, {2, d.choose.between(2, 6)}, 1);
  Term centred = d.op("tf.Sub", {x, reduceAxis(d, "tf.Mean", x, 1, /*keepDims=*/true)});
  Term variance = reduceAxis(d, "tf.Mean", d.op("tf.Square", centred), 1, /*keepDims=*/true);
  double epsilon = x.dtype() == F16 ? 1e-3 : d.choose.among({1e-5, 1e-6});
  d.add("tf.Mul", {centred, d.op("tf.Rsqrt", withNumber(d, "tf.AddV2", variance, epsilon))});
}

/// Logits with the classes sharded, from a product.
Term logits(Draft &d) {
  DType dtype = d.dtype(reals);
  int64_t features = d.choose.between(2, 3);
  Term x = replicatedInput(d, dtype, {2, features});
  return d.op("tf.MatMul", {x, Split(d).input(dtype, {features, d.choose.between(4, 6)}, 1)});
}

void prediction(Draft &d, StringRef) {
  Term scores = logits(d);
  d.add("tf.ArgMax", {scores, d.number(I32, 1)}, {}, d.dtype(indexTypes));
}

void probabilities(Draft &d, StringRef) {
  Term scores = logits(d);
  d.add(d.choose.among({"tf.Softmax", "tf.LogSoftmax"}), scores);
}

/// The mean of an axis that is too long for a narrow accumulator.
void longMean(Draft &d, StringRef) {
  Term x = Split(d).input(F32, {d.choose.among<int64_t>({64, 128})});
  d.offer(reduceAll(d, d.choose.among({"tf.Mean", "tf.Sum"}), x));
}

/// A total over a batch whose sizes are known only at run time, divided by the number of rows.
void dynamicBatch(Draft &d, StringRef) {
  Split split(d);
  DType dtype = d.dtype(wideReals);
  Term x = d.argument(Tensor::zeros(dtype, {split.shards(), 2}), split.layout(2, 0));
  Shape sizes = {mlir::ShapedType::kDynamic, d.choose.flip() ? mlir::ShapedType::kDynamic : 2};
  x.value.setType(llvm::cast<mlir::RankedTensorType>(x.value.getType()).clone(sizes));
  Term first = d.number(I32, 0);
  Term rows = d.op("tf.GatherV2", {d.op("tf.Shape", x, {}, I32), first, first});
  d.add("tf.RealDiv", {reduceAll(d, "tf.Sum", x), d.cast(rows, dtype)});
}

} // namespace

llvm::ArrayRef<Recipe> layerMotifs() {
  static const Recipe recipes[] = {
      {"dynamic-batch", dynamicBatch}, {"layer-norm", layerNorm},  {"long-mean", longMean},
      {"masked-mean", maskedMean},     {"prediction", prediction}, {"probabilities", probabilities},
      {"vocabulary", vocabulary},      {"window", window},
  };
  return recipes;
}

} // namespace shardcheck::recipes
