#include "reference/math/product.h"
#include "reference/tensor/precise.h"

#include "llvm/ADT/ArrayRef.h"

#include <cmath>
#include <vector>

namespace shardcheck::kernels {
namespace {

/// Below this share of a matrix's largest element, a number is only counted as error. So no square
/// underflows.
constexpr double negligible = 0x1p-200;

/// A row-major matrix, scaled so that its elements are below 2. Each is `upper + lower + rest`,
/// where the first two have 26 bits, so that their products are exact.
struct SplitMatrix {
  SplitMatrix(const Precise *elements, int64_t rows, int64_t columns, bool isTransposed) {
    for (const Precise &x : llvm::ArrayRef(elements, rows * columns)) {
      long double size = std::fabs(static_cast<long double>(x.value())) + x.error();
      isFinite &= std::isfinite(size);
      scale = std::max(scale, size);
    }
    scale = std::exp2(std::floor(std::log2(scale)));
    for (int64_t row = 0; isFinite && row < rows; ++row)
      for (int64_t column = 0; column < columns; ++column)
        add(elements[isTransposed ? (column * rows) + row : (row * columns) + column]);
  }

  void add(const Precise &x) {
    Binary128 value = x.value() / static_cast<Binary128>(scale);
    auto near = static_cast<double>(value);
    auto error = static_cast<double>(x.error() / scale);
    if (std::fabs(near) < negligible) {
      error = x.value() == 0 && x.error() == 0 ? 0 : error + negligible;
      value = near = 0;
    }
    double spread = near * (0x1p27 + 1);
    upper.push_back(spread - (spread - near));
    lower.push_back(near - upper.back());
    rest.push_back(static_cast<double>(value - near));
    squares.push_back((near * near) + (error * error));
    squaredErrors.push_back(error * error);
  }

  bool isFinite = true;
  long double scale = 0x1p-8000L;
  std::vector<double> upper, lower, rest, squares, squaredErrors;
};

/// Adds element `at` of `a`, times the row of `b` from `from`, to a row that is `sums + carries`.
void addRow(const SplitMatrix &a, int64_t at, const SplitMatrix &b, int64_t from, int64_t length,
            double *__restrict sums, double *__restrict carries) {
  double upper = a.upper[at];
  double lower = a.lower[at];
  double rest = a.rest[at];
  const double *uppers = &b.upper[from];
  const double *lowers = &b.lower[from];
  const double *rests = &b.rest[from];
  for (int64_t j = 0; j < length; ++j) {
    double other = uppers[j] + lowers[j];
    double product = (upper + lower) * other;
    double lost = (upper * uppers[j]) - product + (upper * lowers[j]) + (lower * uppers[j]) +
                  (lower * lowers[j]);
    double sum = sums[j] + product;
    double added = sum - sums[j];
    lost += (sums[j] - (sum - added)) + (product - added);
    carries[j] += lost + ((upper + lower) * rests[j]) + (rest * other);
    sums[j] = sum;
  }
}

} // namespace

bool multiplyInPairs(const Product &sizes, const Precise *a, const Precise *b, Precise *result) {
  auto [rows, depth, columns, transposeA, transposeB] = sizes;
  SplitMatrix left(a, rows, depth, transposeA);
  SplitMatrix right(b, depth, columns, transposeB);
  if (!left.isFinite || !right.isFinite)
    return false;
  Product plain{rows, depth, columns, false, false};
  std::vector<double> squares(rows * columns);
  std::vector<double> squaredErrors(rows * columns);
  multiplyDoubles(plain, left.squares.data(), right.squares.data(), squares.data());
  multiplyDoubles(plain, left.squares.data(), right.squaredErrors.data(), squaredErrors.data());
  multiplyDoubles(plain, left.squaredErrors.data(), right.squares.data(), squaredErrors.data());
  long double scale = left.scale * right.scale;
  for (int64_t i = 0; i < rows; ++i) {
    std::vector<double> sums(columns);
    std::vector<double> carries(columns);
    for (int64_t k = 0; k < depth; ++k)
      addRow(left, (i * depth) + k, right, k * columns, columns, sums.data(), carries.data());
    for (int64_t j = 0, at = i * columns; j < columns; ++j, ++at) {
      long double error =
          std::sqrt(squaredErrors[at]) + (preciseStepError * depth * std::sqrt(squares[at]));
      Binary128 value = (Binary128(sums[j]) + carries[j]) * static_cast<Binary128>(scale);
      // Added to the zero that is there, it is marked as a sum.
      result[at] += std::isfinite(static_cast<long double>(value)) ? Precise(value, error * scale)
                                                                   : Precise::unknown();
    }
  }
  return true;
}

} // namespace shardcheck::kernels
