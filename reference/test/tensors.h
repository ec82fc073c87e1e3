#pragma once

#include "reference/tensor/tensor.h"

#include <numeric>

namespace shardcheck::test {

inline Tensor reals(ShapeRef shape, std::vector<double> elements, DType dtype = DType::F32) {
  return {dtype, shape, std::move(elements)};
}

/// 0, 1, 2, ... in row-major order.
inline Tensor counting(ShapeRef shape, DType dtype = DType::F32) {
  std::vector<double> elements(numElements(shape));
  std::iota(elements.begin(), elements.end(), 0);
  return {dtype, shape, std::move(elements)};
}

} // namespace shardcheck::test
