#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> gatherScatterOps() {
  static constexpr OpRow rows[] = {
      {"DynamicStitch(indices..., data...) -> merged"},
      {"Gather(params, indices) {validate_indices: bool = true} -> output"},
      {"GatherNd(params, indices) {bad_indices_policy: string = ''} -> output"},
      {"GatherV2(params, indices, axis) {batch_dims: int = 0} -> output"},
      {"OneHot(indices, depth, on_value, off_value) {axis: int = -1} -> output"},
      {"ScatterNd(indices, updates, shape) {bad_indices_policy: string = ''} -> output"},
      {"SparseToDense(sparse_indices, output_shape, sparse_values, default_value) "
       "{validate_indices: bool = true} -> dense"},
      {"TensorScatterAdd(tensor, indices, updates) {bad_indices_policy: string = ''} -> output"},
      {"TensorScatterUpdate(tensor, indices, updates) {bad_indices_policy: string = ''} -> output"},
      {"UnsortedSegmentMax(data, segment_ids, num_segments) -> output"},
      {"UnsortedSegmentMin(data, segment_ids, num_segments) -> output"},
      {"UnsortedSegmentProd(data, segment_ids, num_segments) -> output"},
      {"UnsortedSegmentSum(data, segment_ids, num_segments) -> output"},
  };
  return rows;
}

} // namespace shardcheck
