#include "frontends/tensorflow/kernels/families.h"
#include "reference/math/indexing.h"
#include "reference/math/movement.h"
#include "reference/math/operands.h"

namespace shardcheck::kernels {
namespace {

BadIndex policyOf(TfOp op) {
  llvm::StringRef policy = op.stringAttr("bad_indices_policy");
  require(llvm::is_contained({"", "DEFAULT", "ERROR", "IGNORE"}, policy),
          "unknown bad_indices_policy '{0}'", policy);
  return policy == "IGNORE" ? BadIndex::Dropped : BadIndex::Faults;
}

Tensors dynamicStitch(const KernelCall &call) {
  size_t count = call.operands.size() / 2;
  require(count > 0 && call.operands.size() == 2 * count, "each index tensor needs its data");
  int64_t rows = 0;
  for (const Tensor &indices : call.operands.take_front(count))
    for (int64_t index : indicesOf(indices))
      rows = std::max(rows, checkedCount(index, "an index") + 1);
  requireMinRank(call[count], call[0].rank(), "the data");
  Tensor merged = Tensor::zeros(call[count].dtype(),
                                joined({rows, call[count].shape().drop_front(call[0].rank())}));
  for (size_t i = 0; i < count; ++i)
    merged = scatter(merged, Fold::Replace, asRows(call[i]), call[count + i]);
  return {merged};
}

Tensors gatherFirstAxis(const KernelCall &call) { return {gather(call[0], call[1], 0, 0)}; }

Tensors gatherV2(const KernelCall &call) {
  return {gather(call[0], call[1], scalarOf(call[2]), call.op.intAttr("batch_dims"))};
}

Tensors gatherNd(const KernelCall &call) {
  return {gatherRows(call[0], startsOf(call[1], call[0].shape(), policyOf(call.op)),
                     selectedShape(call[1], call[0].shape()))};
}

Tensors oneHot(const KernelCall &call) {
  llvm::ArrayRef<int64_t> indices = indicesOf(call[0]);
  int64_t depth = scalarOf(call[1]);
  int64_t axis = call.op.intAttr("axis");
  require(axis >= -1, "axis {0} is out of range", axis);
  Tensor off = filled(joined({call[0].shape(), depth}), call[3]);
  std::vector<int64_t> starts;
  for (int64_t index : indices)
    starts.push_back(index >= 0 && index < depth ? (std::ssize(starts) * depth) + index : -1);
  return {withAxisMoved(foldRows(off, Fold::Replace, filled(call[0].shape(), call[2]), starts), -1,
                        axis)};
}

/// A vector of indices stands for a column.
Tensor indexRows(const Tensor &indices) { return indices.rank() == 1 ? asRows(indices) : indices; }

Tensors scatterNd(const KernelCall &call) {
  return {scatter(Tensor::zeros(call[1].dtype(), listOf(call[2])), Fold::Sum, indexRows(call[0]),
                  call[1], policyOf(call.op))};
}

template <Fold fold> Tensors tensorScatter(const KernelCall &call) {
  return {scatter(call[0], fold, indexRows(call[1]), call[2], policyOf(call.op))};
}

Tensors sparseToDense(const KernelCall &call) {
  Tensor indices = call[0].rank() < 2 ? call[0].reshaped({call[0].size(), 1}) : call[0];
  Tensor dense = filled(listOf(call[1]), call[3]);
  requireShape(indices, {indices.dim(0), dense.rank()}, "sparse_indices");
  std::vector<int64_t> starts = startsOf(indices, dense.shape(), BadIndex::Faults);
  require(!call.op.boolAttr("validate_indices") ||
              std::ranges::adjacent_find(starts, std::greater_equal()) == starts.end(),
          "the indices must be in order, without repeats");
  Tensor values = call[2].rank() == 0 ? filled(indices.dim(0), call[2]) : call[2];
  requireShape(values, indices.dim(0), "sparse_values");
  return {foldRows(dense, Fold::Replace, values, starts)};
}

template <Fold fold> Tensors segments(const KernelCall &call) {
  requireMinRank(call[0], call[1].rank(), "the data");
  Shape shape = joined({scalarOf(call[2]), call[0].shape().drop_front(call[1].rank())});
  return {scatter(filled(shape, identityOf(fold, call[0].dtype(), /*finite=*/true)), fold,
                  asRows(call[1]), call[0], BadIndex::DroppedIfNegative)};
}

} // namespace

llvm::ArrayRef<Kernel> gatherScatterKernels() {
  using enum Rounding;
  static const Kernel kernels[] = {
      {"tf.DynamicStitch", dynamicStitch},
      {"tf.Gather", gatherFirstAxis},
      {"tf.GatherNd", gatherNd},
      {"tf.GatherV2", gatherV2},
      {"tf.OneHot", oneHot},
      {"tf.ScatterNd", scatterNd, Accumulation},
      {"tf.SparseToDense", sparseToDense},
      {"tf.TensorScatterAdd", tensorScatter<Fold::Sum>, Accumulation},
      {"tf.TensorScatterUpdate", tensorScatter<Fold::Replace>},
      {"tf.UnsortedSegmentMax", segments<Fold::Max>},
      {"tf.UnsortedSegmentMin", segments<Fold::Min>},
      {"tf.UnsortedSegmentProd", segments<Fold::Product>, Product},
      {"tf.UnsortedSegmentSum", segments<Fold::Sum>, Accumulation},
  };
  return kernels;
}

} // namespace shardcheck::kernels
