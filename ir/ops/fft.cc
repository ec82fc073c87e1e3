#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> fftOps() {
  static constexpr OpRow rows[] = {
      {"FFT(input) -> output"},
      {"FFT2D(input) -> output"},
      {"FFT3D(input) -> output"},
      {"IFFT(input) -> output"},
      {"IFFT2D(input) -> output"},
      {"IFFT3D(input) -> output"},
      {"IRFFT(input, fft_length) -> output"},
      {"IRFFT2D(input, fft_length) -> output"},
      {"IRFFT3D(input, fft_length) -> output"},
      {"RFFT(input, fft_length) -> output"},
      {"RFFT2D(input, fft_length) -> output"},
      {"RFFT3D(input, fft_length) -> output"},
  };
  return rows;
}

} // namespace shardcheck
