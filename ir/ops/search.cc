#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> searchOps() {
  static constexpr OpRow rows[] = {
      {"InTopKV2(predictions, targets, k) -> precision"},
      {"InvertPermutation(x) -> y"},
      {"TopKV2(input, k) {sorted: bool = true} -> values, indices"},
      {"Unique(x) -> y, idx"},
      {"Where(input) -> index"},
  };
  return rows;
}

} // namespace shardcheck
