#pragma once

#include "reference/tensor/tensor.h"

namespace shardcheck {

/// `All` and `Any` take only bools.
enum class Combiner : uint8_t { Sum, Product, Max, Min, All, Any };

/// Combines tensors of one type, element by element and in order. Floats are not rounded.
Tensor combineAll(llvm::ArrayRef<Tensor> values, Combiner combiner);

/// Each element divided by a count; integers toward zero.
Tensor dividedBy(const Tensor &value, int64_t count);

} // namespace shardcheck
