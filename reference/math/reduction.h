#pragma once

#include "reference/math/fold.h"

// Reductions of several tensors side by side, by any function.
namespace shardcheck::kernels {

/// How an accumulator and an element, each a tuple, become the next accumulator.
struct Combiner {
  /// Takes the accumulators and then the elements, all of one shape, and combines index by index.
  std::function<Tensors(llvm::ArrayRef<Tensor>)> apply;
  /// If it is that simple, which is far faster.
  std::optional<Fold> fold;
};

Tensors eachOf(llvm::ArrayRef<Tensor> tensors, llvm::function_ref<Tensor(const Tensor &)> fn);
Tensors takeFromEach(llvm::ArrayRef<Tensor> tensors, llvm::ArrayRef<int64_t> positions);
Tensors filledWithEach(ShapeRef shape, llvm::ArrayRef<Tensor> scalars);
/// Faults unless each tensor has an accumulator of its dtype, and each list is of one shape.
void requireSideBySide(llvm::ArrayRef<Tensor> accumulators, llvm::ArrayRef<Tensor> elements);

/// Combines index by index.
Tensors combined(const Combiner &combiner, llvm::ArrayRef<Tensor> accumulators,
                 llvm::ArrayRef<Tensor> elements);

/// As `foldRows`, for bases of one shape and updates of one shape. Rows that meet are combined in
/// their order.
Tensors combineRows(llvm::ArrayRef<Tensor> bases, const Combiner &combiner,
                    llvm::ArrayRef<Tensor> updates, llvm::ArrayRef<int64_t> starts);

/// Combines along some axes, which the results lack. Each scalar in `initial` is used once. The
/// combiner must be associative.
Tensors combineAlong(llvm::ArrayRef<Tensor> inputs, llvm::ArrayRef<Tensor> initial,
                     const Combiner &combiner, ShapeRef axes);

} // namespace shardcheck::kernels
