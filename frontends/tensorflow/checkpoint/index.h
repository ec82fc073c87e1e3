#pragma once

#include "frontends/tensorflow/checkpoint/slice_finder.h"
#include "reference/tensor/dtype.h"

#include "llvm/ADT/MapVector.h"

#include <unordered_map>

namespace shardcheck {

/// Where the bytes of a tensor or of a slice are, or else which slices a tensor has.
struct BundleEntry {
  /// TensorFlow's `DataType`, kept as a number so that a merge passes any of them on.
  int32_t dataType = 0;
  Shape shape;
  int32_t shard = 0;
  int64_t offset = 0;
  int64_t size = 0;
  uint32_t checksum = 0;
  std::vector<Slice> slices;
};

/// A checkpoint's `.index` file: a LevelDB table of protocol buffers.
struct BundleIndex {
  int32_t numShards = 1;
  /// By a tensor's name, or by a `sliceKey`. Those that were parsed are sorted.
  llvm::MapVector<std::string, BundleEntry, std::unordered_map<std::string, unsigned>> entries;
  /// For the sliced tensors that have been read.
  mutable std::unordered_map<std::string, SliceFinder> finders;

  /// Throws `Fault` on damaged bytes.
  static BundleIndex parse(llvm::StringRef bytes);
  std::string serialize() const;
};

/// Both throw `Unsupported` for a type that the other side lacks.
int32_t dataTypeOf(DType dtype);
DType dtypeOfDataType(int32_t dataType);

} // namespace shardcheck
