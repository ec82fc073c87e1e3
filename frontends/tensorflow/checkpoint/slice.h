#pragma once

#include "reference/tensor/shape.h"

#include <optional>

namespace shardcheck {

/// A block of a stored tensor.
struct Slice {
  static constexpr int64_t wholeAxis = -1;

  Shape begin;
  /// May be `wholeAxis`, which is stored differently from the axis's size.
  Shape length;

  static Slice whole(size_t rank) { return {Shape(rank, 0), Shape(rank, wholeAxis)}; }
  /// Faults unless the slice lies inside a tensor of that shape.
  Shape shapeWithin(ShapeRef full) const;
  /// `2,2:-`
  std::string str() const;
};

/// What `shape_and_slices` says of one tensor.
struct SliceSpec {
  Shape fullShape;
  Slice slice;
};

/// Reads `4 8 2,2:-`; nothing for the empty spec, which stands for a whole tensor. Throws `Fault`.
std::optional<SliceSpec> parseSliceSpec(llvm::StringRef text);

/// The key under which the index holds a slice's data. Keys sort by name and then by position.
std::string sliceKey(llvm::StringRef name, const Slice &slice);

} // namespace shardcheck
