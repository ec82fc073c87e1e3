#pragma once

#include "frontends/tensorflow/kernel.h"

namespace shardcheck::kernels {

/// The elements that a strided slice selects, as `Tensor::strided` takes them.
struct StridedView {
  Shape shape;
  Shape strides;
  int64_t offset = 0;
};

/// Reads the `begin`, `end` and `strides` in operands 1 to 3 and the five masks, for an input of a
/// shape. Faults on a slice that Python would refuse.
StridedView stridedView(const KernelCall &call, ShapeRef input);

} // namespace shardcheck::kernels
