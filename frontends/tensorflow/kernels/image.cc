#include "frontends/tensorflow/kernels/families.h"
#include "reference/math/fold.h"
#include "reference/math/pointwise.h"

namespace shardcheck::kernels {
namespace {

/// Resizing along one axis. Coordinates are computed in f32, as TensorFlow's are: which pixel is
/// the nearest depends on that.
class Resampling {
public:
  Resampling(TfOp op, int64_t from, int64_t to)
      : from(checkedCount(from, "a size")), to(checkedCount(to, "a size")),
        alignCorners(op.boolAttr("align_corners")), halfPixel(op.boolAttr("half_pixel_centers")) {
    require(from > 0 && to > 0, "an image must not be empty");
    require(!alignCorners || !halfPixel, "align_corners and half_pixel_centers exclude each other");
    int64_t ends = alignCorners && to > 1 ? 1 : 0;
    scale = static_cast<float>(from - ends) / static_cast<float>(to - ends);
  }

  /// The nearest source of each pixel.
  std::vector<int64_t> nearest() const {
    std::vector<int64_t> sources(numElements(to));
    for (auto [pixel, source] : llvm::enumerate(sources))
      source = clamped(alignCorners ? std::round(scaled(pixel)) : std::floor(scaled(pixel)));
    return sources;
  }

  /// The two sources of each pixel, and the weight of the upper one.
  struct Neighbours {
    std::vector<int64_t> lower;
    std::vector<int64_t> upper;
    std::vector<double> weights;
  };
  Neighbours neighbours() const {
    Neighbours result;
    for (int64_t pixel = 0, count = numElements(to); pixel < count; ++pixel) {
      float at = scaled(pixel) - (halfPixel ? 0.5F : 0);
      result.lower.push_back(clamped(std::floor(at)));
      result.upper.push_back(clamped(std::ceil(at)));
      result.weights.push_back(at - std::floor(at));
    }
    return result;
  }

private:
  float scaled(size_t pixel) const {
    return (static_cast<float>(pixel) + (halfPixel ? 0.5F : 0)) * scale;
  }
  int64_t clamped(float at) const {
    return std::clamp<int64_t>(static_cast<int64_t>(at), 0, from - 1);
  }

  int64_t from;
  int64_t to;
  bool alignCorners;
  bool halfPixel;
  float scale = 1;
};

/// Weights for the slices of an image along its height or width.
Tensor alongAxis(std::vector<double> weights, DType dtype, int64_t axis) {
  Shape shape(4, 1);
  shape[axis] = std::ssize(weights);
  return {dtype, shape, std::move(weights)};
}

/// The transpose of `gatherAlong`: adds each slice to the one at its index.
Tensor addAlong(const Tensor &tensor, int64_t axis, std::vector<int64_t> indices, int64_t size) {
  Tensor slices = withAxisMoved(tensor, axis, 0);
  Tensor sums = Tensor::zeros(tensor.dtype(), joined({size, slices.shape().drop_front()}));
  for (int64_t &index : indices)
    index *= sums.size() / size;
  return withAxisMoved(foldRows(sums, Fold::Sum, slices, indices), 0, axis);
}

Tensors resizeBilinear(const KernelCall &call) {
  requireRank(call[0], 4, "the images");
  Shape size = listOf(call[1], 2, "size");
  Tensor images = converted(call[0], DType::F32);
  for (int64_t axis : {2, 1}) {
    auto [lower, upper, weights] =
        Resampling(call.op, images.dim(axis), size[axis - 1]).neighbours();
    Tensor low = gatherAlong(images, axis, lower);
    images = low + (gatherAlong(images, axis, upper) - low) * alongAxis(weights, DType::F32, axis);
  }
  return {images};
}

Tensors resizeBilinearGrad(const KernelCall &call) {
  requireRank(call[0], 4, "the gradient");
  requireRank(call[1], 4, "the original image");
  Tensor gradient = converted(call[0], call[1].dtype());
  for (int64_t axis : {1, 2}) {
    int64_t size = call[1].dim(axis);
    auto [lower, upper, weights] = Resampling(call.op, size, gradient.dim(axis)).neighbours();
    Tensor high = gradient * alongAxis(weights, gradient.dtype(), axis);
    gradient = addAlong(gradient - high, axis, lower, size) + addAlong(high, axis, upper, size);
  }
  requireShape(gradient, call[1].shape(), "the resized gradient");
  return {gradient};
}

template <bool isGradient> Tensors resizeNearest(const KernelCall &call) {
  requireRank(call[0], 4, "the images");
  Tensor images = call[0];
  for (int64_t axis : {1, 2}) {
    int64_t size = listOf(call[1], 2, "size")[axis - 1];
    images =
        isGradient
            ? addAlong(images, axis, Resampling(call.op, size, images.dim(axis)).nearest(), size)
            : gatherAlong(images, axis, Resampling(call.op, images.dim(axis), size).nearest());
  }
  return {images};
}

Tensors adjustContrast(const KernelCall &call) {
  const Tensor &images = call[0];
  requireMinRank(images, 3, "the images");
  Tensor mean = foldToShape(images, Fold::Sum,
                            joined({images.shape().drop_back(3), {1, 1, images.dim(-1)}})) /
                number(images.dtype(), static_cast<double>(images.dim(-3) * images.dim(-2)));
  return {(images - mean) * number(images.dtype(), call[1].only<double>()) + mean};
}

/// Hue and value stay, so each channel keeps its share of the distance from the brightest.
Tensors adjustSaturation(const KernelCall &call) {
  requireMinRank(call[0], 3, "the images");
  require(call[0].dim(-1) == 3, "the images must have 3 channels");
  double scale = call[1].only<double>();
  Output<double> output(call[0]);
  for (int64_t start = 0; start < output.size(); start += 3) {
    llvm::MutableArrayRef<double> pixel(&output[start], 3);
    auto [darkest, value] = std::ranges::minmax(pixel);
    double range = value - darkest;
    double saturation = value > 0 ? std::clamp(range / value * scale, 0.0, 1.0) : 0;
    for (double &channel : pixel)
      channel = range > 0 ? value - (value * saturation * (value - channel) / range) : value;
  }
  return {output.finish(call[0].dtype())};
}

} // namespace

llvm::ArrayRef<Kernel> imageKernels() {
  using enum Rounding;
  static const Kernel kernels[] = {
      {"tf.AdjustContrastv2", adjustContrast, Composite},
      {"tf.AdjustSaturation", adjustSaturation, Composite},
      {"tf.ResizeBilinear", resizeBilinear, Composite},
      {"tf.ResizeBilinearGrad", resizeBilinearGrad, Composite},
      {"tf.ResizeNearestNeighbor", resizeNearest<false>},
      {"tf.ResizeNearestNeighborGrad", resizeNearest<true>, Accumulation},
  };
  return kernels;
}

} // namespace shardcheck::kernels
