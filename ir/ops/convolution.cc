#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> convolutionOps() {
  static constexpr OpRow rows[] = {
      {"Conv2D(input, filter) {strides: int[], use_cudnn_on_gpu: bool = true, padding: string, "
       "explicit_paddings: int[] = [], data_format: string = 'NHWC', dilations: int[] = [1, 1, 1, "
       "1]} -> output"},
      {"Conv2DBackpropFilter(input, filter_sizes, out_backprop) {strides: int[], use_cudnn_on_gpu: "
       "bool = true, padding: string, explicit_paddings: int[] = [], data_format: string = 'NHWC', "
       "dilations: int[] = [1, 1, 1, 1]} -> output"},
      {"Conv2DBackpropFilterV2(input, filter, out_backprop) {strides: int[], use_cudnn_on_gpu: "
       "bool = true, padding: string, explicit_paddings: int[] = [], data_format: string = 'NHWC', "
       "dilations: int[] = [1, 1, 1, 1]} -> output"},
      {"Conv2DBackpropInput(input_sizes, filter, out_backprop) {strides: int[], use_cudnn_on_gpu: "
       "bool = true, padding: string, explicit_paddings: int[] = [], data_format: string = 'NHWC', "
       "dilations: int[] = [1, 1, 1, 1]} -> output"},
      {"Conv2DBackpropInputV2(input, filter, out_backprop) {strides: int[], use_cudnn_on_gpu: bool "
       "= true, padding: string, explicit_paddings: int[] = [], data_format: string = 'NHWC', "
       "dilations: int[] = [1, 1, 1, 1]} -> output"},
      {"Conv3D(input, filter) {strides: int[], padding: string, data_format: string = 'NDHWC', "
       "dilations: int[] = [1, 1, 1, 1, 1]} -> output"},
      {"Conv3DBackpropFilter(input, filter, out_backprop) {strides: int[], padding: string, "
       "dilations: int[] = [1, 1, 1, 1, 1]} -> output"},
      {"Conv3DBackpropFilterV2(input, filter_sizes, out_backprop) {strides: int[], padding: "
       "string, data_format: string = 'NDHWC', dilations: int[] = [1, 1, 1, 1, 1]} -> output"},
      {"Conv3DBackpropInput(input, filter, out_backprop) {strides: int[], padding: string, "
       "dilations: int[] = [1, 1, 1, 1, 1]} -> output"},
      {"Conv3DBackpropInputV2(input_sizes, filter, out_backprop) {strides: int[], padding: string, "
       "data_format: string = 'NDHWC', dilations: int[] = [1, 1, 1, 1, 1]} -> output"},
      {"DepthwiseConv2dNative(input, filter) {strides: int[], padding: string, explicit_paddings: "
       "int[] = [], data_format: string = 'NHWC', dilations: int[] = [1, 1, 1, 1]} -> output"},
      {"DepthwiseConv2dNativeBackpropFilter(input, filter_sizes, out_backprop) {strides: int[], "
       "padding: string, explicit_paddings: int[] = [], data_format: string = 'NHWC', dilations: "
       "int[] = [1, 1, 1, 1]} -> output"},
      {"DepthwiseConv2dNativeBackpropInput(input_sizes, filter, out_backprop) {strides: int[], "
       "padding: string, explicit_paddings: int[] = [], data_format: string = 'NHWC', dilations: "
       "int[] = [1, 1, 1, 1]} -> output"},
  };
  return rows;
}

} // namespace shardcheck
