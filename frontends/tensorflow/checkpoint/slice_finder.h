#pragma once

#include "frontends/tensorflow/checkpoint/slice.h"

namespace shardcheck {

/// Finds the stored slices of a tensor that may overlap a block, without looking at each: every
/// device of a mesh asks, and there are as many slices as devices.
class SliceFinder {
public:
  /// Faults unless each slice lies inside the shape. The slices must outlive this.
  SliceFinder(ShapeRef shape, llvm::ArrayRef<Slice> slices);

  /// All that overlap the block and, unless the slices are of one size, maybe some more.
  std::vector<const Slice *> near(ShapeRef begin, ShapeRef shape) const;

private:
  /// By their `begin`.
  std::vector<const Slice *> sorted;
  /// The greatest length along each axis.
  Shape longest;
};

} // namespace shardcheck
