#include "reference/math/indexing.h"

#include "reference/math/movement.h"
#include "reference/math/operands.h"

namespace shardcheck::kernels {

Tensor gather(const Tensor &params, const Tensor &indices, int64_t axis, int64_t batchDims) {
  axis = normalizeAxis(axis, params.rank());
  batchDims += batchDims < 0 ? indices.rank() : 0;
  require(batchDims >= 0 && batchDims <= std::min(axis, indices.rank()),
          "{0} batch axes do not fit axis {1} and indices of rank {2}", batchDims, axis,
          indices.rank());
  ShapeRef batch = params.shape().take_front(batchDims);
  ShapeRef perBatch = indices.shape().drop_front(batchDims);
  requireShape(indices, joined({batch, perBatch}), "indices");
  Shape shape =
      joined({params.shape().take_front(axis), perBatch, params.shape().drop_front(axis + 1)});

  std::vector<int64_t> starts;
  if (numElements(shape) > 0) {
    AxisView view(params.shape(), axis);
    int64_t count = numElements(perBatch);
    int64_t outerPerBatch = view.outer / numElements(batch);
    for (int64_t i = 0; i < view.outer; ++i)
      for (int64_t index : indicesOf(indices).slice(i / outerPerBatch * count, count)) {
        requireIndex(index, view.length);
        starts.push_back(((i * view.length) + index) * view.inner);
      }
  }
  return gatherRows(params, starts, shape);
}

Shape selectedShape(const Tensor &indices, ShapeRef shape) {
  int64_t depth = indices.dim(-1);
  require(depth <= std::ssize(shape), "indices of {0} axes point into a tensor of rank {1}", depth,
          shape.size());
  return joined({indices.shape().drop_back(), shape.drop_front(depth)});
}

std::vector<int64_t> startsOf(const Tensor &indices, ShapeRef shape, BadIndex policy) {
  numElements(selectedShape(indices, shape));
  int64_t depth = indices.dim(-1);
  Shape strides = stridesOf(shape);
  std::vector<int64_t> starts(numElements(indices.shape().drop_back()));
  llvm::ArrayRef<int64_t> all = indicesOf(indices);
  for (auto [row, start] : llvm::enumerate(starts))
    for (auto [index, size, stride] : llvm::zip(all.slice(row * depth, depth), shape, strides)) {
      if (policy == BadIndex::Faults || (policy == BadIndex::DroppedIfNegative && index >= 0))
        requireIndex(index, size);
      start = start < 0 || index < 0 || index >= size ? -1 : start + (index * stride);
    }
  return starts;
}

Tensor scatter(const Tensor &base, Fold fold, const Tensor &indices, const Tensor &updates,
               BadIndex policy) {
  requireShape(updates, selectedShape(indices, base.shape()), "the updates");
  return foldRows(base, fold, updates, startsOf(indices, base.shape(), policy));
}

Tensor asRows(const Tensor &indices) { return indices.reshaped(joined({indices.shape(), 1})); }

} // namespace shardcheck::kernels
