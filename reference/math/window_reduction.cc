#include "reference/math/window_reduction.h"

#include "reference/math/movement.h"
#include "reference/math/operands.h"

namespace shardcheck::kernels {
namespace {

/// The definition: one element of all windows after the other.
Tensors combineTapByTap(Tensors results, const Combiner &combiner, llvm::ArrayRef<Tensor> inputs,
                        const Windows &windows) {
  windows.forEachTap([&](llvm::ArrayRef<int64_t> positions) {
    std::vector<int64_t> targets(positions.size());
    for (int64_t window = 0; window < std::ssize(targets); ++window)
      targets[window] = positions[window] < 0 ? -1 : window;
    results = combineRows(results, combiner, takeFromEach(inputs, positions), targets);
  });
  return results;
}

/// The running fold that the windows amount to, if each is a prefix or a suffix of one axis.
Tensor asRunningFold(const Tensor &input, Fold fold, const Windows &windows) {
  std::optional<size_t> along;
  for (auto [index, axis] : llvm::enumerate(windows.axes())) {
    if (axis.stride != 1 || axis.dilation != 1 || axis.inputDilation != 1 ||
        axis.output != axis.input)
      return {};
    if (axis.window == 1 && axis.padBefore == 0)
      continue;
    if (along || axis.window != axis.input ||
        (axis.padBefore != 0 && axis.padBefore != axis.input - 1))
      return {};
    along = index;
  }
  return along ? runningFold(input, fold, *along, windows.axes()[*along].padBefore == 0) : Tensor();
}

/// Combines the rows of matrices that each window covers, and gives any row for an empty window.
/// Overlapping windows share the totals of 2, 4, 8... rows, so a window of n costs about log n.
Tensors combineCoveredRows(Tensors totals, const Combiner &combiner, const Windows::Axis &axis) {
  int64_t width = totals.front().dim(1);
  auto rowsAt = [&](llvm::ArrayRef<int64_t> starts) {
    return eachOf(totals, [&](const Tensor &t) {
      return gatherRows(t, starts, {std::ssize(starts), width});
    });
  };
  // `left` counts the totals that a window has yet to take, which lie `step` rows apart.
  std::vector<int64_t> next;
  std::vector<int64_t> left;
  int64_t step = axis.stepInInput();
  for (int64_t window = 0; window < axis.output; ++window) {
    auto [first, count] = axis.covered(window);
    next.push_back(count > 0 ? first * width : -1);
    left.push_back(std::max<int64_t>(count - 1, 0));
  }
  Tensors results = rowsAt(next);
  for (int64_t &start : next)
    start += step * width;
  while (int64_t numLeft = llvm::sum_of(left)) {
    int64_t numPairs = totals.front().dim(0) - step;
    // Pairing takes a pass over the rows, and halves what is left.
    bool pairsUp = numPairs > 0 && numLeft > 2 * (numPairs + axis.output);
    std::vector<int64_t> sources;
    std::vector<int64_t> targets;
    for (auto [window, start, count] : llvm::enumerate(next, left)) {
      if (pairsUp ? count % 2 == 1 : count > 0) {
        sources.push_back(std::exchange(start, start + (step * width)));
        targets.push_back(static_cast<int64_t>(window) * width);
        --count;
      }
      count /= pairsUp ? 2 : 1;
    }
    results = sources.size() == next.size()
                  ? combined(combiner, results, rowsAt(sources))
                  : combineRows(results, combiner, rowsAt(sources), targets);
    if (pairsUp) {
      auto rowsFrom = [&](int64_t first) {
        return eachOf(totals,
                      [&](const Tensor &t) { return t.slice({first, 0}, {numPairs, width}); });
      };
      totals = combined(combiner, rowsFrom(0), rowsFrom(step));
      step *= 2;
    }
  }
  return results;
}

/// The last axis goes first, which keeps the elements of a window in row-major order.
Tensors combineAxisByAxis(llvm::ArrayRef<Tensor> starts, const Combiner &combiner, Tensors totals,
                          const Windows &windows) {
  for (int64_t along = std::ssize(windows.axes()); along-- > 0;) {
    const Windows::Axis &axis = windows.axes()[along];
    if (axis.isTrivial())
      continue;
    AxisView view(totals.front().shape(), along);
    Shape shape(totals.front().shape());
    shape[along] = axis.output;
    totals = eachOf(totals, [&](const Tensor &t) {
      return withAxisMoved(t, along, 0).reshaped({axis.input, view.outer * view.inner});
    });
    totals = eachOf(combineCoveredRows(std::move(totals), combiner, axis), [&](const Tensor &t) {
      return withAxisMoved(t.reshaped({axis.output, view.outer, view.inner}), 0, 1).reshaped(shape);
    });
  }
  std::vector<int64_t> targets = windows.nonEmpty();
  return llvm::is_contained(targets, -1) ? combineRows(starts, combiner, totals, targets)
                                         : combined(combiner, starts, totals);
}

} // namespace

Tensors combineWindows(llvm::ArrayRef<Tensor> inputs, llvm::ArrayRef<Tensor> initial,
                       const Combiner &combiner, const Windows &windows) {
  requireSideBySide(initial, inputs);
  requireShape(inputs.front(), windows.inputShape(), "the input");
  Tensors starts = filledWithEach(windows.outputShape(), initial);
  if (inputs.front().size() == 0 || starts.front().size() == 0)
    return starts;
  bool isFold = combiner.fold && inputs.size() == 1;
  if (Tensor running = isFold ? asRunningFold(inputs.front(), *combiner.fold, windows) : Tensor())
    return combined(combiner, starts, running);
  // A choice among values with a NaN is not quite associative, and poolings make such choices.
  constexpr int64_t largestPooling = 64;
  if (!isFold && numElements(windows.windowShape()) <= largestPooling)
    return combineTapByTap(std::move(starts), combiner, inputs, windows);
  return combineAxisByAxis(starts, combiner, Tensors(inputs), windows);
}

std::vector<int64_t> prevailingPositions(const Windows &windows, Relation prevails) {
  std::vector<int64_t> best(numElements(windows.outputShape()), -1);
  windows.forEachTap([&](llvm::ArrayRef<int64_t> positions) {
    Tensor answers = prevails(best, positions);
    requireFlags(answers, std::ssize(best));
    for (auto [soFar, position, stays] : llvm::zip(best, positions, answers.ints()))
      if (position >= 0 && (soFar < 0 || stays == 0))
        soFar = position;
  });
  return best;
}

} // namespace shardcheck::kernels
