#include "frontends/tensorflow/kernels/families.h"
#include "reference/math/fourier.h"
#include "reference/math/operands.h"

namespace shardcheck::kernels {
namespace {

template <int axes, bool inverse> Tensors complexFft(const KernelCall &call) {
  return {fourierTransform(call[0], axes, inverse)};
}

template <int axes> Tensors realFft(const KernelCall &call) {
  return {realFourierTransform(call[0], listOf(call[1], axes, "fft_length"), call.resultDType())};
}

template <int axes> Tensors inverseRealFft(const KernelCall &call) {
  return {inverseRealFourierTransform(call[0], listOf(call[1], axes, "fft_length"),
                                      call.resultDType())};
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
