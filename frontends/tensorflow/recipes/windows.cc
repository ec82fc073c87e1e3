#include "frontends/tensorflow/recipes/windows.h"

namespace shardcheck::recipes {

WindowChoice::WindowChoice(Draft &d, llvm::StringRef op, DTypeSet dtypes) {
  auto declares = [&](llvm::StringRef name) {
    return llvm::any_of(findOp(op)->attributes,
                        [&](const AttrInfo &attr) { return attr.name == name; });
  };
  int64_t rank = op.contains("3D") ? 5 : 4;
  image = d.tensor({dtypes, rank, rank, false});
  bool channelsFirst = declares("data_format") && d.choose.chance(25);
  int64_t firstSpatial = channelsFirst ? 2 : 1;
  channels = image.dim(channelsFirst ? 1 : -1);
  bool explicitPadding = declares("explicit_paddings") && d.choose.chance(20);
  bool same = !explicitPadding && d.choose.flip();
  // TensorFlow's CPU kernels for depthwise gradients pass over dilations without a word.
  bool dilated = declares("dilations") && !op.contains("NativeBackprop") && d.choose.chance(25);
  bool strided = d.choose.flip();
  // A depthwise convolution has one stride for both axes.
  int64_t commonStride = op.contains("Depthwise") ? d.choose.between(1, 2) : 0;

  Shape sizes(rank, 1);
  Shape strides(rank, 1);
  Shape dilations(rank, 1);
  Shape paddings(2 * rank, 0);
  for (int64_t axis = firstSpatial; axis < firstSpatial + rank - 2; ++axis) {
    dilations[axis] = dilated ? d.choose.between(1, 2) : 1;
    sizes[axis] = d.choose.among({1, 3, 2, 3, 3, 2, 4, 5});
    // These gradients of its misplace a window that is larger than the image.
    if (!same || (op.contains("Avg") && op.ends_with("Grad")) || op == "tf.MaxPool3DGrad")
      sizes[axis] = std::min(sizes[axis], ((image.dim(axis) - 1) / dilations[axis]) + 1);
    if (strided)
      strides[axis] =
          commonStride > 0 ? commonStride : d.choose.among<int64_t>({1, 2, 2, 3, sizes[axis]});
    for (int64_t side : {0, 1})
      paddings[(2 * axis) + side] = explicitPadding ? d.choose.below(sizes[axis]) : 0;
    window.push_back(sizes[axis]);
  }

  const char *implicitPadding = same ? "SAME" : "VALID";
  std::string spatial = rank == 5 ? "DHW" : "HW";
  attrs = {{"strides", strides},
           {"padding", explicitPadding ? "EXPLICIT" : implicitPadding},
           {"explicit_paddings", explicitPadding ? paddings : Shape()},
           {"data_format", channelsFirst ? "NC" + spatial : "N" + spatial + "C"},
           {"dilations", dilations},
           {"ksize", sizes}};
  llvm::erase_if(attrs, [&](const Attr &attr) { return !declares(attr.name); });
}

} // namespace shardcheck::recipes
