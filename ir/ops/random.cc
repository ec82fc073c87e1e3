#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> randomOps() {
  static constexpr OpRow rows[] = {
      {"RngReadAndSkip(resource handle, alg, delta) -> value", Effect::WritesVariables},
      {"StatelessRandomGetAlg() -> alg"},
      {"StatelessRandomGetKeyCounter(seed) -> key, counter"},
      {"StatelessRandomNormal(shape, seed) -> output"},
      {"StatelessRandomNormalV2(shape, key, counter, alg) -> output"},
      {"StatelessRandomUniform(shape, seed) -> output"},
      {"StatelessRandomUniformFullInt(shape, seed) -> output"},
      {"StatelessRandomUniformFullIntV2(shape, key, counter, alg) -> output"},
      {"StatelessRandomUniformInt(shape, seed, minval, maxval) -> output"},
      {"StatelessRandomUniformIntV2(shape, key, counter, alg, minval, maxval) -> output"},
      {"StatelessRandomUniformV2(shape, key, counter, alg) -> output"},
      {"StatelessTruncatedNormal(shape, seed) -> output"},
      {"StatelessTruncatedNormalV2(shape, key, counter, alg) -> output"},
  };
  return rows;
}

} // namespace shardcheck
