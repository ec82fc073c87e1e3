#include "frontends/tensorflow/kernels/families.h"
#include "reference/math/decompositions.h"
#include "reference/math/einsum.h"
#include "reference/math/matrix_product.h"
#include "reference/math/pointwise.h"

namespace shardcheck::kernels {
namespace {

Tensors matMul(const KernelCall &call) {
  requireRank(call[0], 2, "a");
  requireRank(call[1], 2, "b");
  return {matrixProduct(call[0], call[1], call.op.boolAttr("transpose_a"),
                        call.op.boolAttr("transpose_b"))};
}

Tensor adjointProduct(TfOp op, const Tensor &x, const Tensor &y) {
  bool adjointX = op.boolAttr("adj_x");
  bool adjointY = op.boolAttr("adj_y");
  return matrixProduct(adjointX ? conjugated(x) : x, adjointY ? conjugated(y) : y, adjointX,
                       adjointY);
}

Tensors batchMatMulV2(const KernelCall &call) {
  return {adjointProduct(call.op, call[0], call[1])};
}

/// The first version does not broadcast.
Tensors batchMatMul(const KernelCall &call) {
  Tensors product = batchMatMulV2(call);
  require(call[0].shape().drop_back(2) == call[1].shape().drop_back(2), "the batch axes differ");
  return product;
}

/// The third version multiplies in the dtype of its result.
Tensors batchMatMulV3(const KernelCall &call) {
  DType dtype = call.resultDType();
  return {adjointProduct(call.op, converted(call[0], dtype), converted(call[1], dtype))};
}

Tensors diagPart(const KernelCall &call) {
  requireMinRank(call[0], 2, "the input");
  ShapeRef half = call[0].shape().take_front(call[0].rank() / 2);
  requireShape(call[0], joined({half, half}), "the input");
  int64_t size = numElements(half);
  return {call[0].strided(size, size + 1).reshaped(half)};
}

Tensors bandPart(const KernelCall &call) {
  int64_t lower = scalarOf(call[1]);
  int64_t upper = scalarOf(call[2]);
  require(lower <= call[0].dim(-2) && upper <= call[0].dim(-1),
          "the band is wider than the matrix");
  std::vector<int64_t> positions;
  forEachIndex(call[0].shape(), [&](ShapeRef index) {
    int64_t diagonal = index.back() - index.drop_back().back();
    bool inBand = (lower < 0 || -diagonal <= lower) && (upper < 0 || diagonal <= upper);
    positions.push_back(inBand ? std::ssize(positions) : -1);
  });
  return {call[0].take(positions, call[0].shape())};
}

/// Entries at one index add up. Unlike TensorFlow's kernel, this multiplies the absent zeros too.
Tensors sparseMatMul(const KernelCall &call) {
  const Tensor &values = call[1];
  requireRank(values, 1, "a_values");
  requireShape(call[0], {values.size(), 2}, "a_indices");
  requireShape(call[2], {2}, "a_shape");
  requireRank(call[3], 2, "b");
  Shape shape(call[2].ints());
  Tensor dense = Tensor::zeros(values.dtype(), shape);
  // Each layer holds the next entry of every index that has one left.
  std::vector<std::vector<int64_t>> layers;
  std::vector<size_t> counts(dense.size());
  for (int64_t entry = 0; entry < values.size(); ++entry) {
    int64_t row = call[0].ints()[2 * entry];
    int64_t column = call[0].ints()[2 * entry + 1];
    require(row >= 0 && row < shape[0] && column >= 0 && column < shape[1],
            "index [{0}, {1}] is out of bounds", row, column);
    int64_t position = row * shape[1] + column;
    if (counts[position] == layers.size())
      layers.emplace_back(dense.size(), -1);
    layers[counts[position]++][position] = entry;
  }
  for (const std::vector<int64_t> &layer : layers)
    dense = dense + values.take(layer, shape);
  bool adjointA = call.op.boolAttr("adjoint_a");
  bool adjointB = call.op.boolAttr("adjoint_b");
  return {matrixProduct(adjointA ? conjugated(dense) : dense,
                        adjointB ? conjugated(call[3]) : call[3], adjointA, adjointB)};
}

Tensors einsumOf(const KernelCall &call) {
  return {einsum(call.op.stringAttr("equation"), call.operands)};
}

Tensors choleskyOf(const KernelCall &call) { return {cholesky(call[0])}; }
Tensors qrOf(const KernelCall &call) { return qr(call[0], call.op.boolAttr("full_matrices")); }

} // namespace

llvm::ArrayRef<Kernel> linearAlgebraKernels() {
  using enum Rounding;
  static const Kernel kernels[] = {
      {"tf.BatchMatMul", batchMatMul, Accumulation},
      {"tf.BatchMatMulV2", batchMatMulV2, Accumulation},
      {"tf.BatchMatMulV3", batchMatMulV3, Accumulation},
      {"tf.Cholesky", choleskyOf, Composite},
      {"tf.DiagPart", diagPart},
      {"tf.Einsum", einsumOf, Accumulation},
      {"tf.MatMul", matMul, Accumulation},
      {"tf.MatrixBandPart", bandPart},
      {"tf.Qr", qrOf, Composite},
      {"tf.SparseTensorDenseMatMul", sparseMatMul, Accumulation},
  };
  return kernels;
}

} // namespace shardcheck::kernels
