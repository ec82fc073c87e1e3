// Holds `Precise` numbers against identities of the reals.

#include "reference/math/matrix_product.h"
#include "support/random_bits.h"

#include <gtest/gtest.h>

#include <cmath>

namespace shardcheck {
namespace {

/// Within their errors, and those are far below f64's.
testing::AssertionResult areOneNumber(const Precise &a, const Precise &b) {
  Precise apart = abs(a - b);
  if (apart.value() <= apart.error() && apart.error() < 0x1p-70)
    return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << static_cast<double>(apart) << " apart, with an error of " << apart.error();
}

TEST(Precise, ErrorsCoverWhatIdentitiesLose) {
  for (uint64_t seed = 0; seed < 200; ++seed) {
    Precise x = Precise(0.1 + unitInterval(mixBits(seed, 0))) / 7;
    Precise y = Precise(1 + (9 * unitInterval(mixBits(seed, 1)))) / 3;
    EXPECT_TRUE(areOneNumber(x / y * y, x));
    EXPECT_TRUE(areOneNumber((x + y) * (x - y), (x * x) - (y * y)));
    EXPECT_TRUE(areOneNumber(exp(log(x) + y), x * exp(y)));
    EXPECT_TRUE(areOneNumber(sqrt(y) * sqrt(y), y));
    EXPECT_TRUE(areOneNumber(tanh(y), sinh(y) / cosh(y)));
    EXPECT_TRUE(areOneNumber(atan(tan(x)), x));
    EXPECT_TRUE(areOneNumber(log1p(expm1(x)), x));
    EXPECT_FALSE(areOneNumber(x * (1 + 0x1p-52), x));
    PreciseComplex z(x, -y);
    EXPECT_TRUE(areOneNumber((sqrt(z) * sqrt(z) / z).re, 1));
  }
}

TEST(Precise, OnlyInexactNumbersMakeCloseCalls) {
  Precise nearlyOne = Precise(1) / 49 * 49;
  auto compare = [](const Precise &a, const Precise &b, uint64_t leaning) {
    CloseCalls calls(leaning, false);
    std::partial_ordering order = a <=> b;
    EXPECT_EQ(b <=> a, 0 <=> order);
    return std::pair(order, calls.mayMatter());
  };
  using Order = std::partial_ordering;
  EXPECT_EQ(compare(nearlyOne, 1, 0), std::pair(Order::equivalent, true));
  EXPECT_EQ(compare(nearlyOne, 1, 1), std::pair(Order::greater, true));
  EXPECT_EQ(compare(nearlyOne, 1, 2), std::pair(Order::less, true));
  EXPECT_EQ(compare(nearlyOne, nearlyOne, 1), std::pair(Order::equivalent, false));
  EXPECT_EQ(compare((Precise(0.75) * 4 + 1) / 2, 2, 1), std::pair(Order::equivalent, false));
  EXPECT_EQ(compare(nearlyOne, 1 + 0x1p-52, 1), std::pair(Order::less, false));
}

TEST(Precise, WhatDependsOnTheOrderOfTermsIsUnknown) {
  Precise infinity = HUGE_VAL;
  EXPECT_FALSE((infinity * (Precise(2) - 1)).isKnown());
  EXPECT_FALSE((1 / (Precise(1) / 3 * 3 - 1)).isKnown());
  EXPECT_FALSE(exp(Precise(1e6)).isKnown());
  EXPECT_EQ(static_cast<double>(infinity * -2), -HUGE_VAL);
  EXPECT_EQ(static_cast<double>(1 / Precise(-0.0)), -HUGE_VAL);
  EXPECT_TRUE(isnan(infinity * 0));
}

TEST(Precise, LargeMatrixProductsAreTheSumsOfTheirTerms) {
  constexpr int64_t side = 24;
  std::vector<Precise> elements(side * side);
  for (auto [position, x] : llvm::enumerate(elements))
    x = Precise(unitInterval(mixBits(position, 2)) - 0.5) / 3;
  Tensor matrix(DType::F32, {side, side}, elements);
  for (bool transposed : {false, true}) {
    Tensor product = kernels::matrixProduct(matrix, matrix, transposed, !transposed);
    auto at = [&](int64_t line, int64_t k) {
      return elements[transposed ? (k * side) + line : (line * side) + k];
    };
    for (int64_t position = 0; position < side * side; ++position) {
      Precise sum;
      for (int64_t k = 0; k < side; ++k)
        sum += at(position / side, k) * at(position % side, k);
      EXPECT_TRUE(areOneNumber(product.elements<Precise>()[position], sum));
    }
  }
}

} // namespace
} // namespace shardcheck
