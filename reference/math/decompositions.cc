#include "reference/math/decompositions.h"

#include "reference/math/pointwise.h"

#define EIGEN_NO_CPUID
#include <Eigen/Cholesky>
#include <Eigen/QR>

namespace shardcheck::kernels {
namespace {

// Real matrices are decomposed as complex ones, which halves the time that this takes to compile.
using Matrix = Eigen::MatrixXcd;
using Elements = Eigen::Matrix<Complex, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Tensor mapMatrices(const Tensor &matrices, int64_t rows, int64_t columns,
                   llvm::function_ref<Matrix(const Matrix &)> fn) {
  require(isFloating(matrices.dtype()), "the matrices must be real or complex");
  Tensor input = converted(matrices, DType::C128);
  Output<Complex> output(joined({input.shape().drop_back(2), rows, columns}));
  countEffort(static_cast<double>(input.size()) * static_cast<double>(input.dim(-2)));
  const Complex *from = input.complexes().data();
  for (int64_t start = 0; start < output.size(); start += rows * columns) {
    Eigen::Map<Elements>(&output[start], rows, columns) =
        fn(Eigen::Map<const Elements>(from, input.dim(-2), input.dim(-1)));
    from += input.dim(-2) * input.dim(-1);
  }
  return converted(output.finish(DType::C128), matrices.dtype());
}

} // namespace

Tensor cholesky(const Tensor &matrices) {
  int64_t size = matrices.dim(-2);
  require(matrices.dim(-1) == size, "the matrices must be square");
  return mapMatrices(matrices, size, size, [&](const Matrix &matrix) -> Matrix {
    Eigen::LLT<Matrix> factors(matrix);
    if (factors.info() == Eigen::Success)
      return factors.matrixL();
    return Matrix::Constant(size, size, Complex(NAN, NAN)).triangularView<Eigen::Lower>();
  });
}

Tensors qr(const Tensor &matrices, bool fullMatrices) {
  int64_t rows = matrices.dim(-2);
  int64_t columns = matrices.dim(-1);
  int64_t inner = fullMatrices ? rows : std::min(rows, columns);
  auto q = [&](const Matrix &matrix) -> Matrix {
    Matrix whole = Eigen::HouseholderQR<Matrix>(matrix).householderQ();
    return whole.leftCols(inner);
  };
  auto r = [&](const Matrix &matrix) -> Matrix {
    return Eigen::HouseholderQR<Matrix>(matrix)
        .matrixQR()
        .topRows(inner)
        .triangularView<Eigen::Upper>();
  };
  return {mapMatrices(matrices, rows, inner, q), mapMatrices(matrices, inner, columns, r)};
}

Tensors packedQr(const Tensor &matrices) {
  int64_t steps = std::min(matrices.dim(-2), matrices.dim(-1));
  auto packed = [](const Matrix &matrix) -> Matrix {
    return Eigen::HouseholderQR<Matrix>(matrix).matrixQR();
  };
  auto factors = [](const Matrix &matrix) -> Matrix {
    return Eigen::HouseholderQR<Matrix>(matrix).hCoeffs();
  };
  return {mapMatrices(matrices, matrices.dim(-2), matrices.dim(-1), packed),
          conjugated(mapMatrices(matrices, steps, 1, factors))
              .reshaped(joined({matrices.shape().drop_back(2), steps}))};
}

Tensor productOfReflections(const Tensor &vectors, const Tensor &factors) {
  int64_t rows = vectors.dim(-2);
  int64_t columns = vectors.dim(-1);
  int64_t steps = factors.dim(-1);
  requireSameDType({vectors, factors});
  requireShape(factors, joined({vectors.shape().drop_back(2), steps}), "the factors");
  require(steps <= columns && columns <= rows,
          "{0} reflections do not make {1} columns of {2} rows", steps, columns, rows);
  Tensor all = converted(factors, DType::C128);
  const Complex *factor = all.complexes().data();
  return mapMatrices(vectors, rows, columns, [&](const Matrix &v) -> Matrix {
    Matrix q = Matrix::Identity(rows, columns);
    for (int64_t k = steps - 1; k >= 0; --k)
      for (int64_t j = k; j < columns; ++j) {
        Complex along = q(k, j);
        for (int64_t i = k + 1; i < rows; ++i)
          along += std::conj(v(i, k)) * q(i, j);
        for (int64_t i = k; i < rows; ++i)
          q(i, j) -= factor[k] * along * (i == k ? 1 : v(i, k));
      }
    factor += steps;
    return q;
  });
}

} // namespace shardcheck::kernels
