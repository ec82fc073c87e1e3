#pragma once

// Eigen would otherwise block by the processor's caches, and round differently on each machine.
#define EIGEN_NO_CPUID
#include <Eigen/Core>

namespace shardcheck::kernels {

/// A product of a `rows` by `depth` matrix and a `depth` by `columns` one, once transposed.
struct Product {
  int64_t rows;
  int64_t depth;
  int64_t columns;
  bool transposeA;
  bool transposeB;
};

/// Adds the product to `result`. Static, as each file compiles it for another instruction set.
static void multiplyWithEigen(const Product &sizes, const double *a, const double *b,
                              double *result) {
  using ByRows = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  using ByColumns = Eigen::MatrixXd;
  Eigen::Map<ByRows> product(result, sizes.rows, sizes.columns);
  auto times = [&](const auto &left) {
    if (sizes.transposeB)
      product.noalias() += left * Eigen::Map<const ByColumns>(b, sizes.depth, sizes.columns);
    else
      product.noalias() += left * Eigen::Map<const ByRows>(b, sizes.depth, sizes.columns);
  };
  if (sizes.transposeA)
    times(Eigen::Map<const ByColumns>(a, sizes.rows, sizes.depth));
  else
    times(Eigen::Map<const ByRows>(a, sizes.rows, sizes.depth));
}

/// The same, for a processor that has AVX2 and fused multiply-add.
void multiplyWithAvx2(const Product &sizes, const double *a, const double *b, double *result);
/// And for one that has AVX-512.
void multiplyWithAvx512(const Product &sizes, const double *a, const double *b, double *result);

} // namespace shardcheck::kernels
