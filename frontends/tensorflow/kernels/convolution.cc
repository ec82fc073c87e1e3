#include "reference/math/convolution.h"
#include "frontends/tensorflow/kernels/families.h"
#include "frontends/tensorflow/kernels/formats.h"
#include "reference/math/movement.h"
#include "reference/math/operands.h"
#include "reference/tensor/real_parts.h"

namespace shardcheck::kernels {
namespace {

/// A depthwise convolution has a group for each channel.
Convolution::Groups groupsOf(int64_t channels, ShapeRef filter, bool depthwise) {
  int64_t filterChannels = filter.end()[-2];
  int64_t features = filter.back() * (depthwise ? filterChannels : 1);
  int64_t groupChannels = depthwise ? 1 : filterChannels;
  int64_t groups = channels == 0 || groupChannels == 0 ? 1 : channels / groupChannels;
  require(groups > 0 && groups * groupChannels == channels && features % groups == 0 &&
              (!depthwise || filterChannels == channels),
          "a filter of {0} channels and {1} features does not fit {2} channels", filterChannels,
          features, channels);
  return {groups, groupChannels, features / groups};
}

Convolution convolutionOf(TfOp op, ShapeRef input, ShapeRef filter) {
  int64_t spatialRank = op.name().starts_with("tf.Conv3D") ? 3 : 2;
  require(std::ssize(input) == spatialRank + 2 && filter.size() == input.size(),
          "the input and the filter must have rank {0}", spatialRank + 2);
  numElements(input);
  numElements(filter);
  int64_t channelsAt = channelAxis(op, spatialRank + 2);
  Convolution::Groups groups =
      groupsOf(input[channelsAt], filter, op.name().starts_with("tf.Depthwise"));
  int64_t firstSpatial = channelsAt == 1 ? 2 : 1;
  Shape window(input.size(), 1);
  llvm::copy(filter.drop_back(2), window.begin() + firstSpatial);
  Windows all = readWindows(op, input, window);
  require(all.axes()[0].output == input[0] && all.axes()[channelsAt].output == input[channelsAt],
          "the batch and the channels cannot be strided or padded");
  return {input[0], all.along(firstSpatial, spatialRank), groups};
}

Tensor withChannelsLast(TfOp op, const Tensor &images) {
  return withAxisMoved(images, channelAxis(op, images.rank()), -1);
}

Tensor inDataFormat(TfOp op, const Tensor &images) {
  return withAxisMoved(images, -1, channelAxis(op, images.rank()));
}

/// A depthwise filter has an axis for the groups, and one for the features of each.
Tensor plainFilter(TfOp op, const Tensor &filter) {
  if (!op.name().starts_with("tf.Depthwise"))
    return filter;
  return filter.reshaped(joined({filter.shape().drop_back(2), 1, filter.dim(-2) * filter.dim(-1)}));
}

/// The gradient ops take either a tensor or its sizes.
Shape sizesFrom(const Tensor &operand) {
  return operand.rank() == 1 ? listOf(operand) : Shape(operand.shape());
}

Tensors convolve(const KernelCall &call) {
  Convolution convolution = convolutionOf(call.op, call[0].shape(), call[1].shape());
  return {inDataFormat(call.op, convolution.output(withChannelsLast(call.op, call[0]),
                                                   plainFilter(call.op, call[1])))};
}

Tensors backpropInput(const KernelCall &call) {
  Shape input = sizesFrom(call[0]);
  if (input.size() == 2) {
    // Only the height and the width are given.
    input.insert(input.begin(), call[2].dim(0));
    input.insert(input.begin() + channelAxis(call.op, 4), call[1].dim(-2));
  }
  Convolution convolution = convolutionOf(call.op, input, call[1].shape());
  Tensor result =
      inDataFormat(call.op, convolution.inputGradient(plainFilter(call.op, call[1]),
                                                      withChannelsLast(call.op, call[2])));
  // A gradient that is padded with zeros would turn an infinity in the filter into NaN.
  if (result.isPrecise() && !isAllFinite(call[1].inDoubles()))
    result =
        withPreciseParts(result, std::vector(precisePartsOf(result).size(), Precise::unknown()));
  return {result};
}

Tensors backpropFilter(const KernelCall &call) {
  Shape filter = sizesFrom(call[1]);
  return {
      convolutionOf(call.op, call[0].shape(), filter)
          .filterGradient(withChannelsLast(call.op, call[0]), withChannelsLast(call.op, call[2]))
          .reshaped(filter)};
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
