#include "frontends/tensorflow/recipes/families.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

Wanted signalOf(DTypeSet dtypes, int64_t axes) { return Wanted{dtypes, axes, axes + 2}.nonEmpty(); }

Recipe::Make complexFft(int64_t axes) {
  return [=](Draft &d, StringRef op) { d.add(op, d.tensor(signalOf(complexes, axes))); };
}

/// Some axes are cut short.
Shape lengthsFor(Draft &d, const Term &x, int64_t axes) {
  Shape lengths(x.shape().take_back(axes));
  for (int64_t &length : lengths)
    length = d.choose.chance(25) ? d.size(length) : length;
  return lengths;
}

Recipe::Make realFft(int64_t axes) {
  return [=](Draft &d, StringRef op) {
    Term x = d.tensor(signalOf(wideReals, axes));
    d.add(op, {x, d.list(lengthsFor(d, x, axes), I32)}, {}, x.dtype() == F32 ? C64 : C128);
  };
}

Recipe::Make inverseRealFft(int64_t axes) {
  return [=](Draft &d, StringRef op) {
    Term x = d.tensor(signalOf(complexes, axes));
    Shape lengths = lengthsFor(d, x, axes);
    lengths.back() = std::max<int64_t>((2 * lengths.back()) - 2 + d.choose.below(2), 1);
    d.add(op, {x, d.list(lengths, I32)}, {}, realPartOf(x.dtype()));
  };
}

} // namespace

llvm::ArrayRef<Recipe> fftRecipes() {
  static const Recipe recipes[] = {
      {"tf.FFT", complexFft(1)},         {"tf.FFT2D", complexFft(2)},
      {"tf.FFT3D", complexFft(3)},       {"tf.IFFT", complexFft(1)},
      {"tf.IFFT2D", complexFft(2)},      {"tf.IFFT3D", complexFft(3)},
      {"tf.IRFFT", inverseRealFft(1)},   {"tf.IRFFT2D", inverseRealFft(2)},
      {"tf.IRFFT3D", inverseRealFft(3)}, {"tf.RFFT", realFft(1)},
      {"tf.RFFT2D", realFft(2)},         {"tf.RFFT3D", realFft(3)},
  };
  return recipes;
}

} // namespace shardcheck::recipes
