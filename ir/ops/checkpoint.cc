#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> checkpointOps() {
  static constexpr OpRow rows[] = {
      {"DTensorRestoreV2(prefix, tensor_names, shape_and_slices) {input_shapes: shape[]?, "
       "input_layouts: string[]?} -> tensors...",
       Effect::Other},
      {"DTensorShardedPrefix(prefix, tensor_names, shape_and_slices, mesh, layouts, tensors...) -> "
       "prefixes"},
      {"MergeV2Checkpoints(checkpoint_prefixes, destination_prefix) {delete_old_dirs: bool = true, "
       "allow_missing_files: bool = false}",
       Effect::Other},
      {"RestoreV2(prefix, tensor_names, shape_and_slices) -> tensors...", Effect::Other},
      {"SaveV2(prefix, tensor_names, shape_and_slices, tensors...)", Effect::Other},
      {"ShardedFilename(basename, shard, num_shards) -> filename"},
  };
  return rows;
}

} // namespace shardcheck
