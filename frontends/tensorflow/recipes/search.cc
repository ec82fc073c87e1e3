#include "frontends/tensorflow/recipes/families.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

void inTopK(Draft &d, StringRef op) {
  Term predictions = d.tensor({F32, 2, 2, false});
  int64_t classes = predictions.dim(1);
  Term targets = d.indices(predictions.dim(0), 0, classes + d.choose.below(2));
  d.add(op, {predictions, targets, d.scalar(d.choose.between(1, classes), targets.dtype())});
}

void invertPermutation(Draft &d, StringRef op) {
  if (d.choose.flip()) {
    d.add(op, d.list(d.choose.permutation(d.size(12, true))));
    return;
  }
  Term keys = d.tensor({I32, 1, 1});
  d.add(op, d.emit("tf.TopKV2", {keys, d.scalar(keys.dim(0), I32)})[1]);
}

void topK(Draft &d, StringRef op) {
  Term x = d.tensor({ordered, 1});
  int64_t k = x.dim(-1) == 0 || d.choose.chance(20) ? x.dim(-1) : d.size(x.dim(-1), true);
  d.add(op, {x, d.scalar(k)}, {}, {x.dtype(), d.dtype(indexTypes)});
}

void unique(Draft &d, StringRef op) {
  Term x = d.tensor({anyType - complexes, 1, 1});
  Draft::declareDynamic(d.add(op, x, {}, {x.dtype(), d.dtype(indexTypes)})[0]);
}

void where(Draft &d, StringRef op) {
  Draft::declareDynamic(d.add(op, d.tensor({d.choose.flip() ? numbers : Bool, 1}))[0]);
}

} // namespace

llvm::ArrayRef<Recipe> searchRecipes() {
  static const Recipe recipes[] = {
      {"tf.InTopKV2", inTopK}, {"tf.InvertPermutation", invertPermutation},
      {"tf.TopKV2", topK},     {"tf.Unique", unique},
      {"tf.Where", where},
  };
  return recipes;
}

} // namespace shardcheck::recipes
