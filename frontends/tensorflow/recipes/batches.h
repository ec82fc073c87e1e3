#pragma once

#include "frontends/tensorflow/recipes/draft.h"

// Arguments that are sharded along a given axis, as a batch or a vocabulary is, for motifs.
namespace shardcheck::recipes {

/// One dimension of a draft's mesh, of several devices if there is such a one.
class Split {
public:
  explicit Split(Draft &d);

  int64_t shards() const { return dim.size; }
  /// A layout that shards one axis along the dimension, and no other.
  Layout layout(int64_t rank, int64_t axis) const;
  /// A new argument in that layout. `local` is the shape of one shard.
  Term input(DType dtype, Shape local, int64_t axis = 0) const;
  /// A few rows of a few elements on each device.
  Term batch(DType dtype) const;

private:
  Draft &d;
  MeshDim dim;
};

/// A new argument that every device holds whole.
Term replicatedInput(Draft &d, DType dtype, ShapeRef shape);

/// A reduction such as `tf.Sum` over one axis, and one over all.
Term reduceAxis(Draft &d, llvm::StringRef name, const Term &x, int64_t axis, bool keepDims = false);
Term reduceAll(Draft &d, llvm::StringRef name, const Term &x);

/// `name(x, number)`, with a scalar of the term's dtype.
Term withNumber(Draft &d, llvm::StringRef name, const Term &x, double number);

} // namespace shardcheck::recipes
