#pragma once

#include "reference/tensor/tensor.h"
#include "llvm/ADT/Sequence.h"

// Checks and readings of operands that many kernels share. Each faults if the operand is unfit.
namespace shardcheck::kernels {

void requireRank(const Tensor &tensor, int64_t rank, llvm::StringRef name);
void requireMinRank(const Tensor &tensor, int64_t rank, llvm::StringRef name);
void requireShape(const Tensor &tensor, ShapeRef shape, llvm::StringRef name);
void requireSameDType(llvm::ArrayRef<Tensor> tensors);
void requireIndex(int64_t index, int64_t size);
/// A vector of so many bools.
void requireFlags(const Tensor &tensor, int64_t count);

/// The elements of an integer tensor of any rank.
llvm::ArrayRef<int64_t> indicesOf(const Tensor &tensor);
/// The same, where an unsigned one that is too large counts as the largest.
std::vector<int64_t> saturatedIndicesOf(const Tensor &tensor);
/// The one element of an integer tensor.
int64_t scalarOf(const Tensor &tensor);
/// The elements of an integer vector, or scalar.
Shape listOf(const Tensor &tensor);
/// The same, of a given length.
Shape listOf(const Tensor &tensor, int64_t length, llvm::StringRef name);
/// Faults on a count that is negative, or so large that adding a few of them could overflow.
int64_t checkedCount(int64_t count, llvm::StringRef name);

/// The shapes, one after the other.
Shape joined(std::initializer_list<ShapeRef> shapes);

/// The axes from `first` up to, but without, `end`.
inline Shape axesFrom(int64_t first, int64_t end) {
  return llvm::to_vector<5>(llvm::seq(first, std::max(first, end)));
}
bool areDistinctAxes(int64_t rank, ShapeRef axes);
/// Faults unless the axes are distinct, and lie in `[0, rank)`.
void requireAxes(int64_t rank, ShapeRef axes);
/// The axes that are not among those, ascending. Faults likewise.
Shape otherAxes(int64_t rank, ShapeRef axes);
/// The sizes along some distinct axes. Faults likewise.
Shape sizesAlong(ShapeRef shape, ShapeRef axes);

/// The tensors, with all floats as `Precise` numbers if any are.
Tensors inOnePrecision(llvm::ArrayRef<Tensor> tensors);

/// A tensor as seen from one axis: `[outer, length, inner]`.
struct AxisView {
  AxisView(ShapeRef shape, int64_t axis);

  /// Calls `visit(start)` with the first position of each line along the axis, whose elements lie
  /// `inner` apart.
  template <typename Visit> void forEachLine(const Visit &visit) const {
    for (int64_t i = 0; i < outer; ++i)
      for (int64_t j = 0; j < inner; ++j)
        visit((i * length * inner) + j);
  }

  int64_t outer;
  int64_t length;
  int64_t inner;
};

} // namespace shardcheck::kernels
