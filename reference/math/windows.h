#pragma once

#include "reference/tensor/shape.h"

#include <numeric>
#include <vector>

namespace shardcheck::kernels {

/// Where the windows of a convolution or a pooling lie in its input.
class Windows {
public:
  /// The input is dilated and then padded, where a negative padding crops. Each number must be
  /// small enough that no product of two overflows.
  struct Axis {
    int64_t input;
    int64_t window;
    int64_t stride;
    /// How far apart the window's elements are.
    int64_t dilation;
    int64_t padBefore = 0;
    /// How many windows there are.
    int64_t output = 0;
    /// How far apart the input's elements are.
    int64_t inputDilation = 1;

    /// Each element is a window.
    bool isTrivial() const {
      return window == 1 && stride == 1 && padBefore == 0 && inputDilation == 1 && output == input;
    }
    /// How many elements a window spans.
    int64_t extent() const { return ((window - 1) * dilation) + 1; }
    /// The input's index under an element of a window; -1 in the padding or in a gap.
    int64_t indexAt(int64_t whichWindow, int64_t tap) const {
      int64_t at = (whichWindow * stride) + (tap * dilation) - padBefore;
      if (inputDilation > 1)
        at = at % inputDilation == 0 ? at / inputDilation : -1;
      return at < 0 || at >= input ? -1 : at;
    }
    /// The input's indices under a window are evenly spaced, so far apart.
    int64_t stepInInput() const { return dilation / std::gcd(dilation, inputDilation); }
    /// The first of them, and how many there are.
    std::pair<int64_t, int64_t> covered(int64_t whichWindow) const;
  };

  explicit Windows(llvm::ArrayRef<Axis> axes) : theAxes(axes) {}

  llvm::ArrayRef<Axis> axes() const { return theAxes; }
  /// The windows along some of the axes alone.
  Windows along(int64_t first, int64_t count) const { return Windows(axes().slice(first, count)); }
  /// The sizes of the input and of a window, and how many windows there are along each axis.
  Shape inputShape() const { return sizes(&Axis::input); }
  Shape windowShape() const { return sizes(&Axis::window); }
  Shape outputShape() const { return sizes(&Axis::output); }

  /// Calls `visit(window, taps)` for each window in row-major order. `taps` has the input's
  /// position for each element of the window; -1 in the padding.
  void forEach(llvm::function_ref<void(int64_t, llvm::ArrayRef<int64_t>)> visit) const;
  /// The other way round: for each element of a window, its position in each of the windows.
  void forEachTap(llvm::function_ref<void(llvm::ArrayRef<int64_t>)> visit) const;
  /// The position of each window, or -1 for one that covers none of the input.
  std::vector<int64_t> nonEmpty() const;

private:
  Shape sizes(int64_t Axis::*size) const;

  llvm::SmallVector<Axis, 5> theAxes;
};

} // namespace shardcheck::kernels
