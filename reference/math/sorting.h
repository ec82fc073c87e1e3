#pragma once

#include "reference/tensor/tensor.h"

// Orders of elements, as positions for `Tensor::take`.
namespace shardcheck::kernels {

/// Answers many questions at once: for each `i`, whether the element at `first[i]` stands in some
/// relation to the one at `second[i]`. Gives a vector of bools.
using Relation =
    llvm::function_ref<Tensor(llvm::ArrayRef<int64_t> first, llvm::ArrayRef<int64_t> second)>;

/// Sorts each line along an axis, and keeps ties in their order. `precedes` is called a logarithmic
/// number of times. The result is a permutation even if it is no order.
std::vector<int64_t> sortedPositions(ShapeRef shape, int64_t axis, Relation precedes);

/// The same for elements that precede each other as their keys do, which is far faster. Absent if
/// the keys are in no order, as with a NaN.
std::optional<std::vector<int64_t>> positionsByKey(const Tensor &keys, int64_t axis, bool descends);

/// The `k` largest or smallest of each line along the last axis, from the most extreme on. Of equal
/// elements the earlier comes first, and a NaN is the largest.
std::vector<int64_t> extremePositions(const Tensor &keys, int64_t k, bool largest = true);

/// The elements at those positions, and their indices along the last axis.
Tensors withIndices(const Tensor &tensor, llvm::ArrayRef<int64_t> positions, int64_t k,
                    DType indexType);

} // namespace shardcheck::kernels
