#include "reference/math/reduction.h"

#include "reference/math/movement.h"
#include "reference/math/operands.h"

namespace shardcheck::kernels {
namespace {

/// The updates that meet in one element of the base, as pairs of the two positions.
using Meeting = llvm::ArrayRef<std::pair<int64_t, int64_t>>;

/// Combines the first update of all meetings at once, then the second, and so on. The meetings are
/// sorted from the largest down, so those that are still going on are a prefix.
Tensors combineMeetings(Tensors going, const Combiner &combiner, llvm::ArrayRef<Tensor> updates,
                        llvm::ArrayRef<Meeting> meetings) {
  std::vector<Tensors> finished(going.size());
  for (size_t turn = 0; !meetings.empty(); ++turn) {
    std::vector<int64_t> positions;
    for (Meeting meeting : meetings)
      positions.push_back(meeting[turn].second);
    going = combined(combiner, going, takeFromEach(updates, positions));
    meetings = meetings.take_while([&](Meeting meeting) { return meeting.size() > turn + 1; });
    for (int64_t count = std::ssize(meetings); auto [values, parts] : llvm::zip(going, finished))
      if (count < values.size()) {
        parts.push_back(values.slice(count, values.size() - count));
        values = values.slice(0, count);
      }
  }
  for (auto [values, parts] : llvm::zip(going, finished)) {
    std::ranges::reverse(parts);
    values = Tensor::concat(inOnePrecision(parts), 0);
  }
  return going;
}

/// Combines neighbours in each row, and then neighbouring results. Empty if the rows are.
Tensors combineInPairs(Tensors rows, const Combiner &combiner) {
  Tensors tail;
  int64_t count = rows.front().dim(0);
  for (int64_t length = rows.front().dim(1); length > 0; length /= 2) {
    auto columns = [&](int64_t first, int64_t howMany) {
      return eachOf(
          rows, [&](const Tensor &t) { return t.strided({count, howMany}, {length, 2}, first); });
    };
    if (length % 2 == 1)
      tail =
          tail.empty() ? columns(length - 1, 1) : combined(combiner, columns(length - 1, 1), tail);
    if (length > 1)
      rows = combined(combiner, columns(0, length / 2), columns(1, length / 2));
  }
  return tail;
}

} // namespace

Tensors eachOf(llvm::ArrayRef<Tensor> tensors, llvm::function_ref<Tensor(const Tensor &)> fn) {
  return llvm::map_to_vector<1>(tensors, fn);
}

Tensors takeFromEach(llvm::ArrayRef<Tensor> tensors, llvm::ArrayRef<int64_t> positions) {
  return eachOf(tensors, [&](const Tensor &t) { return t.take(positions, std::ssize(positions)); });
}

Tensors filledWithEach(ShapeRef shape, llvm::ArrayRef<Tensor> scalars) {
  return eachOf(scalars, [&](const Tensor &scalar) { return filled(shape, scalar); });
}

void requireSideBySide(llvm::ArrayRef<Tensor> accumulators, llvm::ArrayRef<Tensor> elements) {
  require(!elements.empty() && accumulators.size() == elements.size(),
          "each of the tensors to combine needs its accumulator");
  for (auto [accumulator, element] : llvm::zip(accumulators, elements)) {
    requireSameDType({accumulator, element});
    requireShape(accumulator, accumulators.front().shape(), "each accumulator");
    requireShape(element, elements.front().shape(), "each of the tensors to combine");
  }
}

Tensors combined(const Combiner &combiner, llvm::ArrayRef<Tensor> accumulators,
                 llvm::ArrayRef<Tensor> elements) {
  if (combiner.fold && accumulators.size() == 1)
    return {foldRows(accumulators.front(), *combiner.fold, elements.front(), 0)};
  Tensors operands(accumulators);
  llvm::append_range(operands, elements);
  Tensors results = combiner.apply(operands);
  requireSideBySide(results, accumulators);
  requireShape(results.front(), accumulators.front().shape(), "what was combined");
  return results;
}

Tensors combineRows(llvm::ArrayRef<Tensor> bases, const Combiner &combiner,
                    llvm::ArrayRef<Tensor> updates, llvm::ArrayRef<int64_t> starts) {
  requireSideBySide(bases, updates);
  if (combiner.fold && bases.size() == 1)
    return {foldRows(bases.front(), *combiner.fold, updates.front(), starts)};
  int64_t length = starts.empty() ? 0 : updates.front().size() / std::ssize(starts);
  std::vector<std::pair<int64_t, int64_t>> pairs;
  for (auto [row, start] : llvm::enumerate(starts))
    for (int64_t i = 0; i < length && start >= 0; ++i)
      pairs.emplace_back(start + i, (row * length) + i);
  if (pairs.empty())
    return Tensors(bases);
  llvm::sort(pairs);
  std::vector<Meeting> meetings;
  for (Meeting rest = pairs; !rest.empty(); rest = rest.drop_front(meetings.back().size()))
    meetings.push_back(
        rest.take_while([&](auto pair) { return pair.first == rest.front().first; }));
  llvm::sort(meetings, [](Meeting a, Meeting b) { return a.size() > b.size(); });
  std::vector<int64_t> targets(meetings.size());
  llvm::transform(meetings, targets.begin(), [](Meeting meeting) { return meeting.front().first; });
  Tensors results = combineMeetings(takeFromEach(bases, targets), combiner, updates, meetings);
  for (auto [result, base] : llvm::zip(results, bases))
    result = foldRows(base, Fold::Replace, result, targets);
  return results;
}

Tensors combineAlong(llvm::ArrayRef<Tensor> inputs, llvm::ArrayRef<Tensor> initial,
                     const Combiner &combiner, ShapeRef axes) {
  requireSideBySide(initial, inputs);
  const Tensor &first = inputs.front();
  Shape kept = otherAxes(first.rank(), axes);
  Shape shape = sizesAlong(first.shape(), kept);
  Tensors start = filledWithEach(shape, initial);
  if (first.size() == 0)
    return start;
  Tensors totals;
  if (combiner.fold && combiner.fold != Fold::Replace && inputs.size() == 1) {
    Shape withOnes(first.shape());
    for (int64_t axis : axes)
      withOnes[axis] = 1;
    totals = {foldToShape(first, *combiner.fold, withOnes)};
  } else {
    Shape order = joined({kept, otherAxes(first.rank(), kept)});
    Shape rows = {numElements(shape), first.size() / numElements(shape)};
    totals = combineInPairs(
        eachOf(inputs, [&](const Tensor &t) { return transposed(t, order).reshaped(rows); }),
        combiner);
  }
  return combined(combiner, start,
                  eachOf(totals, [&](const Tensor &t) { return t.reshaped(shape); }));
}

} // namespace shardcheck::kernels
