#pragma once

#include "reference/math/fold.h"
#include "reference/math/sorting.h"
#include "reference/math/windows.h"

// Reductions of several tensors side by side, by any function.
namespace shardcheck::kernels {

/// How an accumulator and an element, each a tuple, become the next accumulator.
struct Combiner {
  /// Takes the accumulators and then the elements, all of one shape, and combines index by index.
  std::function<Tensors(llvm::ArrayRef<Tensor>)> apply;
  /// If it is that simple, which is far faster.
  std::optional<Fold> fold;
};

/// As `foldRows`, for bases of one shape and updates of one shape. Rows that meet are combined in
/// their order.
Tensors combineRows(llvm::ArrayRef<Tensor> bases, const Combiner &combiner,
                    llvm::ArrayRef<Tensor> updates, llvm::ArrayRef<int64_t> starts);

/// Combines along some axes, which the results lack. Each scalar in `initial` is used once. The
/// combiner must be associative.
Tensors combineAlong(llvm::ArrayRef<Tensor> inputs, llvm::ArrayRef<Tensor> initial,
                     const Combiner &combiner, ShapeRef axes);

/// Combines the elements of each window. Padding and gaps take no part.
Tensors combineWindows(llvm::ArrayRef<Tensor> inputs, llvm::ArrayRef<Tensor> initial,
                       const Combiner &combiner, const Windows &windows);

/// The position in each window that is left when each element in turn replaces the one so far,
/// unless that one `prevails`. It is -1 for a window that is all padding.
std::vector<int64_t> prevailingPositions(const Windows &windows, Relation prevails);

} // namespace shardcheck::kernels
