#include "frontends/tensorflow/recipes/families.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

Term seed(Draft &d) {
  return d.choose.flip() ? d.tensor(d.dtype(indexTypes), 2)
                         : d.list({d.choose.between(-9, 99), d.choose.between(-9, 99)});
}

Term algorithm(Draft &d) {
  constexpr int64_t philox = 1;
  constexpr int64_t automatic = 3;
  return d.number(I32, d.choose.flip() ? automatic : philox);
}

Recipe::Make random(DTypeSet dtypes) {
  return [=](Draft &d, StringRef op) {
    DType dtype = d.dtype(dtypes);
    Terms operands = {d.list(d.shape({}))};
    if (op.ends_with("V2")) {
      operands.append(d.choose.flip() ? Terms{d.tensor(U64, 1), d.tensor(U64, 2)}
                                      : d.emit("tf.StatelessRandomGetKeyCounter", seed(d)));
      operands.push_back(algorithm(d));
    } else {
      operands.push_back(seed(d));
    }
    if (op.contains("UniformInt")) {
      int64_t low = d.choose.between(-8, 8);
      operands.append(
          {d.scalar(low, dtype), d.scalar(low + d.choose.between(1000, 100000), dtype)});
    }
    d.add(op, operands, {}, dtype);
  };
}

void readAndSkip(Draft &d, StringRef op) {
  d.add(op, {d.newVariable(I64, 3), d.number(I32, 1),
             d.constant(Tensor::integer(U64, d.choose.between(0, 999)))});
}

constexpr DTypeSet wordTypes = indexTypes | U32 | U64;

} // namespace

llvm::ArrayRef<Recipe> randomRecipes() {
  static const Recipe recipes[] = {
      {"tf.RngReadAndSkip", readAndSkip},
      {"tf.StatelessRandomGetAlg", [](Draft &d, StringRef op) { d.add(op, {}); }},
      {"tf.StatelessRandomGetKeyCounter", [](Draft &d, StringRef op) { d.add(op, seed(d)); }},
      {"tf.StatelessRandomNormal", random(reals)},
      {"tf.StatelessRandomNormalV2", random(reals)},
      {"tf.StatelessRandomUniform", random(reals)},
      {"tf.StatelessRandomUniformFullInt", random(wordTypes)},
      {"tf.StatelessRandomUniformFullIntV2", random(wordTypes)},
      {"tf.StatelessRandomUniformInt", random(indexTypes)},
      {"tf.StatelessRandomUniformIntV2", random(indexTypes)},
      {"tf.StatelessRandomUniformV2", random(reals)},
      {"tf.StatelessTruncatedNormal", random(reals)},
      {"tf.StatelessTruncatedNormalV2", random(reals)},
  };
  return recipes;
}

} // namespace shardcheck::recipes
