#include "reference/math/elementary.h"

#include "reference/math/pointwise.h"
#include "reference/math/scalar_math.h"
#include "reference/math/vector_functions.h"

#include <numbers>

namespace shardcheck::kernels {
namespace {

/// `plain` of each element. The last bits of a large tensor's may differ from that; small programs,
/// which are what is fuzzed, give the same bits on every machine.
template <typename Plain>
Tensor mapVectorised([[maybe_unused]] VectorFunction function, Plain plain, const Tensor &x) {
#ifdef __x86_64__
  constexpr int64_t smallestWorthVectors = 4096;
  if (x.kind() == Kind::Real && !x.isPrecise() && x.compacted().size() >= smallestWorthVectors &&
      __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
    const double *from = x.reals().data();
    Output<double> output(x.shape(), Output<double>::Unset());
    forEachBlock(x.size(), elementsOfBlock, [&](int64_t begin, int64_t end) {
      applyWithAvx2(function, from + begin, output.data() + begin, end - begin);
    });
    return output.finish(x.dtype());
  }
#endif
  return mapElements<Smooth>(plain, x);
}

} // namespace

Tensor acosOf(const Tensor &x) {
  return mapElements<Smooth>([](auto v) { return acos(v); }, x);
}

Tensor acoshOf(const Tensor &x) {
  return mapElements<Smooth>([](auto v) { return acosh(v); }, x);
}

Tensor asinOf(const Tensor &x) {
  return mapElements<Smooth>([](auto v) { return asin(v); }, x);
}

Tensor asinhOf(const Tensor &x) {
  return mapElements<Smooth>([](auto v) { return asinh(v); }, x);
}

Tensor atanhOf(const Tensor &x) {
  return mapElements<Smooth>([](auto v) { return atanh(v); }, x);
}

Tensor cosOf(const Tensor &x) {
  return mapVectorised(VectorFunction::Cos, [](auto v) { return cos(v); }, x);
}

Tensor coshOf(const Tensor &x) {
  return mapElements<Smooth>([](auto v) { return cosh(v); }, x);
}

Tensor expOf(const Tensor &x) {
  return mapVectorised(VectorFunction::Exp, [](auto v) { return exp(v); }, x);
}

Tensor exp2Of(const Tensor &x) {
  return x.kind() == Kind::Complex ? expOf(x * number(x.dtype(), std::numbers::ln2))
                                   : mapElements<Reals>([](double a) { return std::exp2(a); }, x);
}

Tensor log2Of(const Tensor &x) {
  return x.kind() == Kind::Complex ? logOf(x) / number(x.dtype(), std::numbers::ln2)
                                   : mapElements<Reals>([](double a) { return std::log2(a); }, x);
}

Tensor logOf(const Tensor &x) {
  return mapVectorised(VectorFunction::Log, [](auto v) { return log(v); }, x);
}

Tensor sinOf(const Tensor &x) {
  return mapVectorised(VectorFunction::Sin, [](auto v) { return sin(v); }, x);
}

Tensor sinhOf(const Tensor &x) {
  return mapElements<Smooth>([](auto v) { return sinh(v); }, x);
}

Tensor sqrtOf(const Tensor &x) {
  return mapElements<Smooth>([](auto v) { return sqrt(v); }, x);
}

Tensor tanOf(const Tensor &x) {
  return mapElements<Smooth>([](auto v) { return tan(v); }, x);
}

Tensor tanhOf(const Tensor &x) {
  return mapVectorised(VectorFunction::Tanh, [](auto v) { return tanh(v); }, x);
}

Tensor sigmoidOf(const Tensor &x) {
  return mapVectorised(VectorFunction::Sigmoid, [](auto v) { return sigmoid(v); }, x);
}

Tensor expm1Of(const Tensor &x) {
  return mapVectorised(VectorFunction::ExpMinusOne, [](auto v) { return expMinusOne(v); }, x);
}

Tensor log1pOf(const Tensor &x) {
  return mapElements<Smooth>([](auto v) { return logOnePlus(v); }, x);
}

Tensor rsqrtOf(const Tensor &x) {
  return mapElements<Smooth>([](auto v) { return 1.0 / sqrt(v); }, x);
}

Tensor atan2Of(const Tensor &y, const Tensor &x) {
  return mapElements<Reals>([](const auto &a, const auto &b) { return std::atan2(a, b); }, y, x);
}

Tensor ceilOf(const Tensor &x) {
  return mapElements<Reals>([](auto v) { return std::ceil(v); }, x);
}

Tensor erfOf(const Tensor &x) {
  return mapElements<AllReals>([](auto v) { return erf(v); }, x);
}

Tensor floorOf(const Tensor &x) {
  return mapElements<Reals>([](auto v) { return std::floor(v); }, x);
}

Tensor isFiniteOf(const Tensor &x) {
  return mapElements<Reals>([](auto v) { return std::isfinite(v); }, x);
}

Tensor rintOf(const Tensor &x) {
  return mapElements<Reals>([](auto v) { return nearestInteger(v); }, x);
}

Tensor absoluteOf(const Tensor &x) {
  return mapElements<Ordered>([](auto v) { return absolute(v); }, x);
}

Tensor negationOf(const Tensor &x) {
  return mapElements<Numbers>([](auto v) { return -v; }, x);
}

Tensor signOf(const Tensor &x) {
  return mapElements<Ints | Floats>([](auto v) { return sign(v); }, x);
}

Tensor maximumOf(const Tensor &x, const Tensor &y) {
  return mapElements<Ordered>([](const auto &a, const auto &b) { return maximum(a, b); }, x, y);
}

Tensor minimumOf(const Tensor &x, const Tensor &y) {
  return mapElements<Ordered>([](const auto &a, const auto &b) { return minimum(a, b); }, x, y);
}

Tensor powerOf(const Tensor &base, const Tensor &exponent) {
  return mapElements<Ints | Floats>([](const auto &a, const auto &b) { return power(a, b); }, base,
                                    exponent);
}

Tensor truncateModOf(const Tensor &x, const Tensor &y) {
  return mapElements<Ints | Reals>([](const auto &a, const auto &b) { return truncateMod(a, b); },
                                   x, y);
}

Tensor complexOf(const Tensor &re, const Tensor &im) {
  return mapElements<Reals>([](const auto &a, const auto &b) { return Complex(a, b); }, re, im);
}

Tensor realOf(const Tensor &z) {
  return mapElements<Complexes>([](auto v) { return v.real(); }, z);
}

Tensor imaginaryOf(const Tensor &z) {
  return mapElements<Complexes>([](auto v) { return v.imag(); }, z);
}

Tensor modulusOf(const Tensor &z) {
  return mapElements<Complexes>([](auto v) { return std::abs(v); }, z);
}

Tensor areEqual(const Tensor &x, const Tensor &y) {
  return mapElements<Bools | Ints | AllFloats | Strings>(
      [](const auto &a, const auto &b) { return a == b; }, x, y);
}

Tensor areUnequal(const Tensor &x, const Tensor &y) {
  return mapElements<Bools | Ints | AllFloats | Strings>(
      [](const auto &a, const auto &b) { return a != b; }, x, y);
}

Tensor isBelow(const Tensor &x, const Tensor &y) {
  return mapElements<Ordered>([](const auto &a, const auto &b) { return a < b; }, x, y);
}

Tensor isAtMost(const Tensor &x, const Tensor &y) {
  return mapElements<Ordered>([](const auto &a, const auto &b) { return a <= b; }, x, y);
}

} // namespace shardcheck::kernels
