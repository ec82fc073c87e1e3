#include "frontends/tensorflow/recipes/batches.h"
#include "frontends/tensorflow/recipes/bodies.h"
#include "frontends/tensorflow/recipes/motifs.h"

namespace shardcheck::recipes {
namespace {

using llvm::ArrayRef;
using llvm::StringRef;

/// The number of the step: an argument, or a variable that is then counted up.
Term stepCounter(Draft &d) {
  DType dtype = d.choose.among({I64, I32});
  if (d.choose.flip())
    return replicatedInput(d, dtype, {});
  Term counter = d.newVariable(dtype, {});
  Term step = d.op("tf.ReadVariableOp", counter);
  d.emit("tf.AssignAddVariableOp", {counter, d.number(dtype, 1)});
  return step;
}

/// Weights, less the summed gradients of a batch if a condition holds.
void updateIf(Draft &d, const Term &condition, const Term &gradients) {
  Term weights = replicatedInput(d, gradients.dtype(), gradients.dim(1));
  auto update = [&](ArrayRef<Term>) {
    return d.emit("tf.Sub", {weights, reduceAxis(d, "tf.Sum", gradients, 0)});
  };
  auto keep = [&](ArrayRef<Term>) { return Terms{weights}; };
  d.offer(d.conditional(condition, update, keep, chooseForm(d)));
}

void warmUp(Draft &d, StringRef) {
  Term step = stepCounter(d);
  Term isLate = withNumber(d, "tf.GreaterEqual", step, d.choose.among({10, 25, 500, 20000}));
  updateIf(d, isLate, Split(d).batch(d.dtype(reals)));
}

void periodicUpdate(Draft &d, StringRef) {
  Term step = stepCounter(d);
  int period = d.choose.among({16, 50, 1000});
  Term phase = withNumber(d, "tf.FloorMod", step, period);
  Term isDue = withNumber(d, "tf.Equal", phase, d.choose.flip() ? period - 1 : 0);
  updateIf(d, isDue, Split(d).batch(d.dtype(reals)));
}

/// A loop whose number of turns is an argument, within a bound that keeps it cheap.
void innerSteps(Draft &d, StringRef) {
  Term turns = withNumber(d, "tf.Minimum", replicatedInput(d, I32, {}), 12);
  Term start = Split(d).batch(d.dtype(reals));
  auto goesOn = [&](ArrayRef<Term> state) { return d.emit("tf.Less", {state[0], turns}); };
  auto turn = [&](ArrayRef<Term> state) {
    return Terms{withNumber(d, "tf.AddV2", state[0], 1), d.op("tf.AddV2", {state[1], start})};
  };
  d.offer(d.loop({d.number(I32, 0), start}, goesOn, turn, chooseForm(d))[1]);
}

void clipByNorm(Draft &d, StringRef) {
  Term gradients = Split(d).batch(d.dtype(wideReals | BF16));
  Term norm = d.op("tf.Sqrt", reduceAll(d, "tf.Sum", d.op("tf.Square", gradients)));
  Term limit = d.number(norm.dtype(), d.choose.among({1, 40, 250}));
  Term scale = d.op("tf.RealDiv", {limit, d.op("tf.Maximum", {norm, limit})});
  d.add("tf.Mul", {gradients, scale});
}

/// A step is skipped unless all of its scaled gradients are finite.
void lossScaling(Draft &d, StringRef) {
  Term scaled = Split(d).batch(d.dtype(reals));
  Term isFinite = reduceAll(d, "tf.All", d.op("tf.IsFinite", scaled));
  updateIf(d, isFinite, withNumber(d, "tf.RealDiv", scaled, d.choose.among({8, 128})));
}

/// Only the gradients that reach a threshold are sent.
void sparsify(Draft &d, StringRef) {
  Term gradients = Split(d).batch(d.dtype(reals));
  Term isLarge = withNumber(d, "tf.GreaterEqual", gradients, d.choose.among({0.375, 0.0625}));
  Term sent = d.op("tf.SelectV2", {isLarge, gradients, d.number(gradients.dtype(), 0)});
  d.offer(reduceAxis(d, "tf.Sum", sent, 0));
}

void momentum(Draft &d, StringRef) {
  DType dtype = d.choose.among({BF16, F16, F32});
  Term gradients = Split(d).input(dtype, {d.choose.between(1, 12), 2});
  Term gradient = reduceAxis(d, "tf.Mean", gradients, 0);
  Term velocity = d.newVariable(dtype, gradient.shape());
  Term decayed =
      withNumber(d, "tf.Mul", d.op("tf.ReadVariableOp", velocity), d.choose.among({0.9, 0.8}));
  Term next = d.op("tf.AddV2", {decayed, gradient});
  d.emit("tf.AssignVariableOp", {velocity, next});
  Term step = withNumber(d, "tf.Mul", next, d.choose.among({0.1, 0.03}));
  d.emit("tf.AssignSubVariableOp", {d.newVariable(dtype, gradient.shape()), step});
}

/// The gradient of the first weight in a chain of sigmoids, which fades with each layer.
void saturatingChain(Draft &d, StringRef) {
  Term x = Split(d).input(d.dtype(wideReals), {1});
  Term weight = replicatedInput(d, x.dtype(), {});
  Terms layers = {x};
  for (int depth = d.choose.among({3, 8, 8, 12}); depth > 0; --depth)
    layers.push_back(d.op("tf.Sigmoid", d.op("tf.Mul", {layers.back(), weight})));
  Term gradient = layers.back();
  for (size_t layer = layers.size() - 1; layer > 0; --layer) {
    gradient = d.op("tf.SigmoidGrad", {layers[layer], gradient});
    gradient = d.op("tf.Mul", {gradient, layer > 1 ? weight : x});
  }
  d.add("tf.Sub", {weight, reduceAll(d, "tf.Sum", gradient)});
}

void dropout(Draft &d, StringRef) {
  Term x = Split(d).input(d.dtype(wideReals), {2, 6});
  Term seed = replicatedInput(d, d.dtype(indexTypes), 2);
  Term noise = d.op("tf.StatelessRandomUniform",
                    {d.constant(Tensor::integers(I32, x.shape())), seed}, {}, x.dtype());
  double rate = d.choose.among({0.5, 0.25});
  d.add("tf.SelectV2", {withNumber(d, "tf.GreaterEqual", noise, rate),
                        withNumber(d, "tf.RealDiv", x, 1 - rate), d.number(x.dtype(), 0)});
}

} // namespace

ArrayRef<Recipe> trainingMotifs() {
  static const Recipe recipes[] = {
      {"clip-by-norm", clipByNorm},
      {"dropout", dropout},
      {"inner-steps", innerSteps},
      {"loss-scaling", lossScaling},
      {"momentum", momentum},
      {"periodic-update", periodicUpdate},
      {"saturating-chain", saturatingChain},
      {"sparsify", sparsify},
      {"warm-up", warmUp},
  };
  return recipes;
}

} // namespace shardcheck::recipes
