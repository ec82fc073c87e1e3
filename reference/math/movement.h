#pragma once

#include "reference/tensor/tensor.h"

// Ways to move elements, whatever their type.
namespace shardcheck::kernels {

/// The shape that two shapes broadcast to, if there is one.
std::optional<Shape> commonShape(ShapeRef a, ShapeRef b);
/// The same; faults if there is none.
Shape broadcastShapes(ShapeRef a, ShapeRef b);
/// The strides with which a tensor of one shape reads as broadcast to another.
Shape broadcastStrides(ShapeRef from, ShapeRef to);
Tensor broadcastTo(const Tensor &tensor, ShapeRef shape);
/// The tensor of a shape whose every element is the one element of `value`.
Tensor filled(ShapeRef shape, const Tensor &value);
/// A scalar of any bool or numeric dtype.
Tensor number(DType dtype, double value);

/// Axis `i` of the result is axis `permutation[i]` of the tensor.
Tensor transposed(const Tensor &tensor, ShapeRef permutation);
/// The inverse: axis `i` of the tensor is axis `permutation[i]` of the result.
Tensor untransposed(const Tensor &tensor, ShapeRef permutation);
/// The tensor with one axis moved, and the others in their order.
Tensor withAxisMoved(const Tensor &tensor, int64_t from, int64_t to);

/// The elements in reverse order along some distinct axes.
Tensor reversedAlong(const Tensor &tensor, ShapeRef axes);

/// The tensor with copies of a scalar between its elements, and then before and after them, where a
/// negative count crops. Each list has a count for each axis, but `between` may be empty.
Tensor paddedWith(const Tensor &tensor, const Tensor &value, ShapeRef before, ShapeRef after,
                  ShapeRef between = {});
/// The start of a block, moved so that the block does not stick out of the whole.
Shape clampedStart(ShapeRef start, ShapeRef block, ShapeRef whole);

/// `offset + dot(index, strides)` for each index of a shape.
std::vector<int64_t> positionsOf(ShapeRef shape, ShapeRef strides, int64_t offset = 0);
/// Runs of equal length that start at the positions and fill the shape. A negative start gives
/// zeros.
Tensor gatherRows(const Tensor &tensor, llvm::ArrayRef<int64_t> starts, ShapeRef shape);
/// The slices at some indices along an axis. A negative index gives zeros.
Tensor gatherAlong(const Tensor &tensor, int64_t axis, llvm::ArrayRef<int64_t> indices);

} // namespace shardcheck::kernels
