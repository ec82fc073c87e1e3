#include "frontends/tensorflow/recipes/families.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

/// Floats are left out: their last digit may depend on the order of a sum.
void format(Draft &d, StringRef op) {
  Terms inputs;
  std::string text = "values:";
  for (int64_t count = d.choose.between(1, 2); count > 0; --count) {
    inputs.push_back(d.tensor({indexTypes | Bool | String, 0, 3}));
    text += " {}";
  }
  if (d.choose.chance(20))
    inputs.back() = d.constant(Tensor::scalar<std::string>(String, "a\t\"b\\'\n\x01\xC3\xA9"));
  d.add(op, inputs,
        {{"template", text},
         {"placeholder", "{}"},
         {"summarize", d.choose.among<int64_t>({3, 1, -1})}});
}

void join(Draft &d, StringRef op) {
  Term first = d.tensor({String});
  Terms inputs = {first};
  for (int64_t more = d.choose.between(0, 2); more > 0; --more)
    inputs.push_back(d.choose.flip() ? d.tensor(String, {}) : d.like(first));
  d.add(op, inputs, {{"separator", d.choose.flip() ? ", " : ""}});
}

void hashBucket(Draft &d, StringRef op) {
  d.add(op, d.tensor({String}), {{"num_buckets", d.choose.between(1, 1000)}});
}

} // namespace

llvm::ArrayRef<Recipe> stringsRecipes() {
  static const Recipe recipes[] = {
      {"tf.StringFormat", format},
      {"tf.StringJoin", join},
      {"tf.StringToHashBucketFast", hashBucket},
  };
  return recipes;
}

} // namespace shardcheck::recipes
