#pragma once

#include "reference/tensor/dtype.h"
#include "reference/tensor/fault.h"
#include "reference/tensor/precise.h"

#include <cmath>

// Arithmetic on single elements, where no C++ operator has the meaning wanted.
namespace shardcheck::kernels {

// Called without their namespace, these serve `Precise` numbers too.
using std::abs, std::acos, std::acosh, std::asin, std::asinh, std::atan, std::atanh, std::cos,
    std::cosh, std::erf, std::erfc, std::exp, std::expm1, std::isnan, std::log, std::log1p,
    std::sin, std::sinh, std::sqrt, std::tan, std::tanh;

template <typename T> bool isNaN(const T &x) {
  if constexpr (std::is_floating_point_v<T> || std::is_same_v<T, Precise>)
    return isnan(x);
  return false;
}

template <typename T> bool isNegative(T x) {
  if constexpr (std::is_signed_v<T>)
    return x < 0;
  return false;
}

/// `-x`, which wraps round for the lowest integer.
template <typename T> T negated(T x) {
  if constexpr (std::is_integral_v<T>)
    return static_cast<T>(0 - static_cast<uint64_t>(x));
  else
    return -x;
}

template <typename T> T absolute(T x) {
  if constexpr (std::is_integral_v<T>)
    return isNegative(x) ? negated(x) : x;
  else
    return abs(x);
}

template <typename T> T conjugate(T x) {
  if constexpr (std::is_same_v<T, PreciseComplex>)
    return {x.re, -x.im};
  if constexpr (std::is_same_v<T, Complex>)
    return std::conj(x);
  return x;
}

/// NaN if either is.
template <typename T> T maximum(T x, T y) { return x < y || isNaN(y) ? y : x; }
template <typename T> T minimum(T x, T y) { return y < x || isNaN(y) ? y : x; }
template <> inline Precise maximum(Precise x, Precise y) { return extremum(x, y, true); }
template <> inline Precise minimum(Precise x, Precise y) { return extremum(x, y, false); }

/// `x / y`. An integer quotient is rounded towards zero, and faults if `y` is zero.
template <typename T> T quotient(T x, T y) {
  if constexpr (std::is_integral_v<T>) {
    require(y != 0, "integer division by zero");
    if (isNegative(y) && y + 1 == 0)
      return negated(x);
  }
  return x / y;
}

/// The remainder with the sign of `x`.
template <typename T> T truncateMod(T x, T y) {
  if constexpr (std::is_integral_v<T>)
    return isNegative(y) && y + 1 == 0 ? 0 : x - (quotient(x, y) * y);
  else
    return std::fmod(x, y);
}

/// The remainder with the sign of `y`.
template <typename T> T floorMod(T x, T y) {
  T rest = truncateMod(x, y);
  return rest != 0 && isNegative(rest) != isNegative(y) ? rest + y : rest;
}

template <typename T> T floorDiv(T x, T y) {
  if constexpr (std::is_integral_v<T>)
    return quotient(x, y) - (floorMod(x, y) == truncateMod(x, y) ? 0 : 1);
  else
    return std::floor(x / y);
}

template <typename T> T truncateDiv(T x, T y) {
  if constexpr (std::is_integral_v<T>)
    return quotient(x, y);
  else
    return std::trunc(x / y);
}

/// An integer power wraps round, and faults on a negative exponent.
template <typename T> T power(T base, T exponent) {
  if constexpr (std::is_integral_v<T>) {
    require(!isNegative(exponent), "an integer cannot be raised to a negative power");
    uint64_t result = 1;
    for (uint64_t square = base, bits = exponent; bits != 0; bits /= 2, square *= square)
      result *= bits % 2 == 0 ? 1 : square;
    return static_cast<T>(result);
  } else {
    return exponent == T(0) ? T(1) : std::pow(base, exponent);
  }
}

/// -1, 0 or 1; for a complex number, the point of the unit circle in its direction.
template <typename T> T sign(T x) {
  if (x == T(0) || isNaN(x))
    return x;
  if constexpr (std::is_same_v<T, Complex>)
    return x / std::abs(x);
  else
    return isNegative(x) ? negated(T(1)) : T(1);
}

/// Ties go to the even neighbour.
template <typename T> T nearestInteger(T x) {
  if constexpr (std::is_floating_point_v<T>)
    return std::nearbyint(x);
  return x;
}

template <typename T> T logOnePlus(T x) { return log1p(x); }
inline Complex logOnePlus(Complex z) { return std::log(1.0 + z); }
template <typename T> T expMinusOne(T x) { return expm1(x); }
inline Complex expMinusOne(Complex z) { return std::exp(z) - 1.0; }
template <typename T> T sigmoid(T x) { return 1.0 / (1.0 + exp(-x)); }

} // namespace shardcheck::kernels
