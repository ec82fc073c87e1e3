#include "reference/math/windows.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace shardcheck::kernels {
namespace {

/// For each index of `outer`, calls `visit` with the input's positions for all indices of `inner`.
/// `indexAt(axis, outerIndex, innerIndex)` gives the input's index along one axis.
template <typename IndexAt, typename Visit>
void forEachListOfPositions(llvm::ArrayRef<Windows::Axis> axes, ShapeRef outer, ShapeRef inner,
                            IndexAt indexAt, Visit visit) {
  std::vector<int64_t> positions;
  std::vector<int64_t> prefixes;
  positions.reserve(numElements(inner));
  forEachIndex(outer, [&](ShapeRef index) {
    positions.assign(1, 0);
    for (auto [axis, fixed, count] : llvm::zip(axes, index, inner)) {
      std::swap(positions, prefixes);
      positions.clear();
      for (int64_t prefix : prefixes)
        for (int64_t i = 0; i < count; ++i) {
          int64_t at = indexAt(axis, fixed, i);
          positions.push_back(prefix < 0 || at < 0 ? -1 : (prefix * axis.input) + at);
        }
    }
    visit(positions);
  });
}

} // namespace

std::pair<int64_t, int64_t> Windows::Axis::covered(int64_t whichWindow) const {
  int64_t period = inputDilation / std::gcd(dilation, inputDilation);
  int64_t inPadding = std::max<int64_t>(padBefore - (whichWindow * stride), 0);
  int64_t firstTap = llvm::divideCeilSigned(inPadding, dilation);
  for (int64_t tap = firstTap; tap < std::min(window, firstTap + period); ++tap)
    if (int64_t first = indexAt(whichWindow, tap); first >= 0)
      return {first,
              1 + std::min((window - 1 - tap) / period, (input - 1 - first) / stepInInput())};
  return {0, 0};
}

Shape Windows::sizes(int64_t Axis::*size) const {
  return llvm::map_to_vector<5>(theAxes, std::mem_fn(size));
}

void Windows::forEach(llvm::function_ref<void(int64_t, llvm::ArrayRef<int64_t>)> visit) const {
  // Along trailing axes that windows do not span, such as channels, each window is the last one
  // moved by an element.
  llvm::ArrayRef<Axis> leading = theAxes;
  int64_t trailing = 1;
  for (; !leading.empty() && leading.back().isTrivial(); leading = leading.drop_back())
    trailing *= leading.back().input;
  Windows outer(leading);
  int64_t window = 0;
  std::vector<int64_t> moved;
  forEachListOfPositions(
      leading, outer.outputShape(), outer.windowShape(),
      [](const Axis &axis, int64_t which, int64_t tap) { return axis.indexAt(which, tap); },
      [&](llvm::ArrayRef<int64_t> taps) {
        moved.resize(taps.size());
        for (int64_t offset = 0; offset < trailing; ++offset) {
          for (size_t tap = 0; tap < taps.size(); ++tap)
            moved[tap] = taps[tap] < 0 ? -1 : (taps[tap] * trailing) + offset;
          visit(window++, moved);
        }
      });
}

void Windows::forEachTap(llvm::function_ref<void(llvm::ArrayRef<int64_t>)> visit) const {
  if (numElements(outputShape()) > 0)
    forEachListOfPositions(
        theAxes, windowShape(), outputShape(),
        [](const Axis &axis, int64_t tap, int64_t which) { return axis.indexAt(which, tap); },
        visit);
}

std::vector<int64_t> Windows::nonEmpty() const {
  std::vector<int64_t> positions{0};
  for (const Axis &axis : theAxes) {
    std::vector<int64_t> prefixes = std::exchange(positions, {});
    positions.resize(prefixes.size() * axis.output, -1);
    for (int64_t window = 0; window < axis.output; ++window)
      if (axis.covered(window).second > 0)
        for (auto [row, prefix] : llvm::enumerate(prefixes))
          if (prefix >= 0)
            positions[(row * axis.output) + window] = (prefix * axis.output) + window;
  }
  return positions;
}

} // namespace shardcheck::kernels
