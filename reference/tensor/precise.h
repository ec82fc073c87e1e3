#pragma once

#include <compare>
#include <concepts>
#include <cstdint>

namespace shardcheck {

#ifdef __x86_64__
using Binary128 = __float128;
#else
using Binary128 = long double;
#endif

/// A real number in IEEE binary128, with a generous estimate of how far rounding has moved it from
/// the true value. So arithmetic on it knows when a result, or a comparison, is only noise.
class Precise {
public:
  Precise() = default;
  template <typename T>
    requires std::is_arithmetic_v<T>
  Precise(T exact) : number(exact) {}
  Precise(Binary128 value, long double error) : number(value), signedError(error) {}
  /// A number that could be anything, NaN included, such as one that has overflowed.
  static Precise unknown();

  Binary128 value() const { return number; }
  /// 0 for an exact number, and infinite for an unknown one.
  long double error() const { return __builtin_fabsl(signedError); }
  bool isKnown() const { return !__builtin_isinf(signedError); }
  /// Whether it is a sum, or a multiple of one, which a compiler may have multiplied out.
  bool isSum() const { return __builtin_signbit(signedError) != 0; }
  Precise asSum(bool isSum) const { return {number, isSum ? -error() : error()}; }
  explicit operator double() const { return static_cast<double>(number); }

  Precise operator-() const { return {-number, signedError}; }
  friend Precise operator+(const Precise &a, const Precise &b);
  friend Precise operator-(const Precise &a, const Precise &b) { return a + -b; }
  friend Precise operator*(const Precise &a, const Precise &b);
  friend Precise operator/(const Precise &a, const Precise &b);
  Precise &operator+=(const Precise &term) { return *this = *this + term; }

  /// Numbers within their errors of each other are a close call, which `CloseCalls` settles.
  friend std::partial_ordering operator<=>(const Precise &a, const Precise &b);
  friend bool operator==(const Precise &a, const Precise &b) { return std::is_eq(a <=> b); }

private:
  Binary128 number = 0;
  /// Its sign holds `isSum`, which keeps an element at 32 bytes.
  long double signedError = 0;
};

/// The relative error that one step is charged: 2^18 times the true one, as the estimate takes the
/// errors of a sum's terms to be independent.
inline constexpr long double preciseStepError = 0x1p-95L;

// As in <cmath>. Kernels call them without a namespace, and so serve `double` too.
bool isnan(const Precise &x);
Precise abs(const Precise &x);
Precise acos(const Precise &x);
Precise acosh(const Precise &x);
Precise asin(const Precise &x);
Precise asinh(const Precise &x);
Precise atan(const Precise &x);
Precise atanh(const Precise &x);
Precise cos(const Precise &x);
Precise cosh(const Precise &x);
Precise erf(const Precise &x);
Precise erfc(const Precise &x);
Precise exp(const Precise &x);
Precise expm1(const Precise &x);
Precise log(const Precise &x);
Precise log1p(const Precise &x);
Precise sin(const Precise &x);
Precise sinh(const Precise &x);
Precise sqrt(const Precise &x);
Precise tan(const Precise &x);
Precise tanh(const Precise &x);

/// The larger or the smaller; NaN if either is.
Precise extremum(const Precise &x, const Precise &y, bool larger);

/// A product or a quotient with a part that is not finite is unknown: which of its parts are NaN
/// depends on the order of the steps.
struct PreciseComplex {
  PreciseComplex() = default;
  template <std::convertible_to<Precise> T> PreciseComplex(T re) : re(re) {}
  PreciseComplex(Precise re, Precise im) : re(re), im(im) {}

  PreciseComplex operator-() const { return {-re, -im}; }
  friend PreciseComplex operator+(const PreciseComplex &a, const PreciseComplex &b) {
    return {a.re + b.re, a.im + b.im};
  }
  friend PreciseComplex operator-(const PreciseComplex &a, const PreciseComplex &b) {
    return a + -b;
  }
  friend PreciseComplex operator*(const PreciseComplex &a, const PreciseComplex &b);
  friend PreciseComplex operator/(const PreciseComplex &a, const PreciseComplex &b);
  PreciseComplex &operator+=(const PreciseComplex &term) { return *this = *this + term; }
  friend bool operator==(const PreciseComplex &, const PreciseComplex &) = default;

  Precise re;
  Precise im;
};

PreciseComplex sqrt(const PreciseComplex &z);

/// Settles what the precision cannot, on this thread and for as long as it lives, as a rounding
/// mode does for doubles. Without one, each close call is a tie.
class CloseCalls {
public:
  /// With a `leaning` of 0 each close call is a tie; with 1 and 2 all go one way and the other; and
  /// any further number is a seed. With `signsOfZero`, it is a close call too which sign a zero has
  /// if that depends on the order of terms.
  CloseCalls(uint64_t leaning, bool signsOfZero);
  CloseCalls(const CloseCalls &) = delete;
  ~CloseCalls();

  /// Whether another leaning might change a result.
  bool mayMatter() const { return mattered; }

  /// -1, 0 or 1, which is the same for the same key unless that is 0.
  static int settle(uint64_t key);
  static int settleSignOfZero();
  /// For a step whose result may depend on the sign of a zero.
  static void noteUseOfSign();

private:
  int sideOf(uint64_t key);

  uint64_t leaning;
  bool signsOfZero;
  uint64_t drawn = 0;
  bool hasOpenSign = false;
  bool mattered = false;
  CloseCalls *outer;
};

} // namespace shardcheck
