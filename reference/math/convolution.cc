#include "reference/math/convolution.h"

#include "reference/math/fold.h"
#include "reference/math/matrix_product.h"
#include "reference/math/movement.h"
#include "reference/math/operands.h"

namespace shardcheck::kernels {
namespace {

/// From `[row, group, column]` to `[group, row, column]`, and back.
Tensor grouped(const Tensor &tensor) { return transposed(tensor, {1, 0, 2}); }
Tensor ungrouped(const Tensor &tensor) { return grouped(tensor); }

} // namespace

Convolution::Convolution(int64_t batch, const Windows &spatial, Groups groups)
    : groups(groups),
      inputShape(joined({batch, spatial.inputShape(), groups.count * groups.channels})),
      filterShape(joined({spatial.windowShape(), groups.channels, groups.count * groups.features})),
      outputShape(joined({batch, spatial.outputShape(), groups.count * groups.features})),
      windows(numElements(ShapeRef(outputShape).drop_back())),
      taps(numElements(spatial.windowShape())) {
  int64_t pixels = numElements(spatial.inputShape());
  patchStarts.reserve(numElements({windows, taps}));
  for (int64_t image = 0; image < batch && windows > 0; ++image)
    spatial.forEach([&](int64_t, llvm::ArrayRef<int64_t> positions) {
      for (int64_t pixel : positions)
        patchStarts.push_back(pixel < 0 ? -1 : ((image * pixels) + pixel) * inputShape.back());
    });
}

Tensor Convolution::output(const Tensor &input, const Tensor &filter) const {
  return ungrouped(matrixProduct(patches(input), filterMatrices(filter))).reshaped(outputShape);
}

Tensor Convolution::inputGradient(const Tensor &filter, const Tensor &gradient) const {
  Tensor perPatch = matrixProduct(outputMatrices(gradient), filterMatrices(filter), false, true);
  Tensor rows = ungrouped(perPatch.reshaped({groups.count, windows * taps, groups.channels}));
  return foldRows(Tensor::zeros(filter.dtype(), inputShape), Fold::Sum, rows, patchStarts);
}

Tensor Convolution::filterGradient(const Tensor &input, const Tensor &gradient) const {
  return ungrouped(matrixProduct(patches(input), outputMatrices(gradient), true))
      .reshaped(filterShape);
}

Tensor Convolution::patches(const Tensor &input) const {
  requireShape(input, inputShape, "the input");
  Tensor rows = gatherRows(input, patchStarts, {windows * taps, groups.count, groups.channels});
  return grouped(rows).reshaped({groups.count, windows, taps * groups.channels});
}

Tensor Convolution::filterMatrices(const Tensor &filter) const {
  requireShape(filter, filterShape, "the filter");
  return grouped(filter.reshaped({taps * groups.channels, groups.count, groups.features}));
}

Tensor Convolution::outputMatrices(const Tensor &gradient) const {
  requireShape(gradient, outputShape, "the gradient");
  return grouped(gradient.reshaped({windows, groups.count, groups.features}));
}

} // namespace shardcheck::kernels
