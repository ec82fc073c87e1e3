#include "reference/math/elimination.h"

#include "reference/math/pointwise.h"

namespace shardcheck::kernels {
namespace {

/// Solves `a x = b` in the place of `b`.
template <typename T>
void substitute(const T *a, T *b, int64_t size, int64_t columns, const TriangularSystem &system) {
  for (int64_t step = 0; step < size; ++step) {
    int64_t i = system.lower ? step : size - 1 - step;
    for (int64_t k = system.lower ? 0 : i + 1; k < (system.lower ? i : size); ++k)
      for (int64_t j = 0; j < columns; ++j)
        b[(i * columns) + j] -= a[(i * size) + k] * b[(k * columns) + j];
    for (int64_t j = 0; j < columns && !system.unitDiagonal; ++j)
      b[(i * columns) + j] /= a[(i * size) + i];
  }
}

template <typename T> void eliminate(T *a, int64_t *pivots, int64_t rows, int64_t columns) {
  auto row = [&](int64_t i) { return a + (i * columns); };
  for (int64_t k = 0; k < std::min(rows, columns); ++k) {
    // LAPACK's measure, on which the choice among complex pivots depends.
    auto size = [&](int64_t i) {
      return std::fabs(std::real(row(i)[k])) + std::fabs(std::imag(row(i)[k]));
    };
    pivots[k] = k;
    for (int64_t i = k + 1; i < rows; ++i)
      pivots[k] = size(i) > size(pivots[k]) ? i : pivots[k];
    if (pivots[k] != k)
      std::swap_ranges(row(k), row(k + 1), row(pivots[k]));
    for (int64_t i = k + 1; i < rows && size(k) != 0; ++i) {
      row(i)[k] /= row(k)[k];
      for (int64_t j = k + 1; j < columns; ++j)
        row(i)[j] -= row(i)[k] * row(k)[j];
    }
  }
}

} // namespace

Tensor solveTriangular(const Tensor &a, const Tensor &b, TriangularSystem system) {
  requireSameDType({a, b});
  if (!system.onLeft) {
    system.onLeft = true;
    system.transposes = !system.transposes;
    return withAxisMoved(solveTriangular(a, withAxisMoved(b, -2, -1), system), -2, -1);
  }
  int64_t size = b.dim(-2);
  int64_t columns = b.dim(-1);
  requireShape(a, joined({b.shape().drop_back(), size}), "the triangular matrices");
  countEffort(static_cast<double>(b.size()) * static_cast<double>(size) / 4);
  Tensor matrices = system.transposes ? withAxisMoved(a, -2, -1) : a;
  system.lower = system.lower != system.transposes;
  return visitIn<Floats>(
      system.conjugates ? conjugated(matrices) : matrices, [&]<typename T>(llvm::ArrayRef<T> all) {
        Output<T> x(b);
        for (int64_t i = 0; i * size * columns < x.size(); ++i)
          substitute(&all[i * size * size], &x[i * size * columns], size, columns, system);
        return x.finish(b.dtype());
      });
}

PivotedLu pivotedLu(const Tensor &matrices) {
  int64_t rows = matrices.dim(-2);
  int64_t columns = matrices.dim(-1);
  int64_t steps = std::min(rows, columns);
  Output<int64_t> pivots(joined({matrices.shape().drop_back(2), steps}));
  countEffort(static_cast<double>(matrices.size()) * static_cast<double>(steps) / 4);
  Tensor factors = visitIn<Floats>(matrices, [&]<typename T>(llvm::ArrayRef<T>) {
    Output<T> output(matrices);
    for (int64_t i = 0; i * steps < pivots.size(); ++i)
      eliminate(&output[i * rows * columns], &pivots[i * steps], rows, columns);
    return output.finish(matrices.dtype());
  });
  return {factors, pivots.finish(DType::I64)};
}

} // namespace shardcheck::kernels
