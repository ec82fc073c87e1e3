#include "frontends/tensorflow/checkpoint/slice_finder.h"

namespace shardcheck {

SliceFinder::SliceFinder(ShapeRef shape, llvm::ArrayRef<Slice> slices) : longest(shape.size()) {
  for (const Slice &slice : slices) {
    for (auto [most, length] : llvm::zip(longest, slice.shapeWithin(shape)))
      most = std::max(most, length);
    sorted.push_back(&slice);
  }
  llvm::sort(sorted, [](const Slice *a, const Slice *b) {
    return a->begin == b->begin ? a < b : a->begin < b->begin;
  });
}

std::vector<const Slice *> SliceFinder::near(ShapeRef begin, ShapeRef shape) const {
  // Each run has one start on the axes so far, and so is sorted by the next.
  std::vector<llvm::ArrayRef<const Slice *>> runs{sorted};
  for (size_t axis = 0; axis < longest.size(); ++axis) {
    auto start = [&](const Slice *slice) { return slice->begin[axis]; };
    for (llvm::ArrayRef<const Slice *> run : std::exchange(runs, {})) {
      const auto *at = std::ranges::upper_bound(run, begin[axis] - longest[axis], {}, start);
      while (at != run.end() && start(*at) < begin[axis] + shape[axis]) {
        const auto *next = std::ranges::upper_bound(at, run.end(), start(*at), {}, start);
        runs.emplace_back(std::exchange(at, next), next);
      }
    }
  }
  std::vector<const Slice *> found;
  for (llvm::ArrayRef<const Slice *> run : runs)
    llvm::append_range(found, run);
  return found;
}

} // namespace shardcheck
