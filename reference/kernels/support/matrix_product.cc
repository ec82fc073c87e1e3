#include "reference/kernels/support/matrix_product.h"

#include "reference/kernels/support/domain.h"
#include "reference/kernels/support/movement.h"
#include "reference/kernels/support/operands.h"

// Eigen would otherwise block by the processor's caches, and round differently on each machine.
#define EIGEN_NO_CPUID
#include <Eigen/Core>

namespace shardcheck::kernels {
namespace {

/// A product of a `rows` by `depth` matrix and a `depth` by `columns` one, once transposed.
struct Product {
  int64_t rows;
  int64_t depth;
  int64_t columns;
  bool transposeA;
  bool transposeB;

  /// `result` starts as zeros.
  template <typename T> void run(const T *a, const T *b, T *result) const {
    for (int64_t i = 0; i < rows; ++i)
      for (int64_t k = 0; k < depth; ++k)
        for (int64_t j = 0; j < columns; ++j)
          result[(i * columns) + j] += a[transposeA ? (k * rows) + i : (i * depth) + k] *
                                       b[transposeB ? (j * depth) + k : (k * columns) + j];
  }

  void run(const double *a, const double *b, double *result) const {
    using ByRows = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
    using ByColumns = Eigen::MatrixXd;
    constexpr int64_t smallestWorthBlocking = 512;
    if (rows * depth * columns < smallestWorthBlocking) {
      run<double>(a, b, result);
      return;
    }
    Eigen::Map<ByRows> product(result, rows, columns);
    auto times = [&](const auto &left) {
      if (transposeB)
        product.noalias() += left * Eigen::Map<const ByColumns>(b, depth, columns);
      else
        product.noalias() += left * Eigen::Map<const ByRows>(b, depth, columns);
    };
    if (transposeA)
      times(Eigen::Map<const ByColumns>(a, rows, depth));
    else
      times(Eigen::Map<const ByRows>(a, rows, depth));
  }
};

} // namespace

Tensor matrixProduct(const Tensor &a, const Tensor &b, bool transposeA, bool transposeB) {
  requireSameDType({a, b});
  requireMinRank(a, 2, "a matrix");
  requireMinRank(b, 2, "a matrix");
  Product product{.rows = a.dim(transposeA ? -1 : -2),
                  .depth = a.dim(transposeA ? -2 : -1),
                  .columns = b.dim(transposeB ? -2 : -1),
                  .transposeA = transposeA,
                  .transposeB = transposeB};
  if (product.depth != b.dim(transposeB ? -1 : -2))
    fault("matrices of the shapes {0} and {1} cannot be multiplied", shapeText(a.shape()),
          shapeText(b.shape()));
  Shape batch = broadcastShapes(a.shape().drop_back(2), b.shape().drop_back(2));
  auto matricesOf = [&](const Tensor &tensor) {
    return positionsOf(batch, broadcastStrides(tensor.shape().drop_back(2), batch));
  };
  return visitIn<Numbers>(a, [&]<typename T>(llvm::ArrayRef<T> left) {
    Output<T> output(joined({batch, product.rows, product.columns}));
    for (auto [index, i, j] : llvm::enumerate(matricesOf(a), matricesOf(b)))
      product.run(left.data() + (i * product.rows * product.depth),
                  elementsAs<T>(b).data() + (j * product.depth * product.columns),
                  output.data() + (index * product.rows * product.columns));
    return output.finish(a.dtype());
  });
}

} // namespace shardcheck::kernels
