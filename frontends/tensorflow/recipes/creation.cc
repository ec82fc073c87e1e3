#include "frontends/tensorflow/recipes/families.h"
#include "reference/math/movement.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

void constant(Draft &d, StringRef op) {
  DType dtype = d.dtype(anyType);
  d.offer(d.constant(d.smallValues(dtype, d.shape({}))));
}

void fill(Draft &d, StringRef op) {
  Term model = d.tensor({});
  d.add(op, {d.sizesOf(model), d.tensor(model.dtype(), {})});
}

void range(Draft &d, StringRef op) {
  DType dtype = d.dtype(wideReals | indexTypes);
  double unit = isFloating(dtype) ? 0.25 : 1;
  double start = unit * static_cast<double>(d.choose.between(-4, 4));
  int64_t step = d.choose.among({1, 2, 3, -1, -2});
  int64_t span = d.size(12, true) * std::abs(step);
  span -= d.choose.below(std::min(span, std::abs(step)));
  double limit = start + std::copysign(unit * static_cast<double>(span), step);
  auto operand = [&](double value) { return d.known(kernels::number(dtype, value)); };
  d.add(op, {operand(start), operand(limit), operand(unit * static_cast<double>(step))});
}

} // namespace

llvm::ArrayRef<Recipe> creationRecipes() {
  static const Recipe recipes[] = {
      {"tf.Const", constant},
      {"tf.Fill", fill},
      {"tf.OnesLike", [](Draft &d, StringRef op) { d.add(op, d.tensor({anyType - String})); }},
      {"tf.Range", range},
      {"tf.ZerosLike", [](Draft &d, StringRef op) { d.add(op, d.tensor({})); }},
  };
  return recipes;
}

} // namespace shardcheck::recipes
