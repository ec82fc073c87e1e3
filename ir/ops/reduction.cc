#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> reductionOps() {
  static constexpr OpRow rows[] = {
      {"All(input, reduction_indices) {keep_dims: bool = false} -> output"},
      {"Any(input, reduction_indices) {keep_dims: bool = false} -> output"},
      {"ArgMax(input, dimension) -> output"},
      {"ArgMin(input, dimension) -> output"},
      {"BiasAddGrad(out_backprop) {data_format: string = 'NHWC'} -> output"},
      {"Cumprod(x, axis) {exclusive: bool = false, reverse: bool = false} -> out"},
      {"Cumsum(x, axis) {exclusive: bool = false, reverse: bool = false} -> out"},
      {"L2Loss(t) -> output"},
      {"Max(input, reduction_indices) {keep_dims: bool = false} -> output"},
      {"Mean(input, reduction_indices) {keep_dims: bool = false} -> output"},
      {"Min(input, reduction_indices) {keep_dims: bool = false} -> output"},
      {"Prod(input, reduction_indices) {keep_dims: bool = false} -> output"},
      {"Sum(input, reduction_indices) {keep_dims: bool = false} -> output"},
  };
  return rows;
}

} // namespace shardcheck
