#include "reference/tensor/precise.h"

#include "support/random_bits.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <tuple>
#include <utility>

// The C library's function for binary128.
#ifdef __x86_64__
#define IN_BINARY128(name) [](Binary128 x) { return __builtin_##name##f128(x); }
#else
#define IN_BINARY128(name) [](Binary128 x) { return std::name(x); }
#endif

namespace shardcheck {
namespace {

using Bits = unsigned __int128;
using Size = long double;

constexpr int fractionBits = 112;
constexpr int specialExponent = 0x7FFF;
/// What a result that has underflowed may have lost.
constexpr Size tiniest = std::numeric_limits<Size>::min();

thread_local CloseCalls *current = nullptr;

// Arithmetic on binary128 is a library call, so these read the bits.
Bits bitsOf(Binary128 x) { return std::bit_cast<Bits>(x); }
int exponentOf(Binary128 x) { return static_cast<int>(bitsOf(x) << 1 >> (fractionBits + 1)); }
bool isZero(Binary128 x) { return bitsOf(x) << 1 == 0; }
bool isFinite(Binary128 x) { return exponentOf(x) != specialExponent; }
bool isNan(Binary128 x) { return !isFinite(x) && bitsOf(x) << (128 - fractionBits) != 0; }
Size sizeOf(Binary128 x) { return std::fabs(static_cast<Size>(x)); }
uint64_t keyOf(const Precise &x) { return mixBits(bitsOf(x.value()) >> 64, bitsOf(x.value())); }

/// Exact, and of so few bits that the product of two such numbers is exact too.
bool isShort(const Precise &x) { return x.error() == 0 && bitsOf(x.value()) << (128 - 57) == 0; }
bool isExactZero(const Precise &x) { return isZero(x.value()) && x.error() == 0; }
bool mayBeZero(const Precise &x) { return x.error() > 0 && sizeOf(x.value()) <= 2 * x.error(); }

/// About the root of the sum of the squares, which themselves might overflow.
Size independentSum(Size a, Size b) {
  auto [small, large] = std::minmax(a, b);
  return small == 0 ? large : large + (small * (small / large) / 2);
}

/// The result of a step on finite numbers.
Precise rounded(Binary128 value, Size inherited) {
  Size error = inherited + (preciseStepError * sizeOf(value)) + tiniest;
  return std::isfinite(error) ? Precise(value, error) : Precise::unknown();
}

Precise withEitherSign(const Precise &zero) {
  int side = CloseCalls::settleSignOfZero();
  return side == 0 ? zero : Precise(side * Binary128(0), zero.error()).asSum(zero.isSum());
}

Precise marked(const Precise &result, bool isSum) {
  return isSum && isZero(result.value()) ? withEitherSign(result.asSum(true)) : result.asSum(isSum);
}

/// A product of `factor` and an infinity. Multiplied out, a sum's terms may give both infinities.
Precise timesInfinity(const Precise &factor, Binary128 product) {
  bool isOpen = factor.isSum() && !isNan(factor.value()) && !isZero(factor.value());
  return isOpen || mayBeZero(factor) ? Precise::unknown() : Precise(product, 0);
}

/// `slope` bounds the derivative near `x`, given the value there. Without it, the function is
/// taken at both ends of the interval.
Precise apply(Binary128 (*function)(Binary128), const Precise &x,
              Size (*slope)(Size x, Size value) = nullptr) {
  if (!x.isKnown())
    return x;
  Binary128 value = function(x.value());
  if (x.error() == 0) {
    // Poles, and the zeros that are exact, lie at 0 and at 1 or -1.
    bool isSpecial = isZero(x.value()) || !isFinite(x.value()) || isNan(value) ||
                     (sizeOf(x.value()) == 1 && (isZero(value) || !isFinite(value)));
    return isSpecial ? Precise(value, 0) : rounded(value, 0);
  }
  if (Size size = sizeOf(x.value());
      slope && isFinite(value) && x.error() < 0x1p-20L * std::min(size, 1.0L))
    return rounded(value, 1.0625L * x.error() * slope(size, sizeOf(value)));
  Binary128 below = function(x.value() - x.error());
  Binary128 above = function(x.value() + x.error());
  if (isNan(value) && isNan(below) && isNan(above))
    return {value, 0};
  // Two ends say little of a wide interval.
  if (!isFinite(below) || !isFinite(above) || x.error() > 0.25L + (0x1p-20L * sizeOf(x.value())))
    return Precise::unknown();
  return rounded(value, std::max(sizeOf(below - value), sizeOf(above - value)));
}

PreciseComplex finiteOrUnknown(const PreciseComplex &z) {
  bool isSure = z.re.isKnown() && z.im.isKnown() && isFinite(z.re.value() + z.im.value());
  return isSure ? z : PreciseComplex(Precise::unknown(), Precise::unknown());
}

} // namespace

Precise Precise::unknown() { return {0, HUGE_VALL}; }

Precise operator+(const Precise &a, const Precise &b) {
  if (!a.isKnown() || !b.isKnown())
    return Precise::unknown();
  Binary128 sum = a.number + b.number;
  if (!isFinite(a.number) || !isFinite(b.number))
    return marked({sum, 0}, true);
  if (isExactZero(a) || isExactZero(b))
    return marked({sum, a.error() + b.error()}, true);
  bool isExact = isShort(a) && isShort(b) && isFinite(sum) &&
                 std::abs(exponentOf(a.number) - exponentOf(b.number)) < 56;
  return marked(isExact ? Precise(sum, 0) : rounded(sum, independentSum(a.error(), b.error())),
                true);
}

Precise operator*(const Precise &a, const Precise &b) {
  if (!a.isKnown() || !b.isKnown())
    return Precise::unknown();
  Binary128 product = a.number * b.number;
  if (isNan(a.number) || isNan(b.number))
    return {product, 0};
  bool isSum = a.isSum() || b.isSum();
  if (!isFinite(a.number) && !isFinite(b.number))
    return timesInfinity(a.isSum() ? a : b, product);
  if (!isFinite(a.number) || !isFinite(b.number))
    return timesInfinity(isFinite(a.number) ? a : b, product).asSum(isSum);
  if (isExactZero(a) || isExactZero(b) ||
      (isShort(a) && isShort(b) && isFinite(product) && exponentOf(product) > 0))
    return marked({product, 0}, isSum);
  Size inherited = (sizeOf(a.number) * b.error()) + ((sizeOf(b.number) + b.error()) * a.error());
  return marked(rounded(product, inherited), isSum);
}

Precise operator/(const Precise &a, const Precise &b) {
  if (!a.isKnown() || !b.isKnown() || mayBeZero(b))
    return Precise::unknown();
  Precise quotient(a.number / b.number, 0);
  if (isZero(b.number)) {
    CloseCalls::noteUseOfSign();
    return timesInfinity(a, quotient.number);
  }
  if (!isFinite(a.number) || isNan(b.number))
    return quotient.asSum(a.isSum());
  bool isExact =
      isExactZero(a) || !isFinite(b.number) ||
      (a.error() == 0 && isShort(b) && isShort(quotient) && quotient.number * b.number == a.number);
  if (!isExact)
    quotient = rounded(quotient.number, (a.error() + (sizeOf(quotient.number) * b.error())) /
                                            (sizeOf(b.number) - b.error()));
  return marked(quotient, a.isSum());
}

std::partial_ordering operator<=>(const Precise &a, const Precise &b) {
  Size error = a.error() + b.error();
  if (error == 0 || isNan(a.number) || isNan(b.number))
    return a.number <=> b.number;
  // Two results of the same steps on the same numbers are equal, however inexact.
  bool areTwins = a.isKnown() && a.number == b.number && a.error() == b.error();
  if (areTwins || sizeOf(a.number - b.number) > error)
    return a.number <=> b.number;
  // Exchanging the two must turn the answer round.
  bool isFirst = std::tuple(a.error(), keyOf(a)) > std::tuple(b.error(), keyOf(b));
  int side = CloseCalls::settle(keyOf(a) + keyOf(b));
  return (isFirst ? side : -side) <=> 0;
}

bool isnan(const Precise &x) { return x.isKnown() ? isNan(x.value()) : CloseCalls::settle(0) > 0; }

Precise abs(const Precise &x) {
  return {std::bit_cast<Binary128>(bitsOf(x.value()) << 1 >> 1), x.error()};
}

Precise extremum(const Precise &x, const Precise &y, bool larger) {
  if (!x.isKnown() || !y.isKnown())
    return Precise::unknown();
  if (isNan(x.value()) || isNan(y.value()))
    return isNan(y.value()) ? y : x;
  const Precise &chosen = (larger ? x.value() < y.value() : y.value() < x.value()) ? y : x;
  if (isZero(x.value()) && isZero(y.value()) && bitsOf(x.value()) != bitsOf(y.value()))
    return withEitherSign({chosen.value(), std::max(x.error(), y.error())});
  // There is no jump here, so a close call costs only the larger error.
  bool isClose = sizeOf(x.value() - y.value()) <= x.error() + y.error();
  return isClose ? Precise(chosen.value(), std::max(x.error(), y.error())).asSum(chosen.isSum())
                 : chosen;
}

Precise acos(const Precise &x) { return apply(IN_BINARY128(acos), x); }
Precise acosh(const Precise &x) { return apply(IN_BINARY128(acosh), x); }
Precise asin(const Precise &x) { return apply(IN_BINARY128(asin), x); }
Precise asinh(const Precise &x) { return apply(IN_BINARY128(asinh), x); }
Precise atan(const Precise &x) { return apply(IN_BINARY128(atan), x); }
Precise atanh(const Precise &x) { return apply(IN_BINARY128(atanh), x); }
Precise cosh(const Precise &x) { return apply(IN_BINARY128(cosh), x); }
Precise erf(const Precise &x) { return apply(IN_BINARY128(erf), x); }
Precise erfc(const Precise &x) { return apply(IN_BINARY128(erfc), x); }
Precise exp(const Precise &x) {
  return apply(IN_BINARY128(exp), x, [](Size, Size value) { return value; });
}
Precise expm1(const Precise &x) { return apply(IN_BINARY128(expm1), x); }
Precise log(const Precise &x) {
  return apply(IN_BINARY128(log), x, [](Size at, Size) { return 1 / at; });
}
Precise log1p(const Precise &x) { return apply(IN_BINARY128(log1p), x); }
Precise sinh(const Precise &x) { return apply(IN_BINARY128(sinh), x); }
Precise tanh(const Precise &x) {
  return apply(IN_BINARY128(tanh), x, [](Size at, Size) { return 1 / (1 + (at * at)); });
}

// Of a huge angle, not even the quadrant may be known.
Precise cos(const Precise &x) {
  return x.error() > 0.25L ? Precise::unknown() : apply(IN_BINARY128(cos), x);
}
Precise sin(const Precise &x) {
  return x.error() > 0.25L ? Precise::unknown() : apply(IN_BINARY128(sin), x);
}
Precise tan(const Precise &x) { return sin(x) / cos(x); }

Precise sqrt(const Precise &x) {
  Precise root = apply(IN_BINARY128(sqrt), x, [](Size, Size root) { return 0.5L / root; });
  Precise exact(root.value(), 0);
  return x.error() == 0 && isShort(exact) && root.value() * root.value() == x.value() ? exact
                                                                                      : root;
}

PreciseComplex operator*(const PreciseComplex &a, const PreciseComplex &b) {
  return finiteOrUnknown({(a.re * b.re) - (a.im * b.im), (a.re * b.im) + (a.im * b.re)});
}

PreciseComplex operator/(const PreciseComplex &a, const PreciseComplex &b) {
  PreciseComplex turned = a * PreciseComplex(b.re, -b.im);
  Precise norm = (b.re * b.re) + (b.im * b.im);
  return finiteOrUnknown({turned.re / norm, turned.im / norm});
}

PreciseComplex sqrt(const PreciseComplex &z) {
  // Halving the angle divides by zero on the branch cut, where the result is indeed open.
  Precise re = sqrt((sqrt((z.re * z.re) + (z.im * z.im)) + z.re) / 2);
  return finiteOrUnknown({re, z.im / (2 * re)});
}

CloseCalls::CloseCalls(uint64_t leaning, bool signsOfZero)
    : leaning(leaning), signsOfZero(signsOfZero), outer(std::exchange(current, this)) {}

CloseCalls::~CloseCalls() { current = outer; }

int CloseCalls::sideOf(uint64_t key) {
  uint64_t side =
      leaning > 2 ? mixBits(mixBits(leaning, key), key == 0 ? ++drawn : 0) % 3 : leaning;
  return side == 2 ? -1 : static_cast<int>(side);
}

int CloseCalls::settle(uint64_t key) {
  if (!current)
    return 0;
  current->mattered = true;
  return current->sideOf(key);
}

int CloseCalls::settleSignOfZero() {
  if (!current || !current->signsOfZero)
    return 0;
  current->hasOpenSign = true;
  return current->sideOf(0);
}

void CloseCalls::noteUseOfSign() {
  if (current)
    current->mattered |= current->hasOpenSign;
}

} // namespace shardcheck
