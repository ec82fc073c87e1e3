#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> stringsOps() {
  static constexpr OpRow rows[] = {
      {"StringFormat(inputs...) {template: string = '%s', placeholder: string = '%s', summarize: "
       "int = 3} -> output"},
      {"StringJoin(inputs...) {separator: string = ''} -> output"},
      {"StringToHashBucketFast(input) {num_buckets: int} -> output"},
  };
  return rows;
}

} // namespace shardcheck
