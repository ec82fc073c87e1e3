#pragma once

#include "reference/symbolic/symbolic_tensor.h"

// The formulas of `reference/math/movement.h`: elements are only moved, so there is no step to
// relate.
namespace shardcheck::symbolic {

void requireShape(const SymbolicTensor &tensor, ShapeRef shape);
void requireSameDType(llvm::ArrayRef<SymbolicTensor> tensors);

SymbolicTensor reshaped(const SymbolicTensor &tensor, ShapeRef shape);
/// With an axis of one element at a position, which may count from the end.
SymbolicTensor withNewAxis(const SymbolicTensor &tensor, int64_t axis);
/// Axis `i` of the result is axis `permutation[i]` of the tensor, and the other way round.
SymbolicTensor transposed(const SymbolicTensor &tensor, ShapeRef permutation);
SymbolicTensor untransposed(const SymbolicTensor &tensor, ShapeRef permutation);
/// As in NumPy.
SymbolicTensor broadcastTo(const SymbolicTensor &tensor, ShapeRef shape);
/// Axis `i` of the tensor becomes axis `axes[i]` of the shape.
SymbolicTensor spreadOver(const SymbolicTensor &tensor, ShapeRef shape, ShapeRef axes);
SymbolicTensor reversedAlong(const SymbolicTensor &tensor, ShapeRef axes);
SymbolicTensor concatenated(llvm::ArrayRef<SymbolicTensor> parts, int64_t axis);
/// Into parts of these sizes, which must make up the axis.
SymbolicTensors cutAlong(const SymbolicTensor &tensor, int64_t axis, ShapeRef sizes);
/// So many copies, one after the other, along each axis.
SymbolicTensor tiled(const SymbolicTensor &tensor, ShapeRef multiples);
/// The elements of `yes` where the condition holds, and the others of `no`. All are broadcast.
SymbolicTensor selected(const SymbolicTensor &condition, const SymbolicTensor &yes,
                        const SymbolicTensor &no);
/// Padded with its own mirror images.
SymbolicTensor mirrored(const SymbolicTensor &tensor, ShapeRef before, ShapeRef after,
                        bool repeatsEdge);
/// With copies of `value` between the elements, and then before and after them, where a negative
/// count crops. `between` may be empty.
SymbolicTensor paddedWith(const SymbolicTensor &tensor, Term value, ShapeRef before, ShapeRef after,
                          ShapeRef between = {});
/// The elements at `start + index * steps`, which must all lie inside.
SymbolicTensor strided(const SymbolicTensor &tensor, ShapeRef shape, ShapeRef start,
                       ShapeRef steps);

/// The start of a block, moved so that the block does not stick out of the whole.
Terms clampedStart(Index start, ShapeRef block, ShapeRef whole);
/// The block at a start, and the tensor with a block written there. The caller keeps it inside.
SymbolicTensor blockAt(const SymbolicTensor &tensor, Index start, ShapeRef sizes);
SymbolicTensor withBlock(const SymbolicTensor &tensor, Index start, const SymbolicTensor &block);

/// Evenly spaced elements of a tensor, as a slice in Python selects them.
class Lattice {
public:
  /// As `Tensor::strided` takes them. Each stride must lead along an axis of its own.
  Lattice(ShapeRef whole, ShapeRef shape, ShapeRef strides, int64_t offset);

  ShapeRef shape() const { return sizes; }
  SymbolicTensor takenFrom(const SymbolicTensor &tensor) const;
  SymbolicTensor writtenInto(const SymbolicTensor &tensor, const SymbolicTensor &elements) const;

private:
  Shape sizes;
  /// For each axis of the whole tensor.
  Shape start;
  Shape steps;
  Shape counts;
};

} // namespace shardcheck::symbolic
