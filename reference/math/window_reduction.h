#pragma once

#include "reference/math/reduction.h"
#include "reference/math/sorting.h"
#include "reference/math/windows.h"

// Poolings and cumulative ops by any function.
namespace shardcheck::kernels {

/// Combines the elements of each window in row-major order. Padding and gaps take no part. The
/// combiner must be associative.
Tensors combineWindows(llvm::ArrayRef<Tensor> inputs, llvm::ArrayRef<Tensor> initial,
                       const Combiner &combiner, const Windows &windows);

/// The position in each window that is left when each element in turn replaces the one so far,
/// unless that one `prevails`. It is -1 for a window that is all padding.
std::vector<int64_t> prevailingPositions(const Windows &windows, Relation prevails);

} // namespace shardcheck::kernels
