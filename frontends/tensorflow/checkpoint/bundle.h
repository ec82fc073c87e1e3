#pragma once

#include "frontends/tensorflow/checkpoint/index.h"
#include "reference/interpreter/file_space.h"
#include "reference/tensor/tensor.h"

namespace shardcheck {

// TensorFlow's checkpoints: `PREFIX.index` and `PREFIX.data-NNNNN-of-NNNNN`. Each function throws
// `Fault`, naming the file and the tensor.

std::string indexPath(const std::string &prefix);
std::string dataPath(const std::string &prefix, int32_t shard, int32_t numShards);

/// A tensor to save, or one slice of it.
struct SavedTensor {
  std::string name;
  std::optional<SliceSpec> spec;
  Tensor value;
};

void saveBundle(FileSpace &files, const std::string &prefix, llvm::ArrayRef<SavedTensor> tensors);

/// Makes one checkpoint of several, which are gone afterwards. Faults if a tensor or a slice is in
/// two of them.
void mergeBundles(FileSpace &files, llvm::ArrayRef<std::string> prefixes,
                  const std::string &destination);

const BundleIndex &readIndex(FileSpace &files, const std::string &prefix);

/// A tensor, or a slice of it, from only those stored slices that overlap it. Faults unless each of
/// its elements is stored exactly once.
Tensor restoreTensor(FileSpace &files, const std::string &prefix, const std::string &name,
                     const std::optional<SliceSpec> &spec);

} // namespace shardcheck
