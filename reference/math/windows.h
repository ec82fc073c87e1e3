#pragma once

#include "ir/tf_op.h"
#include "reference/tensor/shape.h"

namespace shardcheck::kernels {

/// Where the windows of a convolution or a pooling lie in its input.
class Windows {
public:
  /// Reads `strides`, `dilations`, `padding` and `explicit_paddings`. `window` has a size for each
  /// axis of the input, as they do. Faults on attributes that do not fit.
  Windows(TfOp op, ShapeRef input, ShapeRef window);

  /// The windows along some of the axes alone.
  Windows along(int64_t firstAxis, int64_t count) const;
  /// How many windows there are along each axis.
  Shape outputShape() const;

  /// Calls `visit(window, taps)` for each window in row-major order. `taps` has the input's
  /// position for each element of the window; -1 in the padding.
  void forEach(llvm::function_ref<void(int64_t, llvm::ArrayRef<int64_t>)> visit) const;

private:
  struct Axis {
    int64_t input;
    int64_t window;
    int64_t stride;
    int64_t dilation;
    int64_t padBefore = 0;
    int64_t output = 0;
  };
  Windows() = default;

  llvm::SmallVector<Axis, 5> axes;
};

} // namespace shardcheck::kernels
