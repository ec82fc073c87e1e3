#include "reference/math/windows.h"

#include "reference/math/operands.h"

namespace shardcheck::kernels {

Windows::Windows(TfOp op, ShapeRef input, ShapeRef window) {
  size_t rank = input.size();
  Shape strides(op.intsAttr("strides"));
  Shape dilations = op.attr("dilations") ? Shape(op.intsAttr("dilations")) : Shape(rank, 1);
  require(window.size() == rank && strides.size() == rank && dilations.size() == rank,
          "the window, strides and dilations must each have {0} entries", rank);
  llvm::StringRef padding = op.stringAttr("padding");
  require(llvm::is_contained({"VALID", "SAME", "EXPLICIT"}, padding), "unknown padding '{0}'",
          padding);
  Shape pads = padding == "EXPLICIT" ? Shape(op.intsAttr("explicit_paddings")) : Shape(2 * rank, 0);
  require(pads.size() == 2 * rank, "explicit_paddings must have {0} entries", 2 * rank);

  for (size_t i = 0; i < rank; ++i) {
    Axis axis{.input = input[i],
              .window = checkedCount(window[i], "a window"),
              .stride = checkedCount(strides[i], "a stride"),
              .dilation = checkedCount(dilations[i], "a dilation"),
              .padBefore = checkedCount(pads[2 * i], "a padding")};
    require(axis.window > 0 && axis.stride > 0 && axis.dilation > 0,
            "windows, strides and dilations must be positive");
    int64_t extent = ((axis.window - 1) * axis.dilation) + 1;
    if (padding == "SAME") {
      axis.output = (axis.input + axis.stride - 1) / axis.stride;
      int64_t needed = ((axis.output - 1) * axis.stride) + extent - axis.input;
      axis.padBefore = std::max<int64_t>(needed, 0) / 2;
    } else {
      int64_t padded = axis.padBefore + axis.input + checkedCount(pads[(2 * i) + 1], "a padding");
      axis.output = (padded - extent + axis.stride) / axis.stride;
      require(axis.output >= 0, "a window of {0} does not fit into {1} elements", extent, padded);
    }
    axes.push_back(axis);
  }
}

Windows Windows::along(int64_t firstAxis, int64_t count) const {
  Windows part;
  llvm::append_range(part.axes, llvm::ArrayRef(axes).slice(firstAxis, count));
  return part;
}

Shape Windows::outputShape() const {
  return llvm::map_to_vector<5>(axes, [](const Axis &axis) { return axis.output; });
}

void Windows::forEach(llvm::function_ref<void(int64_t, llvm::ArrayRef<int64_t>)> visit) const {
  std::vector<int64_t> taps;
  std::vector<int64_t> outerTaps;
  taps.reserve(
      numElements(llvm::map_to_vector(axes, [](const Axis &axis) { return axis.window; })));
  int64_t window = 0;
  forEachIndex(outputShape(), [&](ShapeRef index) {
    taps.assign(1, 0);
    for (auto [axis, output] : llvm::zip(axes, index)) {
      std::swap(taps, outerTaps);
      taps.clear();
      for (int64_t outer : outerTaps)
        for (int64_t k = 0; k < axis.window; ++k) {
          int64_t at = (output * axis.stride) + (k * axis.dilation) - axis.padBefore;
          taps.push_back(outer < 0 || at < 0 || at >= axis.input ? -1 : (outer * axis.input) + at);
        }
    }
    visit(window++, taps);
  });
}

} // namespace shardcheck::kernels
