#include "frontends/tensorflow/kernels/families.h"
#include "reference/math/fold.h"
#include "reference/math/matrix_product.h"
#include "reference/math/movement.h"
#include "reference/math/operands.h"
#include "reference/math/windows.h"
#include "reference/tensor/real_parts.h"

namespace shardcheck::kernels {
namespace {

/// A convolution as one matrix product for each group of channels: the patches that the windows
/// cover, `[group, window, tap * channel]`, times the filter, `[group, tap * channel, feature]`.
/// The gradients are the transposes of that product.
class Convolution {
public:
  Convolution(TfOp op, ShapeRef input, ShapeRef filter) : inputShape(input), filterShape(filter) {
    int64_t spatialRank = op.name().starts_with("tf.Conv3D") ? 3 : 2;
    require(std::ssize(input) == spatialRank + 2 && filter.size() == input.size(),
            "the input and the filter must have rank {0}", spatialRank + 2);
    numElements(input);
    numElements(filter);
    channelsAt = channelAxis(op, spatialRank + 2);
    readChannels(op.name().starts_with("tf.Depthwise"));

    int64_t firstSpatial = channelsAt == 1 ? 2 : 1;
    Shape window(input.size(), 1);
    llvm::copy(filter.drop_back(2), window.begin() + firstSpatial);
    Windows all(op, input, window);
    outputShape = all.outputShape();
    require(outputShape[0] == input[0] && outputShape[channelsAt] == input[channelsAt],
            "the batch and the channels cannot be strided or padded");
    outputShape[channelsAt] = groups * groupFeatures;
    Windows spatial = all.along(firstSpatial, spatialRank);
    windows = numElements(joined({input[0], spatial.outputShape()}));
    taps = numElements(filter.drop_back(2));
    findPatches(spatial, numElements(input.slice(firstSpatial, spatialRank)));
  }

  Tensor output(const Tensor &input, const Tensor &filter) const {
    return fromChannelsLast(ungrouped(matrixProduct(patches(input), filterMatrices(filter))),
                            outputShape);
  }

  Tensor inputGradient(const Tensor &filter, const Tensor &gradient) const {
    Tensor perPatch = matrixProduct(outputMatrices(gradient), filterMatrices(filter), false, true);
    Tensor rows = ungrouped(perPatch.reshaped({groups, windows * taps, groupChannels}));
    return fromChannelsLast(
        foldRows(Tensor::zeros(filter.dtype(), inputShape), Fold::Sum, rows, patchStarts),
        inputShape);
  }

  Tensor filterGradient(const Tensor &input, const Tensor &gradient) const {
    return ungrouped(matrixProduct(patches(input), outputMatrices(gradient), true))
        .reshaped(filterShape);
  }

private:
  /// A depthwise convolution has a group for each channel.
  void readChannels(bool depthwise) {
    int64_t channels = inputShape[channelsAt];
    int64_t filterChannels = filterShape.end()[-2];
    int64_t features = filterShape.back() * (depthwise ? filterChannels : 1);
    groupChannels = depthwise ? 1 : filterChannels;
    groups = channels == 0 || groupChannels == 0 ? 1 : channels / groupChannels;
    require(groups > 0 && groups * groupChannels == channels && features % groups == 0 &&
                (!depthwise || filterChannels == channels),
            "a filter of {0} channels and {1} features does not fit {2} channels", filterChannels,
            features, channels);
    groupFeatures = features / groups;
  }

  void findPatches(const Windows &spatial, int64_t pixels) {
    patchStarts.reserve(numElements({windows, taps}));
    for (int64_t image = 0; image < inputShape[0]; ++image)
      spatial.forEach([&](int64_t, llvm::ArrayRef<int64_t> positions) {
        for (int64_t pixel : positions)
          patchStarts.push_back(pixel < 0 ? -1
                                          : ((image * pixels) + pixel) * inputShape[channelsAt]);
      });
  }

  /// From `[row, group, column]` to `[group, row, column]`, and back.
  static Tensor grouped(const Tensor &tensor) { return transposed(tensor, {1, 0, 2}); }
  static Tensor ungrouped(const Tensor &tensor) { return grouped(tensor); }

