#include "frontends/tensorflow/recipes/families.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

void softmax(Draft &d, StringRef op) { d.add(op, d.tensor({reals, 1})); }

void crossEntropy(Draft &d, StringRef op) {
  Term logits = d.tensor(Wanted{reals, 2, 2}.nonEmpty());
  Shape labels(logits.shape());
  if (d.choose.chance(20))
    labels[d.choose.below(2)] = 1;
  d.add(op, {logits, d.tensor(logits.dtype(), labels)});
}

void sparseCrossEntropy(Draft &d, StringRef op) {
  Term logits = d.tensor(Wanted{reals, 2, 2}.nonEmpty());
  d.add(op, {logits, d.indices(logits.dim(0), 0, logits.dim(1))});
}

} // namespace

llvm::ArrayRef<Recipe> softmaxRecipes() {
  static const Recipe recipes[] = {
      {"tf.LogSoftmax", softmax},
      {"tf.Softmax", softmax},
      {"tf.SoftmaxCrossEntropyWithLogits", crossEntropy},
      {"tf.SparseSoftmaxCrossEntropyWithLogits", sparseCrossEntropy},
  };
  return recipes;
}

} // namespace shardcheck::recipes
