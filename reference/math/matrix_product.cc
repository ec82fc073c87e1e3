#include "reference/math/matrix_product.h"

#include "reference/math/domain.h"
#include "reference/math/eigen_product.h"
#include "reference/math/movement.h"
#include "reference/math/operands.h"
#include "support/parallel.h"

namespace shardcheck::kernels {
namespace {

template <typename T> T termOf(const T &a, const T &b) { return a * b; }

/// Padding and one-hot rows add terms with a zero factor, which another compiler would leave out.
/// Such a term is NaN if its other factor is not finite.
Precise termOf(const Precise &a, const Precise &b) {
  Precise term = a * b;
  bool isOpen = __builtin_isnan(term.value()) && (a.value() == 0 || b.value() == 0);
  return isOpen ? Precise::unknown() : term;
}

/// `result` starts as zeros.
template <typename T> void multiply(const Product &product, const T *a, const T *b, T *result) {
  auto [rows, depth, columns, transposeA, transposeB] = product;
  int64_t stepInA = transposeA ? rows : 1;
  int64_t stepInB = transposeB ? 1 : columns;
  if (columns == 0)
    return;
  // Each sum takes its terms in order, but those of one row need not wait for each other.
  for (int64_t i = 0; i < rows; ++i)
    for (int64_t k = 0; k < depth; ++k) {
      T factor = a[(transposeA ? i : i * depth) + (k * stepInA)];
      for (int64_t j = 0; j < columns; ++j)
        result[(i * columns) + j] +=
            termOf(factor, b[(transposeB ? j * depth : j) + (k * stepInB)]);
    }
}

void multiply(const Product &product, const double *a, const double *b, double *result) {
  multiplyDoubles(product, a, b, result);
}

void multiply(const Product &product, const Precise *a, const Precise *b, Precise *result) {
  // Only binary128 knows when a result is exact, which small programs on round numbers profit by.
  constexpr int64_t smallestWorthSplitting = 4096;
  if (product.rows * product.depth * product.columns < smallestWorthSplitting ||
      !multiplyInPairs(product, a, b, result))
    multiply<Precise>(product, a, b, result);
}

} // namespace

void multiplyDoubles(const Product &product, const double *a, const double *b, double *result) {
  constexpr int64_t smallestWorthBlocking = 512;
  int64_t work = product.rows * product.depth * product.columns;
#ifdef __x86_64__
  // Many times as fast, but it rounds otherwise. So small programs, which are what is fuzzed,
  // give the same bits on every machine.
  constexpr int64_t smallestWorthFusing = int64_t{1} << 16;
  if (work >= smallestWorthFusing && __builtin_cpu_supports("avx2") &&
      __builtin_cpu_supports("fma")) {
    bool hasAvx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq");
    // A block packs all of the other factor, and so must be long enough to make up for that.
    constexpr int64_t workOfBlock = int64_t{1} << 24;
    bool cutsRows = product.rows >= product.columns;
    int64_t length = cutsRows ? product.rows : product.columns;
    forEachBlock(length, std::max<int64_t>(384, workOfBlock / (work / length)),
                 [&](int64_t begin, int64_t end) {
                   ProductPart part{0, product.rows, 0, product.columns};
                   (cutsRows ? part.firstRow : part.firstColumn) = begin;
                   (cutsRows ? part.numRows : part.numColumns) = end - begin;
                   (hasAvx512 ? multiplyWithAvx512 : multiplyWithAvx2)(product, part, a, b, result);
                 });
    return;
  }
#endif
  if (work < smallestWorthBlocking)
    multiply<double>(product, a, b, result);
  else
    multiplyWithEigen(product, {0, product.rows, 0, product.columns}, a, b, result);
}

Tensor matrixProduct(const Tensor &a, const Tensor &b, bool transposeA, bool transposeB) {
  requireSameDType({a, b});
  if (a.isPrecise() != b.isPrecise())
    return matrixProduct(a.inPrecise(), b.inPrecise(), transposeA, transposeB);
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
    constexpr double effortOfTerm = std::is_same_v<T, double> ? 0.04 : 1;
    countEffort(effortOfTerm * static_cast<double>(output.size()) *
                static_cast<double>(product.depth));
    for (auto [index, i, j] : llvm::enumerate(matricesOf(a), matricesOf(b)))
      multiply(product, left.data() + (i * product.rows * product.depth),
               elementsAs<T>(b).data() + (j * product.depth * product.columns),
               output.data() + (index * product.rows * product.columns));
    return output.finish(a.dtype());
  });
}

Tensor contracted(const Tensor &a, ContractedAxes ofA, const Tensor &b, ContractedAxes ofB) {
  Shape batch = sizesAlong(a.shape(), ofA.batch);
  if (batch != sizesAlong(b.shape(), ofB.batch) ||
      sizesAlong(a.shape(), ofA.summed) != sizesAlong(b.shape(), ofB.summed))
    fault("the shapes {0} and {1} differ along axes that are paired", shapeText(a.shape()),
          shapeText(b.shape()));
  Shape shape = batch;
  // A factor's last axis stays last, which mostly saves a copy.
  auto endsSummed = [](const Tensor &factor, ContractedAxes axes) {
    return llvm::is_contained(axes.summed, factor.rank() - 1);
  };
  auto matrices = [&](const Tensor &factor, ContractedAxes axes) {
    Shape free = otherAxes(factor.rank(), joined({axes.batch, axes.summed}));
    llvm::append_range(shape, sizesAlong(factor.shape(), free));
    ShapeRef down = endsSummed(factor, axes) ? ShapeRef(free) : axes.summed;
    ShapeRef across = endsSummed(factor, axes) ? axes.summed : ShapeRef(free);
    auto count = [&](ShapeRef some) { return numElements(sizesAlong(factor.shape(), some)); };
    return transposed(factor, joined({axes.batch, down, across}))
        .reshaped({count(axes.batch), count(down), count(across)});
  };
  Tensor left = matrices(a, ofA);
  Tensor right = matrices(b, ofB);
  return matrixProduct(left, right, !endsSummed(a, ofA), endsSummed(b, ofB)).reshaped(shape);
}

} // namespace shardcheck::kernels
