#include "frontends/tensorflow/recipes/families.h"
#include "frontends/tensorflow/recipes/windows.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

/// A convolution, or one of its gradients. The row says whether that takes a tensor or its sizes.
void convolution(Draft &d, StringRef op) {
  const OpInfo &row = *findOp(op);
  StringRef forward = op.take_front(op.find("Backprop"));
  bool takesSizes =
      row.operands[0].name.ends_with("sizes") || row.operands[1].name.ends_with("sizes");
  WindowChoice choice(
      d, op, forward == "tf.Conv3D" && op != forward && !takesSizes ? reals - BF16 : reals);
  int64_t groups = op == "tf.Conv2D" && d.choose.chance(20) ? std::gcd(choice.channels, 2) : 1;
  int64_t features = groups * d.size(op.contains("Depthwise") ? 3 : 4);
  Term filter =
      d.tensor(choice.image.dtype(), joined({choice.window, choice.channels / groups, features}));

  Terms operands = {choice.image, filter};
  if (op != forward) {
    operands.push_back(d.tensor(
        filter.dtype(), d.shapeOf(forward, {choice.image.sample, filter.sample}, choice.attrs)));
    for (size_t i : {0, 1})
      if (row.operands[i].name.ends_with("sizes"))
        operands[i] = d.sizesOf(operands[i], I32);
  }
  d.add(op, operands, choice.attrs);
}

} // namespace

llvm::ArrayRef<Recipe> convolutionRecipes() {
  static const Recipe recipes[] = {
      {"tf.Conv2D", convolution},
      {"tf.Conv2DBackpropFilter", convolution},
      {"tf.Conv2DBackpropFilterV2", convolution},
      {"tf.Conv2DBackpropInput", convolution},
      {"tf.Conv2DBackpropInputV2", convolution},
      {"tf.Conv3D", convolution},
      {"tf.Conv3DBackpropFilter", convolution},
      {"tf.Conv3DBackpropFilterV2", convolution},
      {"tf.Conv3DBackpropInput", convolution},
      {"tf.Conv3DBackpropInputV2", convolution},
      {"tf.DepthwiseConv2dNative", convolution},
      {"tf.DepthwiseConv2dNativeBackpropFilter", convolution},
      {"tf.DepthwiseConv2dNativeBackpropInput", convolution},
  };
  return recipes;
}

} // namespace shardcheck::recipes
