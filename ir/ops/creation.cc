#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> creationOps() {
  static constexpr OpRow rows[] = {
      {"Const() {value: tensor} -> cst"},
      {"Fill(dims, value) -> output"},
      {"OnesLike(x) -> y"},
      {"Range(start, limit, delta) -> output"},
      {"ZerosLike(x) -> y"},
  };
  return rows;
}

} // namespace shardcheck
