#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> shapeOps() {
  static constexpr OpRow rows[] = {
      {"Bitcast(input) -> output"},
      {"BroadcastArgs(s0, s1) -> r0"},
      {"BroadcastGradientArgs(s0, s1) -> r0, r1"},
      {"BroadcastTo(input, shape) -> output"},
      {"ConjugateTranspose(x, perm) -> y"},
      {"ExpandDims(input, dim) -> output"},
      {"Rank(input) -> output"},
      {"Reshape(tensor, shape) -> output"},
      {"Shape(input) -> output"},
      {"ShapeN(input...) -> output..."},
      {"Size(input) -> output"},
      {"Squeeze(input) {squeeze_dims: int[] = []} -> output"},
      {"Transpose(x, perm) -> y"},
  };
  return rows;
}

} // namespace shardcheck
