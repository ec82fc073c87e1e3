#pragma once

#include "reference/math/product.h"

// Eigen would otherwise block by the processor's caches, and round differently on each machine.
#define EIGEN_NO_CPUID
#include <Eigen/Core>

namespace shardcheck::kernels {

/// Adds the product to `result`. Static, as each file compiles it for another instruction set.
static void multiplyWithEigen(const Product &sizes, ProductPart part, const double *a,
                              const double *b, double *result) {
  using ByRows = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  using ByColumns = Eigen::MatrixXd;
  Eigen::Map<ByRows> product(result, sizes.rows, sizes.columns);
  auto times = [&](const auto &left) {
    auto add = [&](const auto &right) {
      product.block(part.firstRow, part.firstColumn, part.numRows, part.numColumns).noalias() +=
          left.middleRows(part.firstRow, part.numRows) *
          right.middleCols(part.firstColumn, part.numColumns);
    };
    if (sizes.transposeB)
      add(Eigen::Map<const ByColumns>(b, sizes.depth, sizes.columns));
    else
      add(Eigen::Map<const ByRows>(b, sizes.depth, sizes.columns));
  };
  if (sizes.transposeA)
    times(Eigen::Map<const ByColumns>(a, sizes.rows, sizes.depth));
  else
    times(Eigen::Map<const ByRows>(a, sizes.rows, sizes.depth));
}

} // namespace shardcheck::kernels
