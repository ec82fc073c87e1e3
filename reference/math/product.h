#pragma once

#include <cstdint>

// Products of row-major matrices, each of which is added to `result`.
namespace shardcheck {
class Precise;
}

namespace shardcheck::kernels {

/// A product of a `rows` by `depth` matrix and a `depth` by `columns` one, once transposed.
struct Product {
  int64_t rows;
  int64_t depth;
  int64_t columns;
  bool transposeA;
  bool transposeB;
};

/// Some rows and columns of a result.
struct ProductPart {
  int64_t firstRow;
  int64_t numRows;
  int64_t firstColumn;
  int64_t numColumns;
};

/// In the fastest way that this processor has.
void multiplyDoubles(const Product &sizes, const double *a, const double *b, double *result);
/// For a processor that has AVX2 and fused multiply-add, and for one that has AVX-512.
void multiplyWithAvx2(const Product &sizes, ProductPart part, const double *a, const double *b,
                      double *result);
void multiplyWithAvx512(const Product &sizes, ProductPart part, const double *a, const double *b,
                        double *result);

/// In double-double arithmetic, which is far faster than binary128 and well within its error
/// estimate. False, with nothing written, unless all elements are finite.
bool multiplyInPairs(const Product &sizes, const Precise *a, const Precise *b, Precise *result);

} // namespace shardcheck::kernels
