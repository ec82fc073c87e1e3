#include "frontends/tensorflow/kernels/families.h"
#include "reference/math/pointwise.h"

#include <unsupported/Eigen/FFT>

namespace shardcheck::kernels {
namespace {

/// The discrete Fourier transform along one axis. The inverse divides by the length.
Tensor transformed(const Tensor &tensor, int64_t axis, bool inverse) {
  AxisView view(tensor.shape(), axis);
  Output<Complex> output(tensor);
  // One element is its own transform, and Eigen does not take it. An empty tensor's axis may be
  // longer than any buffer.
  if (view.length == 1 || tensor.size() == 0)
    return tensor;
  Eigen::FFT<double> fft;
  std::vector<Complex> line(view.length);
  std::vector<Complex> result(view.length);
  view.forEachLine([&](int64_t start) {
    for (int64_t i = 0; i < view.length; ++i)
      line[i] = output[start + (i * view.inner)];
    if (inverse)
      fft.inv(result.data(), line.data(), view.length);
    else
      fft.fwd(result.data(), line.data(), view.length);
    for (int64_t i = 0; i < view.length; ++i)
      output[start + (i * view.inner)] = result[i];
  });
  return output.finish(tensor.dtype());
}

/// The first elements along the last axes.
Tensor cropped(const Tensor &tensor, ShapeRef lengths) {
  requireMinRank(tensor, std::ssize(lengths), "the input");
  Shape shape = joined({tensor.shape().drop_back(lengths.size()), lengths});
  if (tensor.size() == 0)
    return Tensor::zeros(tensor.dtype(), shape);
  return tensor.slice(Shape(shape.size(), 0), shape);
}

/// How many terms of a real signal's transform decide the others.
int64_t uniqueTerms(int64_t length) { return length == 0 ? 0 : (length / 2) + 1; }

template <int axes, bool inverse> Tensors complexFft(const KernelCall &call) {
  Tensor result = call[0];
  for (int axis = -axes; axis < 0; ++axis)
    result = transformed(result, axis, inverse);
  return {result};
}

template <int axes> Tensors realFft(const KernelCall &call) {
  require(call[0].kind() == Kind::Real, "the input must be real");
  Shape lengths = listOf(call[1], axes, "fft_length");
  Tensor result = converted(cropped(call[0], lengths), call.resultDType());
  for (int axis = -axes; axis < 0; ++axis)
    result = transformed(result, axis, false);
  return {cropped(result, uniqueTerms(lengths.back()))};
}

template <int axes> Tensors inverseRealFft(const KernelCall &call) {
  Shape lengths = listOf(call[1], axes, "fft_length");
  int64_t length = std::exchange(lengths.back(), uniqueTerms(lengths.back()));
  Tensor half = cropped(call[0], lengths);
  for (int axis = -axes; axis < -1; ++axis)
    half = transformed(half, axis, true);
  if (half.size() == 0)
    return {Tensor::zeros(call.resultDType(), joined({half.shape().drop_back(), length}))};
  std::vector<int64_t> mirrored;
  for (int64_t term = lengths.back(); term < length; ++term)
    mirrored.push_back(length - term);
  Tensor whole = Tensor::concat({half, conjugated(gatherAlong(half, -1, mirrored))}, -1);
  return {converted(transformed(whole, -1, true), call.resultDType())};
}

} // namespace

llvm::ArrayRef<Kernel> fftKernels() {
  using enum Rounding;
  static const Kernel kernels[] = {
      {"tf.FFT", complexFft<1, false>, Composite},   {"tf.FFT2D", complexFft<2, false>, Composite},
      {"tf.FFT3D", complexFft<3, false>, Composite}, {"tf.IFFT", complexFft<1, true>, Composite},
      {"tf.IFFT2D", complexFft<2, true>, Composite}, {"tf.IFFT3D", complexFft<3, true>, Composite},
      {"tf.IRFFT", inverseRealFft<1>, Composite},    {"tf.IRFFT2D", inverseRealFft<2>, Composite},
      {"tf.IRFFT3D", inverseRealFft<3>, Composite},  {"tf.RFFT", realFft<1>, Composite},
      {"tf.RFFT2D", realFft<2>, Composite},          {"tf.RFFT3D", realFft<3>, Composite},
  };
  return kernels;
}

} // namespace shardcheck::kernels
