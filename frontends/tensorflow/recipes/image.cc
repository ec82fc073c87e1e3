#include "frontends/tensorflow/recipes/families.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

Attrs sampling(Draft &d) {
  int64_t mode = d.choose.below(3);
  return {{"align_corners", mode == 1}, {"half_pixel_centers", mode == 2}};
}

Recipe::Make resize(DTypeSet dtypes) {
  return [=](Draft &d, StringRef op) {
    Term images = d.tensor({dtypes, 4, 4, false});
    d.add(op, {images, d.list({d.size(8), d.size(8)}, I32)}, sampling(d));
  };
}

void resizeBilinearGrad(Draft &d, StringRef op) {
  Term images = d.tensor({reals, 4, 4, false});
  d.add(op, {d.tensor(F32, {images.dim(0), d.size(8), d.size(8), images.dim(3)}), images},
        sampling(d));
}

void adjustContrast(Draft &d, StringRef op) {
  d.add(op, {d.tensor({F32, 3, maxRank, false}), d.tensor(F32, {})});
}

void adjustSaturation(Draft &d, StringRef op) {
  Term images = d.tensor(F32, joined({d.shape({F32, 2, 3}), 3}));
  d.add(op, {d.clipped(images, 0, 8), d.clipped(d.tensor(F32, {}), 0, 4)});
}

} // namespace

llvm::ArrayRef<Recipe> imageRecipes() {
  static const Recipe recipes[] = {
      {"tf.AdjustContrastv2", adjustContrast},
      {"tf.AdjustSaturation", adjustSaturation},
      {"tf.ResizeBilinear", resize(reals | signedInts | U8 | U16)},
      {"tf.ResizeBilinearGrad", resizeBilinearGrad},
      {"tf.ResizeNearestNeighbor", resize(reals | signedInts | U8 | U16)},
      {"tf.ResizeNearestNeighborGrad", resize(reals | I32 | I8 | U8)},
  };
  return recipes;
}

} // namespace shardcheck::recipes
