#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> poolingOps() {
  static constexpr OpRow rows[] = {
      {"AvgPool(value) {ksize: int[], strides: int[], padding: string, data_format: string = "
       "'NHWC'} -> output"},
      {"AvgPool3D(input) {ksize: int[], strides: int[], padding: string, data_format: string = "
       "'NDHWC'} -> output"},
      {"AvgPool3DGrad(orig_input_shape, grad) {ksize: int[], strides: int[], padding: string, "
       "data_format: string = 'NDHWC'} -> output"},
      {"AvgPoolGrad(orig_input_shape, grad) {ksize: int[], strides: int[], padding: string, "
       "data_format: string = 'NHWC'} -> output"},
      {"MaxPool(input) {ksize: int[], strides: int[], padding: string, explicit_paddings: int[] = "
       "[], data_format: string = 'NHWC'} -> output"},
      {"MaxPool3D(input) {ksize: int[], strides: int[], padding: string, data_format: string = "
       "'NDHWC'} -> output"},
      {"MaxPool3DGrad(orig_input, orig_output, grad) {ksize: int[], strides: int[], padding: "
       "string, data_format: string = 'NDHWC'} -> output"},
      {"MaxPool3DGradGrad(orig_input, orig_output, grad) {ksize: int[], strides: int[], padding: "
       "string, data_format: string = 'NDHWC'} -> output"},
      {"MaxPoolGrad(orig_input, orig_output, grad) {ksize: int[], strides: int[], padding: string, "
       "explicit_paddings: int[] = [], data_format: string = 'NHWC'} -> output"},
      {"MaxPoolGradGrad(orig_input, orig_output, grad) {ksize: int[], strides: int[], padding: "
       "string, data_format: string = 'NHWC'} -> output"},
  };
  return rows;
}

} // namespace shardcheck
