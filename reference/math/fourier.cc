#include "reference/math/fourier.h"

#include "reference/math/pointwise.h"

#define EIGEN_NO_CPUID
#include <unsupported/Eigen/FFT>

namespace shardcheck::kernels {
namespace {

/// The discrete Fourier transform along one axis. The inverse divides by the length.
Tensor transformedAlong(const Tensor &tensor, int64_t axis, bool inverse) {
  AxisView view(tensor.shape(), axis);
  Output<Complex> output(tensor);
  // One element is its own transform, and Eigen does not take it. An empty tensor's axis may be
  // longer than any buffer.
  if (view.length == 1 || tensor.size() == 0)
    return tensor;
  countEffort(2 * static_cast<double>(tensor.size()) * std::log2(view.length));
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
Tensor firstAlongLastAxes(const Tensor &tensor, ShapeRef lengths) {
  requireMinRank(tensor, std::ssize(lengths), "the input");
  Shape shape = joined({tensor.shape().drop_back(lengths.size()), lengths});
  if (tensor.size() == 0)
    return Tensor::zeros(tensor.dtype(), shape);
  return tensor.slice(Shape(shape.size(), 0), shape);
}

/// How many terms of a real signal's transform decide the others.
int64_t uniqueTerms(int64_t length) { return length == 0 ? 0 : (length / 2) + 1; }

} // namespace

Tensor fourierTransform(const Tensor &tensor, int64_t numAxes, bool inverse) {
  Tensor result = tensor;
  for (int64_t axis = -numAxes; axis < 0; ++axis)
    result = transformedAlong(result, axis, inverse);
  return result;
}

Tensor realFourierTransform(const Tensor &tensor, ShapeRef lengths, DType dtype) {
  require(tensor.kind() == Kind::Real, "the input must be real");
  Tensor signal = converted(firstAlongLastAxes(tensor, lengths), dtype);
  return firstAlongLastAxes(fourierTransform(signal, std::ssize(lengths), false),
                            uniqueTerms(lengths.back()));
}

Tensor inverseRealFourierTransform(const Tensor &tensor, ShapeRef lengths, DType dtype) {
  int64_t length = lengths.back();
  Tensor half = firstAlongLastAxes(tensor, joined({lengths.drop_back(), uniqueTerms(length)}));
  for (int64_t axis = -std::ssize(lengths); axis < -1; ++axis)
    half = transformedAlong(half, axis, true);
  if (half.size() == 0)
    return Tensor::zeros(dtype, joined({half.shape().drop_back(), length}));
  std::vector<int64_t> mirrored;
  for (int64_t term = uniqueTerms(length); term < length; ++term)
    mirrored.push_back(length - term);
  Tensor whole = Tensor::concat({half, conjugated(gatherAlong(half, -1, mirrored))}, -1);
  return converted(transformedAlong(whole, -1, true), dtype);
}

} // namespace shardcheck::kernels
