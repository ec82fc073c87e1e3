#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> stringsOps() {
  static constexpr llvm::StringLiteral carries =
      "only carries strings between devices, in per-device programs";
  static constexpr OpRow rows[] = {
      {"DecodePaddedRaw(input_bytes, fixed_length) {little_endian: bool = true} -> output",
       Effect::None, carries},
      {"ReduceJoin(inputs, reduction_indices) {keep_dims: bool = false, separator: string = ''} -> "
       "output",
       Effect::None, carries},
      {"StringFormat(inputs...) {template: string = '%s', placeholder: string = '%s', summarize: "
       "int = 3} -> output"},
      {"StringJoin(inputs...) {separator: string = ''} -> output"},
      {"StringLength(input) {unit: string = 'BYTE'} -> output", Effect::None, carries},
      {"StringToHashBucketFast(input) {num_buckets: int} -> output"},
  };
  return rows;
}

} // namespace shardcheck
