#include "frontends/tensorflow/recipes/families.h"
#include "frontends/tensorflow/recipes/windows.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

Recipe::Make pool(DTypeSet dtypes) {
  return [=](Draft &d, StringRef op) {
    WindowChoice choice(d, op, dtypes);
    const Term &image = choice.image;
    StringRef forward = op.take_front(op.find("Grad"));
    if (op == forward) {
      d.add(op, image, choice.attrs);
    } else if (op.contains("Avg")) {
      Shape pooled = d.shapeOf(forward, image.sample, choice.attrs);
      d.add(op, {d.sizesOf(image, I32), d.tensor(image.dtype(), pooled)}, choice.attrs);
    } else {
      Term pooled = d.op(forward, image, choice.attrs);
      d.add(op, {image, pooled, d.like(op.ends_with("GradGrad") ? image : pooled)}, choice.attrs);
    }
  };
}

constexpr DTypeSet volumeTypes = DTypeSet(F32) | BF16;

} // namespace

llvm::ArrayRef<Recipe> poolingRecipes() {
  static const Recipe recipes[] = {
      {"tf.AvgPool", pool(reals)},
      {"tf.AvgPool3D", pool(volumeTypes)},
      {"tf.AvgPool3DGrad", pool(volumeTypes)},
      {"tf.AvgPoolGrad", pool(reals)},
      {"tf.MaxPool", pool(reals | signedInts | U8 | U16)},
      {"tf.MaxPool3D", pool(volumeTypes)},
      {"tf.MaxPool3DGrad", pool(volumeTypes)},
      {"tf.MaxPool3DGradGrad", pool(volumeTypes)},
      {"tf.MaxPoolGrad", pool(reals | indexTypes)},
      {"tf.MaxPoolGradGrad", pool(reals | indexTypes)},
  };
  return recipes;
}

} // namespace shardcheck::recipes
