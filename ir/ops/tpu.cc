#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> tpuOps() {
  static constexpr llvm::StringLiteral replicates =
      "belongs to replicated TPU programs, which have no layouts";
  static constexpr OpRow rows[] = {
      {"TPUPartitionedInput(inputs...) {partition_dim: int = 0} -> output", Effect::None,
       replicates},
      {"TPUPartitionedInputV2(inputs...) {partition_dims: int[], is_packed: bool = false} -> "
       "output",
       Effect::None, replicates},
      {"TPUPartitionedOutput(inputs) {partition_dim: int = 0} -> output...", Effect::None,
       replicates},
      {"TPUPartitionedOutputV2(inputs) {partition_dims: int[]} -> output...", Effect::None,
       replicates},
      {"TPUReplicateMetadata() {num_replicas: int, num_cores_per_replica: int = 1}", Effect::Other,
       replicates},
      {"TPUReplicatedInput(inputs...) {is_mirrored_variable: bool = false, index: int = -1, "
       "is_packed: bool = false} -> output",
       Effect::None, replicates},
      {"TPUReplicatedOutput(input) -> outputs...", Effect::None, replicates},
  };
  return rows;
}

} // namespace shardcheck
