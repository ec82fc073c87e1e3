#pragma once

#include "reference/interpreter/file_space.h"
#include "reference/tensor/npz.h"

namespace shardcheck {

/// Everything that a run left in checkpoints, under names such as `tensor 'w' of checkpoint P`, and
/// whether each checkpoint was merged. Shards that were never merged count as the checkpoint that
/// they belong to. Fails, naming the tensor, unless each element is stored exactly once.
llvm::Expected<NamedTensors> storedTensors(const FileSpace &files);

/// Puts what a run has written on the disk. Whenever this fails or is killed, each checkpoint there
/// is whole: the earlier one or the new one.
llvm::Error commitCheckpoints(FileSpace &files);

} // namespace shardcheck
