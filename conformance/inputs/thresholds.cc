#include "conformance/inputs/thresholds.h"

#include "reference/tensor/tensor_attr.h"

#include <set>

namespace shardcheck {
namespace {

bool comparesScalars(const Goal &goal) {
  if (goal.way != 0 || (goal.kind != DecisionKind::Order && goal.kind != DecisionKind::Equality))
    return false;
  auto type = mlir::dyn_cast<mlir::ShapedType>(goal.op->getOperand(0).getType());
  return type && type.hasStaticShape() && type.getNumElements() == 1;
}

} // namespace

std::vector<Threshold> findThresholds(const InputSpace &space, Coverage &coverage) {
  auto isScalarCount = [&](size_t argument) {
    return space.isScalar(argument) && llvm::is_contained(space.counts, argument);
  };
  if (llvm::none_of(space.counts, isScalarCount))
    return {};
  // Each slice may take a walk over the whole program.
  constexpr int mostSlices = 128;
  std::array<int, 2> numSlices{};
  std::array<std::set<std::pair<size_t, int64_t>>, 2> named;
  for (const Goal &goal : coverage.goals) {
    if (!comparesScalars(goal) || ++numSlices[goal.isInSubject] > mostSlices)
      continue;
    ValueFlow &flow = coverage.flowOf(goal.isInSubject);
    ValueFlow::Slice slice = flow.sliceOf(flow.groundsOf(goal.op));
    if (slice.arguments.size() != 1 || !isScalarCount(slice.arguments.front()))
      continue;
    for (mlir::Operation *op : slice.ops)
      if (Tensor value = distinctElementsOf(op);
          value && value.kind() == Kind::Integer && value.size() == 1)
        named[goal.isInSubject].emplace(slice.arguments.front(), value.ints().front());
  }
  std::vector<std::pair<size_t, int64_t>> found;
  std::ranges::set_symmetric_difference(named[0], named[1], std::back_inserter(found));
  size_t numDisputed = found.size();
  std::ranges::set_intersection(named[0], named[1], std::back_inserter(found));
  std::vector<Threshold> thresholds;
  thresholds.reserve(found.size());
  for (auto [argument, value] : found)
    thresholds.push_back({argument, value, thresholds.size() < numDisputed});
  return thresholds;
}

} // namespace shardcheck
