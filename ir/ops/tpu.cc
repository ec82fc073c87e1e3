#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> tpuOps() {
  static constexpr llvm::StringLiteral replicates =
      "belongs to replicated TPU programs, which have no layouts";
  static constexpr llvm::StringLiteral compiled =
      "belongs to a program that XLA has compiled, which is opaque";
  static constexpr OpRow rows[] = {
      {"TPUCompilationResult() -> output", Effect::None, replicates},
      {"TPUCompileSucceededAssert(compilation_status)", Effect::Other, compiled},
      {"TPUExecute(args..., key) -> results...", Effect::Other, compiled},
      {"TPUExecuteAndUpdateVariables(args..., key) {device_var_reads_indices: int[], "
       "device_var_updates_indices: int[]} -> results...",
       Effect::Other, compiled},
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
      {"XlaSharding(input) {sharding: string = '', _XlaSharding: string?} -> output", Effect::None,
       "stands only in programs that XLA partitions"},
      {"_TPUCompileMlir(dynamic_shapes...) {mlir_module: string = '', metadata: string} -> "
       "compilation_status, program...",
       Effect::Other, compiled},
  };
  return rows;
}

} // namespace shardcheck
