#include "frontends/tensorflow/kernels/formats.h"

#include "reference/math/operands.h"

namespace shardcheck::kernels {

int64_t channelAxis(TfOp op, int64_t rank) {
  llvm::StringRef format = op.stringAttr("data_format");
  require(llvm::is_contained({"", "NHWC", "NCHW", "NDHWC", "NCDHW"}, format),
          "unknown data_format '{0}'", format);
  require(rank >= 2, "a tensor with channels must have rank 2 or more");
  return format.starts_with("NC") ? 1 : rank - 1;
}

Windows readWindows(TfOp op, ShapeRef input, ShapeRef window) {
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

  llvm::SmallVector<Windows::Axis, 5> axes;
  for (size_t i = 0; i < rank; ++i) {
    Windows::Axis axis{.input = input[i],
                       .window = checkedCount(window[i], "a window"),
                       .stride = checkedCount(strides[i], "a stride"),
                       .dilation = checkedCount(dilations[i], "a dilation"),
                       .padBefore = checkedCount(pads[2 * i], "a padding")};
    require(axis.window > 0 && axis.stride > 0 && axis.dilation > 0,
            "windows, strides and dilations must be positive");
    int64_t extent = axis.extent();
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
  return Windows(axes);
}

} // namespace shardcheck::kernels