  Tensor patches(const Tensor &input) const {
    Tensor rows = gatherRows(withAxisMoved(input, channelsAt, -1), patchStarts,
                             {windows * taps, groups, groupChannels});
    return grouped(rows).reshaped({groups, windows, taps * groupChannels});
  }

  Tensor filterMatrices(const Tensor &filter) const {
    return grouped(filter.reshaped({taps * groupChannels, groups, groupFeatures}));
  }

  Tensor outputMatrices(const Tensor &gradient) const {
    requireShape(gradient, outputShape, "out_backprop");
    return grouped(
        withAxisMoved(gradient, channelsAt, -1).reshaped({windows, groups, groupFeatures}));
  }

  Tensor fromChannelsLast(const Tensor &elements, ShapeRef shape) const {
    Shape channelsLast =
        joined({shape.take_front(channelsAt), shape.drop_front(channelsAt + 1), shape[channelsAt]});
    return withAxisMoved(elements.reshaped(channelsLast), -1, channelsAt);
  }

  Shape inputShape;
  Shape filterShape;
  Shape outputShape;
  int64_t channelsAt = 0;
  int64_t groups = 1;
  int64_t groupChannels = 0;
  int64_t groupFeatures = 0;
  int64_t windows = 0;
  int64_t taps = 0;
  /// For each tap of each window, where its channels start in the input once they are last.
  std::vector<int64_t> patchStarts;
};

/// The gradient ops take either a tensor or its sizes.
Shape sizesFrom(const Tensor &operand) {
  return operand.rank() == 1 ? listOf(operand) : Shape(operand.shape());
}

Tensors convolve(const KernelCall &call) {
  return {Convolution(call.op, call[0].shape(), call[1].shape()).output(call[0], call[1])};
}

Tensors backpropInput(const KernelCall &call) {
  Shape input = sizesFrom(call[0]);
  if (input.size() == 2) {
    // Only the height and the width are given.
    input.insert(input.begin(), call[2].dim(0));
    input.insert(input.begin() + channelAxis(call.op, 4), call[1].dim(-2));
  }
  Tensor result = Convolution(call.op, input, call[1].shape()).inputGradient(call[1], call[2]);
  // A gradient that is padded with zeros would turn an infinity in the filter into NaN.
  if (result.isPrecise() && !isAllFinite(call[1].inDoubles()))
    result =
        withPreciseParts(result, std::vector(precisePartsOf(result).size(), Precise::unknown()));
  return {result};
}

Tensors backpropFilter(const KernelCall &call) {
  return {
      Convolution(call.op, call[0].shape(), sizesFrom(call[1])).filterGradient(call[0], call[2])};
}

} // namespace

llvm::ArrayRef<Kernel> convolutionKernels() {
  using enum Rounding;
  static const Kernel kernels[] = {
      {"tf.Conv2D", convolve, Accumulation},
      {"tf.Conv2DBackpropFilter", backpropFilter, Accumulation},
      {"tf.Conv2DBackpropFilterV2", backpropFilter, Accumulation},
      {"tf.Conv2DBackpropInput", backpropInput, Accumulation},
      {"tf.Conv2DBackpropInputV2", backpropInput, Accumulation},
      {"tf.Conv3D", convolve, Accumulation},
      {"tf.Conv3DBackpropFilter", backpropFilter, Accumulation},
      {"tf.Conv3DBackpropFilterV2", backpropFilter, Accumulation},
      {"tf.Conv3DBackpropInput", backpropInput, Accumulation},
      {"tf.Conv3DBackpropInputV2", backpropInput, Accumulation},
      {"tf.DepthwiseConv2dNative", convolve, Accumulation},
      {"tf.DepthwiseConv2dNativeBackpropFilter", backpropFilter, Accumulation},
      {"tf.DepthwiseConv2dNativeBackpropInput", backpropInput, Accumulation},
  };
  return kernels;
}

} // namespace shardcheck::kernels
