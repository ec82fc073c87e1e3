#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> linearAlgebraOps() {
  static constexpr OpRow rows[] = {
      {"BatchMatMul(x, y) {adj_x: bool = false, adj_y: bool = false, grad_x: bool = false, grad_y: "
       "bool = false} -> output"},
      {"BatchMatMulV2(x, y) {adj_x: bool = false, adj_y: bool = false, grad_x: bool = false, "
       "grad_y: bool = false} -> output"},
      {"BatchMatMulV3(x, y) {adj_x: bool = false, adj_y: bool = false, grad_x: bool = false, "
       "grad_y: bool = false} -> output"},
      {"Cholesky(input) -> output"},
      {"DiagPart(input) -> diagonal"},
      {"Einsum(inputs...) {equation: string} -> output"},
      {"MatMul(a, b) {transpose_a: bool = false, transpose_b: bool = false, grad_a: bool = false, "
       "grad_b: bool = false} -> product"},
      {"MatrixBandPart(input, num_lower, num_upper) -> band"},
      {"Qr(input) {full_matrices: bool = false} -> q, r"},
      {"SparseTensorDenseMatMul(a_indices, a_values, a_shape, b) {adjoint_a: bool = false, "
       "adjoint_b: bool = false} -> product",
       Effect::None, "stands only in per-device programs"},
  };
  return rows;
}

} // namespace shardcheck
