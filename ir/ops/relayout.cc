#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> relayoutOps() {
  static constexpr OpRow rows[] = {
      {"CopyToMesh(input) {mesh: string?, layout: string?} -> output"},
      {"CopyToMeshGrad(input, forward_input) -> output"},
      {"DTensorLayout(input) {layout: layout, global_shape: shape?} -> output"},
      {"Relayout(input) {layout: string} -> output"},
      {"RelayoutLike(input, layout_input) -> output"},
  };
  return rows;
}

} // namespace shardcheck
