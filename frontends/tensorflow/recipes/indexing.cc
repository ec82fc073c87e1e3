#include "frontends/tensorflow/recipes/indexing.h"

namespace shardcheck::recipes {

Shape indexShape(Draft &d, int64_t rankLimit) {
  Shape shape(std::min(d.choose.among<int64_t>({1, 1, 2, 0}), std::max<int64_t>(rankLimit, 0)));
  for (int64_t &size : shape)
    size = d.size(shape.size() == 1 ? 8 : 4, true);
  return shape;
}

Tensor distinctRows(Draft &d, ShapeRef shape, int64_t count, bool sorted) {
  Shape positions;
  for (int64_t size = numElements(shape); std::ssize(positions) < std::min(count, size);) {
    int64_t position = d.choose.below(size);
    while (llvm::is_contained(positions, position))
      position = (position + 1) % size;
    positions.push_back(position);
  }
  if (sorted)
    llvm::sort(positions);
  std::vector<int64_t> rows;
  for (int64_t position : positions)
    llvm::append_range(rows, unflatten(position, shape));
  return {d.dtype(indexTypes), {std::ssize(positions), std::ssize(shape)}, std::move(rows)};
}

Term gatherIndices(Draft &d, ShapeRef params, int64_t axis, int64_t batchDims) {
  Shape perBatch = indexShape(d, maxRank + 1 - std::ssize(params));
  return d.indices(joined({params.take_front(batchDims), perBatch}), 0, params[axis]);
}

} // namespace shardcheck::recipes
