#pragma once

#include "reference/math/windows.h"
#include "reference/tensor/tensor.h"

namespace shardcheck::kernels {

/// A convolution of an input `[batch, spatial..., channel]` and a filter `[spatial..., channel of a
/// group, feature]`, which is not flipped. The output is `[batch, spatial..., feature]`.
///
/// It is one matrix product for each group of channels: the patches that the windows cover,
/// `[group, window, tap * channel]`, times the filter, `[group, tap * channel, feature]`. The
/// gradients are the transposes of that product.
class Convolution {
public:
  /// How many groups there are, and how many channels and features each has.
  struct Groups {
    int64_t count;
    int64_t channels;
    int64_t features;
  };

  Convolution(int64_t batch, const Windows &spatial, Groups groups);

  /// Each faults unless its operands have the shapes above.
  Tensor output(const Tensor &input, const Tensor &filter) const;
  Tensor inputGradient(const Tensor &filter, const Tensor &gradient) const;
  Tensor filterGradient(const Tensor &input, const Tensor &gradient) const;

private:
  Tensor patches(const Tensor &input) const;
  Tensor filterMatrices(const Tensor &filter) const;
  Tensor outputMatrices(const Tensor &gradient) const;

  Groups groups;
  Shape inputShape;
  Shape filterShape;
  Shape outputShape;
  int64_t windows;
  int64_t taps;
  /// For each tap of each window, where its channels start in the input.
  std::vector<int64_t> patchStarts;
};

} // namespace shardcheck::kernels
