// Convolutions and their gradients.

#include "frontends/tensorflow/formulas/families.h"
#include "frontends/tensorflow/kernels/formats.h"
#include "reference/symbolic/windows.h"

namespace shardcheck::formulas {
namespace {

/// Takes an op's tensors to the order of axes that `convolved` has, and back.
class ConvolutionFormat {
public:
  ConvolutionFormat(FormulaCall &call, ShapeRef input, ShapeRef filter)
      : rank(opOf(call).name().starts_with("tf.Conv3D") ? 5 : 4),
        channelsAt(kernels::channelAxis(call.op, rank)) {
    require(std::ssize(input) == rank && std::ssize(filter) == rank,
            "the input and the filter must have rank {0}", rank);
    if (numElements(filter) == 0 || input[channelsAt] == 0)
      throw Unsupported("there is no lemma for a convolution without a filter");
    int64_t firstSpatial = channelsAt == 1 ? 2 : 1;
    Shape window(rank, 1);
    llvm::copy(filter.drop_back(2), window.begin() + firstSpatial);
    kernels::Windows all = kernels::readWindows(call.op, input, window);
    for (int64_t axis : {int64_t{0}, channelsAt})
      require(all.axes()[axis].stride == 1 && all.axes()[axis].output == input[axis],
              "the batch and the channels cannot be strided or padded");
    windows = all.along(firstSpatial, rank - 2);

    // A depthwise filter has an axis for the groups, and one for the features of each.
    plainFilter = Shape(filter);
    if (opOf(call).name().starts_with("tf.Depthwise")) {
      require(filter[rank - 2] == input[channelsAt], "the filter is for other channels");
      plainFilter.back() *= std::exchange(plainFilter[rank - 2], 1);
    }
    groups = input[channelsAt] / plainFilter[rank - 2];
    require(groups * plainFilter[rank - 2] == input[channelsAt],
            "the filter is for other channels");
  }

  SymbolicTensor withChannelsLast(const SymbolicTensor &images) const {
    requireNumbers(images);
    return transposed(images, order());
  }
  SymbolicTensor inDataFormat(const SymbolicTensor &images) const {
    return untransposed(images, order());
  }

  kernels::Windows windows{{}};
  Shape plainFilter;
  int64_t groups = 1;

private:
  Shape order() const { return joined({otherAxes(rank, channelsAt), channelsAt}); }

  int64_t rank;
  int64_t channelsAt;
};

/// A gradient takes either a tensor or its sizes.
Shape sizesIn(FormulaCall &call, size_t operand) {
  return call[operand].rank() == 1 ? knownList(call, operand) : call[operand].shape;
}

SymbolicTensors convolution(FormulaCall &call) {
  ConvolutionFormat format(call, call[0].shape, call[1].shape);
  return {format.inDataFormat(convolved(call, format.withChannelsLast(call[0]),
                                        reshaped(call[1], format.plainFilter), format.windows,
                                        format.groups))};
}

SymbolicTensors backpropInput(FormulaCall &call) {
  Shape input = sizesIn(call, 0);
  if (input.size() == 2) {
    // Only the height and the width are given.
    input.insert(input.begin(), call[2].dim(0));
    input.insert(input.begin() + kernels::channelAxis(call.op, 4), call[1].dim(-2));
  }
  numElements(input);
  ConvolutionFormat format(call, input, call[1].shape);
  require(call[2].dim(0) == input[0], "the gradient is for another batch");
  return {format.inDataFormat(inputGradient(call, reshaped(call[1], format.plainFilter),
                                            format.withChannelsLast(call[2]), format.windows,
                                            format.groups))};
}

SymbolicTensors backpropFilter(FormulaCall &call) {
  Shape filter = sizesIn(call, 1);
  ConvolutionFormat format(call, call[0].shape, filter);
  SymbolicTensor input = format.withChannelsLast(call[0]);
  SymbolicTensor gradient = format.withChannelsLast(call[2]);
  require(gradient.dim(-1) == format.plainFilter.back(), "the gradient is for other features");
  return {reshaped(filterGradient(call, input, gradient, format.windows, format.groups), filter)};
}

} // namespace

llvm::ArrayRef<FormulaRow> convolutionFormulas() {
  static constexpr FormulaRow rows[] = {
      {"tf.Conv2D", convolution},
      {"tf.Conv2DBackpropFilter", backpropFilter},
      {"tf.Conv2DBackpropFilterV2", backpropFilter},
      {"tf.Conv2DBackpropInput", backpropInput},
      {"tf.Conv2DBackpropInputV2", backpropInput},
      {"tf.Conv3D", convolution},
      {"tf.Conv3DBackpropFilter", backpropFilter},
      {"tf.Conv3DBackpropFilterV2", backpropFilter},
      {"tf.Conv3DBackpropInput", backpropInput},
      {"tf.Conv3DBackpropInputV2", backpropInput},
      {"tf.DepthwiseConv2dNative", convolution},
      {"tf.DepthwiseConv2dNativeBackpropFilter", backpropFilter},
      {"tf.DepthwiseConv2dNativeBackpropInput", backpropInput},
  };
  return rows;
}

} // namespace shardcheck::formulas
