#pragma once

#include "shardcheck/support/limits.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

#include <string>

namespace shardcheck {

/// Sizes, or a position, along each axis. Elements are stored row-major.
using Shape = llvm::SmallVector<int64_t, 5>;
using ShapeRef = llvm::ArrayRef<int64_t>;

/// While it lives, this thread makes no tensor past a limit. Without one, only a size that would
/// overflow is refused.
class TensorSizeCap {
public:
  explicit TensorSizeCap(const Limit &limit);
  TensorSizeCap(const TensorSizeCap &) = delete;
  ~TensorSizeCap();

private:
  int64_t outer;
};

/// Faults on a negative size, and on a tensor past the `TensorSizeCap`: call it before taking
/// memory.
int64_t numElements(ShapeRef shape);

/// How far apart neighbours along each axis are.
Shape stridesOf(ShapeRef shape);
int64_t flatten(ShapeRef index, ShapeRef shape);
Shape unflatten(int64_t position, ShapeRef shape);

/// Steps to the next index in row-major order; false once it has wrapped round to all zeros.
inline bool advance(llvm::MutableArrayRef<int64_t> index, ShapeRef shape) {
  for (size_t axis = shape.size(); axis-- > 0;) {
    if (++index[axis] < shape[axis])
      return true;
    index[axis] = 0;
  }
  return false;
}

/// Calls `visit(index)` for each index of a shape, in row-major order.
template <typename Visit> void forEachIndex(ShapeRef shape, Visit &&visit) {
  if (numElements(shape) == 0)
    return;
  Shape index(shape.size(), 0);
  do
    visit(ShapeRef(index));
  while (advance(index, shape));
}

/// An axis in `[0, rank)`, from one that may count from the end. Faults if it is out of range.
int64_t normalizeAxis(int64_t axis, int64_t rank);

/// `[2, 3]`
std::string shapeText(ShapeRef shape);

} // namespace shardcheck
