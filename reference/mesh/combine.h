#pragma once

#include "reference/tensor/tensor.h"

namespace shardcheck {

/// Combines tensors of one type, element by element and in order, as a collective's `reduce_op`
/// names it: Add, Mul, Max, Min, Mean, All or Any. Floats are not rounded.
Tensor combineAll(llvm::ArrayRef<Tensor> values, llvm::StringRef combiner);

/// Each element divided by a count; integers toward zero.
Tensor dividedBy(const Tensor &value, int64_t count);

} // namespace shardcheck
