#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> slicingOps() {
  static constexpr OpRow rows[] = {
      {"Concat(concat_dim, values...) -> output"},
      {"ConcatOffset(concat_dim, shape...) -> offset..."},
      {"ConcatV2(values..., axis) -> output"},
      {"MirrorPad(input, paddings) {mode: string} -> output"},
      {"MirrorPadGrad(input, paddings) {mode: string} -> output"},
      {"Pack(values...) {axis: int = 0} -> output"},
      {"Pad(input, paddings) -> output"},
      {"PadV2(input, paddings, constant_values) -> output"},
      {"ReverseV2(tensor, axis) -> output"},
      {"Slice(input, begin, size) -> output"},
      {"Split(split_dim, value) -> output..."},
      {"SplitV(value, size_splits, split_dim) -> output..."},
      {"StridedSlice(input, begin, end, strides) {begin_mask: int = 0, end_mask: int = 0, "
       "ellipsis_mask: int = 0, new_axis_mask: int = 0, shrink_axis_mask: int = 0} -> output"},
      {"StridedSliceGrad(shape, begin, end, strides, dy) {begin_mask: int = 0, end_mask: int = 0, "
       "ellipsis_mask: int = 0, new_axis_mask: int = 0, shrink_axis_mask: int = 0} -> output"},
      {"TensorStridedSliceUpdate(input, begin, end, strides, value) {begin_mask: int = 0, "
       "end_mask: int = 0, ellipsis_mask: int = 0, new_axis_mask: int = 0, shrink_axis_mask: int = "
       "0} -> output"},
      {"Tile(input, multiples) -> output"},
      {"Unpack(value) {axis: int = 0} -> output..."},
      {"XlaDynamicSlice(input, start_indices, size_indices) -> output"},
      {"XlaDynamicUpdateSlice(input, update, indices) -> output"},
  };
  return rows;
}

} // namespace shardcheck
