#include "frontends/tensorflow/recipes/families.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

void check(Draft &d, StringRef op) {
  Term x = d.tensor({indexTypes});
  Shape axes = d.choose.permutation(x.rank());
  d.add(op, {d.op("tf.All", {d.op("tf.Equal", {x, x}), d.list(axes)}), x});
  d.add("tf.Identity", x);
}

void print(Draft &d, StringRef op) {
  Term x = d.tensor({indexTypes, 0, 2});
  d.add(op, d.op("tf.StringFormat", x));
  d.add("tf.Identity", x);
}

} // namespace

llvm::ArrayRef<Recipe> ioRecipes() {
  static const Recipe recipes[] = {
      {"tf.Assert", check},
      {"tf.PrintV2", print},
  };
  return recipes;
}

} // namespace shardcheck::recipes
