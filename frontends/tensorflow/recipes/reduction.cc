#include "frontends/tensorflow/recipes/families.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

Recipe::Make reduce(DTypeSet dtypes) {
  return [=](Draft &d, StringRef op) {
    Term x = d.tensor({dtypes});
    Shape axes = d.choose.subset(x.rank());
    for (int64_t &axis : axes)
      axis = d.choose.spelling(axis, x.rank());
    d.add(op, {x, axes.size() == 1 && d.choose.flip() ? d.scalar(axes[0]) : d.list(axes)},
          {{"keep_dims", d.choose.flip()}});
  };
}

void argBest(Draft &d, StringRef op) {
  Term x = d.tensor(Wanted{ordered | Bool, 1}.nonEmpty());
  d.add(op, {x, d.scalar(d.choose.axis(x.rank()))}, {}, d.dtype(indexTypes));
}

void biasAddGrad(Draft &d, StringRef op) {
  d.add(op, d.tensor({numbers, 2}), {{"data_format", d.choose.flip() ? "NCHW" : "NHWC"}});
}

void scan(Draft &d, StringRef op) {
  Term x = d.tensor({numbers, 1});
  d.add(op, {x, d.scalar(d.choose.axis(x.rank()))},
        {{"exclusive", d.choose.flip()}, {"reverse", d.choose.flip()}});
}

} // namespace

llvm::ArrayRef<Recipe> reductionRecipes() {
  static const Recipe recipes[] = {
      {"tf.All", reduce(Bool)},
      {"tf.Any", reduce(Bool)},
      {"tf.ArgMax", argBest},
      {"tf.ArgMin", argBest},
      {"tf.BiasAddGrad", biasAddGrad},
      {"tf.Cumprod", scan},
      {"tf.Cumsum", scan},
      {"tf.L2Loss", [](Draft &d, StringRef op) { d.add(op, d.tensor({reals})); }},
      {"tf.Max", reduce(ordered)},
      {"tf.Mean", reduce(numbers)},
      {"tf.Min", reduce(ordered)},
      {"tf.Prod", reduce(numbers)},
      {"tf.Sum", reduce(numbers)},
  };
  return recipes;
}

} // namespace shardcheck::recipes
