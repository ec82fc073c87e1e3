#include "frontends/tensorflow/kernels/strided_slice.h"

#include "reference/math/operands.h"

namespace shardcheck::kernels {
namespace {

/// `begin:end:step` on an axis of a size; a bound that is absent is that end of the axis.
struct Range {
  Range(std::optional<int64_t> begin, std::optional<int64_t> end, int64_t wantedStep, int64_t size)
      : step(std::clamp(wantedStep, -size - 1, size + 1)) {
    int64_t low = step > 0 ? 0 : -1;
    int64_t high = low + size;
    auto place = [&](int64_t bound) {
      return std::clamp(bound < 0 ? bound + size : bound, low, high);
    };
    auto [from, to] = step > 0 ? std::pair(low, high) : std::pair(high, low);
    first = begin ? place(*begin) : from;
    int64_t distance = ((end ? place(*end) : to) - first) * (step > 0 ? 1 : -1);
    count = distance <= 0 ? 0 : ((distance - 1) / std::abs(step)) + 1;
  }

  int64_t step;
  int64_t first;
  int64_t count;
};

} // namespace

StridedView stridedView(const KernelCall &call, ShapeRef input) {
  Shape begin = listOf(call[1]);
  int64_t entries = std::ssize(begin);
  Shape end = listOf(call[2], entries, "end");
  Shape steps = listOf(call[3], entries, "strides");
  require(entries < 32, "a slice cannot have {0} entries", entries);
  auto maskOf = [&](llvm::StringRef name) {
    return call.op.intAttr(name) & ((int64_t{1} << entries) - 1);
  };
  int64_t ellipsis = maskOf("ellipsis_mask");
  int64_t newAxes = maskOf("new_axis_mask") & ~ellipsis;
  require(llvm::popcount<uint64_t>(ellipsis) <= 1, "a slice can have only one ellipsis");
  int64_t unnamed = std::ssize(input) - entries + llvm::popcount<uint64_t>(ellipsis | newAxes);
  require(unnamed >= 0, "the slice has more entries than the input has axes");

  numElements(input);
  Shape strides = stridesOf(input);
  StridedView view;
  size_t axis = 0;
  auto keepUnnamed = [&] {
    for (; unnamed > 0; --unnamed, ++axis) {
      view.shape.push_back(input[axis]);
      view.strides.push_back(strides[axis]);
    }
  };
  for (int64_t i = 0; i < entries; ++i) {
    auto isSet = [&](int64_t mask) { return ((mask >> i) & 1) != 0; };
    if (isSet(ellipsis)) {
      keepUnnamed();
    } else if (isSet(newAxes)) {
      view.shape.push_back(1);
      view.strides.push_back(0);
    } else if (isSet(maskOf("shrink_axis_mask"))) {
      require(steps[i] > 0, "a single index needs a positive stride");
      int64_t index = begin[i] < 0 ? begin[i] + input[axis] : begin[i];
      requireIndex(index, input[axis]);
      view.offset += index * strides[axis++];
    } else {
      require(steps[i] != 0, "a stride must not be zero");
      Range range(isSet(maskOf("begin_mask")) ? std::nullopt : std::optional(begin[i]),
                  isSet(maskOf("end_mask")) ? std::nullopt : std::optional(end[i]), steps[i],
                  input[axis]);
      view.shape.push_back(range.count);
      view.strides.push_back(range.step * strides[axis]);
      view.offset += range.first * strides[axis++];
    }
  }
  keepUnnamed();
  return view;
}

} // namespace shardcheck::kernels
