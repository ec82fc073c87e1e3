#pragma once

#include "reference/math/windows.h"
#include "shardcheck/ir/tf_op.h"

// The attributes that say how an op reads an image. Each function faults on ones that do not fit.
namespace shardcheck::kernels {

/// The axis that the op's `data_format` gives to the channels of a tensor of a rank.
int64_t channelAxis(TfOp op, int64_t rank);

/// Reads `strides`, `dilations`, `padding` and `explicit_paddings`. `window` has a size for each
/// axis of the input, as they do.
Windows readWindows(TfOp op, ShapeRef input, ShapeRef window);

} // namespace shardcheck::kernels
