#include "frontends/tensorflow/recipes/batches.h"
#include "frontends/tensorflow/recipes/motifs.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

Term firstOperand(Draft &d) { return d.tensor({floats | indexTypes, 0, 3}); }

Term nextOperand(Draft &d, const Term &first) {
  return d.choose.flip() ? d.input(first.dtype(), first.shape()) : d.like(first);
}

StringRef plusOrMinus(Draft &d) { return d.choose.among({"tf.AddV2", "tf.AddV2", "tf.Sub"}); }

/// Most of these are in no float dtype exactly, and nor are their reciprocals.
double awkwardNumber(Draft &d, DType dtype) {
  return isFloating(dtype) ? d.choose.among({3.0, 0.1, 7.0, 1.7, 1e-3, 60.0, -0.3})
                           : d.choose.among({3, 7, -5, 100000});
}

/// Sums and products of three operands or four, grouped to the left or to the right.
void chain(Draft &d, StringRef) {
  Term first = firstOperand(d);
  Term total = first;
  for (int64_t count = d.choose.between(2, 3); count > 0; --count) {
    Terms pair = {total, nextOperand(d, first)};
    if (d.choose.chance(30))
      std::swap(pair[0], pair[1]);
    total = d.op(d.choose.chance(40) ? "tf.Mul" : plusOrMinus(d), pair);
  }
  d.offer(total);
}

void commonFactor(Draft &d, StringRef) {
  Term factor = firstOperand(d);
  Terms products = {d.op("tf.Mul", {factor, nextOperand(d, factor)}),
                    d.op("tf.Mul", {nextOperand(d, factor), factor})};
  d.add(plusOrMinus(d), products);
}

void twoConstants(Draft &d, StringRef) {
  Term x = firstOperand(d);
  bool scales = d.choose.flip();
  for (int count = 0; count < 2; ++count) {
    StringRef name = scales ? "tf.Mul" : plusOrMinus(d);
    x = withNumber(d, name, x, awkwardNumber(d, x.dtype()));
  }
  d.offer(x);
}

void quotient(Draft &d, StringRef) {
  Term x = d.tensor({reals, 0, 3});
  d.offer(withNumber(d, "tf.RealDiv", x, awkwardNumber(d, x.dtype())));
}

void updateBySum(Draft &d, StringRef) {
  Term first = firstOperand(d);
  StringRef name = plusOrMinus(d);
  Term sum = d.op(name, {first, nextOperand(d, first)});
  StringRef update = d.choose.among({"tf.AssignAddVariableOp", "tf.AssignSubVariableOp"});
  d.emit(update, {d.newVariable(sum.dtype(), sum.shape()), sum});
}

void scaledSum(Draft &d, StringRef) {
  Split split(d);
  Term x = split.batch(d.dtype(reals | indexTypes));
  d.offer(reduceAxis(d, "tf.Sum", withNumber(d, "tf.Mul", x, awkwardNumber(d, x.dtype())), 0));
}

} // namespace

llvm::ArrayRef<Recipe> arithmeticMotifs() {
  static const Recipe recipes[] = {
      {"chain", chain},          {"common-factor", commonFactor}, {"quotient", quotient},
      {"scaled-sum", scaledSum}, {"two-constants", twoConstants}, {"update-by-sum", updateBySum},
  };
  return recipes;
}

} // namespace shardcheck::recipes
