#pragma once

#include "reference/symbolic/symbolic_tensor.h"

// The formulas of `reference/math/movement.h`: elements are only moved, so there is no step to
// relate.
namespace shardcheck::symbolic {

void requireShape(const SymbolicTensor &tensor, ShapeRef shape);
void requireSameDType(llvm::ArrayRef<SymbolicTensor> tensors);

SymbolicTensor reshaped(const SymbolicTensor &tensor, ShapeRef shape);
/// Axis `i` of the result is axis `permutation[i]` of the tensor, and the other way round.
SymbolicTensor transposed(const SymbolicTensor &tensor, ShapeRef permutation);
SymbolicTensor untransposed(const SymbolicTensor &tensor, ShapeRef permutation);
/// As in NumPy.
SymbolicTensor broadcastTo(const SymbolicTensor &tensor, ShapeRef shape);
/// Axis `i` of the tensor becomes axis `axes[i]` of the shape.
SymbolicTensor spreadOver(const SymbolicTensor &tensor, ShapeRef shape, ShapeRef axes);
SymbolicTensor reversedAlong(const SymbolicTensor &tensor, ShapeRef axes);
SymbolicTensor concatenated(llvm::ArrayRef<SymbolicTensor> parts, int64_t axis);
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

} // namespace shardcheck::symbolic
