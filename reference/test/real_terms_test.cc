// Simplifying a term of reals, with its masks and its folds, keeps its value.

#include "reference/symbolic/integers.h"
#include "reference/symbolic/rewriting.h"
#include "reference/test/term_values.h"
#include "support/dice.h"

#include <gtest/gtest.h>

namespace shardcheck::symbolic::test {
namespace {

constexpr int64_t lengthOfData = 6;
constexpr int64_t devicesWithData = 3;

/// Makes a random term, and works out its value at one point on plain numbers. Both come from the
/// same throws of the dice, so a fold can replay them for each of its terms.
class RandomReals {
public:
  struct Both {
    Term term;
    double plain;
  };
  /// A variable, and its value.
  using Scope = llvm::SmallVector<std::pair<Term, int64_t>>;

  explicit RandomReals(uint64_t seed) {
    Dice dice(seed);
    for (int64_t at = 0; at < lengthOfData; ++at)
      data.push_back(static_cast<double>(dice.between(-8, 8)) / 4);
    evaluator.inputs[symbol] = Tensor(DType::F64, lengthOfData, data);
    evaluator.device = dice.below(devicesWithData);
  }

  Both real(Dice &dice, const Scope &scope, int depth) {
    if (depth == 0)
      return leaf(dice, scope);
    int64_t how = dice.below(10);
    if (how == 0)
      return fold(dice, scope, depth - 1);
    Both a = real(dice, scope, depth - 1);
    Both b = real(dice, scope, static_cast<int>(dice.below(depth)));
    Fold kind = anyFold(dice);
    switch (how) {
    case 1:
      return {subtract(DType::F32, a.term, b.term), a.plain - b.plain};
    case 2:
      return {negate(DType::F32, a.term), -a.plain};
    case 3: {
      double divisor = dice.among({1.0, 2.0, 3.0, -0.5});
      return {divide(a.term, pool.real(divisor)), a.plain / divisor};
    }
    case 4: {
      auto [when, holds] = condition(dice, scope);
      return {choice(when, a.term, b.term), holds ? a.plain : b.plain};
    }
    default:
      return {combine(kind, DType::F32, a.term, b.term), plainFold(kind, a.plain, b.plain)};
    }
  }

  bool gives(Term term, ShapeRef index, double plain) {
    return evaluator.at(term, index).isCloseTo({.number = plain});
  }

  TermPool pool{devicesWithData, INT64_MAX};
  Evaluator evaluator{pool};

private:
  static Fold anyFold(Dice &dice) {
    return dice.among({Fold::Sum, Fold::Product, Fold::Max, Fold::Min});
  }
  static double plainFold(Fold kind, double a, double b) {
    if (isIdempotent(kind))
      return kind == Fold::Max ? std::max(a, b) : std::min(a, b);
    return kind == Fold::Sum ? a + b : a * b;
  }

  std::pair<Term, int64_t> position(Dice &dice, const Scope &scope) {
    auto [variable, value] = scope[dice.below(std::ssize(scope))];
    int64_t weight = dice.below(2);
    int64_t step = dice.below(3);
    return {remainder(plus(times(variable, weight), times(pool.device(), step)), lengthOfData),
            ((value * weight) + (evaluator.device * step)) % lengthOfData};
  }

  std::pair<Term, bool> condition(Dice &dice, const Scope &scope) {
    auto [term, value] = position(dice, scope);
    int64_t limit = dice.between(1, 4);
    return {isLess(term, limit), value < limit};
  }

  Both leaf(Dice &dice, const Scope &scope) {
    auto [term, value] = position(dice, scope);
    auto [when, holds] = condition(dice, scope);
    double number = dice.among({0.0, 1.0, 1.0, -1.0, 0.1, 3.0});
    switch (dice.below(6)) {
    case 0:
    case 1:
      return {pool.real(number), number};
    case 2:
      return {converted(when, DType::Bool, DType::F32), holds ? 1.0 : 0.0};
    case 3:
      return {converted(term, DType::I32, DType::F32), static_cast<double>(value)};
    default:
      return {pool.read(symbol, term), data[value]};
    }
  }

  Both fold(Dice &dice, const Scope &scope, int depth) {
    Fold kind = anyFold(dice);
    int64_t length = dice.between(1, 3);
    uint64_t seed = dice.bits();
    double total = 0;
    Term term = foldOver(pool, kind, DType::F32, length, [&](Index index) {
      Both body{};
      for (int64_t at = 0; at < length; ++at) {
        Scope inner = scope;
        inner.emplace_back(index[0], at);
        Dice replay(seed);
        body = real(replay, inner, depth);
        total = at == 0 ? body.plain : plainFold(kind, total, body.plain);
      }
      return body.term;
    });
    return {term, total};
  }

  const Symbol *symbol = pool.symbol(Symbol::Role::Argument, "data", DType::F64);
  std::vector<double> data;
};

TEST(RealTerms, KeepTheirValuesThroughEachRewriting) {
  for (uint64_t seed = 0; seed < 10'000; ++seed) {
    RandomReals random(seed);
    Dice dice(~seed);
    TermPool &pool = random.pool;
    Term axis = pool.variable(0, lengthOfData);
    int64_t at = dice.below(lengthOfData);
    auto [term, plain] = random.real(dice, {{axis, at}}, 4);
    ASSERT_TRUE(random.gives(term, at, plain)) << "seed " << seed;
    ASSERT_TRUE(random.gives(onDevice(term, random.evaluator.device), at, plain)) << seed;
    ASSERT_TRUE(random.gives(Substitution(axis, pool.constant(at))(term), {}, plain)) << seed;
    Term mirrored = Substitution(axis, plus(times(axis, -1), lengthOfData - 1))(term);
    ASSERT_TRUE(random.gives(mirrored, lengthOfData - 1 - at, plain)) << seed;
    Term isLow = isLess(axis, 3);
    ASSERT_TRUE(random.gives(assuming(term, at < 3 ? isLow : negation(isLow)), at, plain)) << seed;
    if (term->is(TermKind::Fold)) {
      OpenFold opened(term);
      Term closed = foldLike(term, opened.variables.index(), opened.body);
      ASSERT_TRUE(random.gives(closed, at, plain)) << seed;
    }
  }
}

TEST(RealTerms, ChoicesAmongNumbersAreComparedAsTheNumbersAre) {
  int64_t numCompared = 0;
  for (uint64_t seed = 0; seed < 5'000; ++seed) {
    RandomReals random(seed);
    Dice dice(~seed);
    int64_t at = dice.below(lengthOfData);
    RandomReals::Scope scope{{random.pool.variable(0, lengthOfData), at}};
    RandomReals::Both a = random.real(dice, scope, 1);
    RandomReals::Both b = random.real(dice, scope, 0);
    if (Term sign = signOfDifference(a.term, b.term)) {
      ++numCompared;
      ASSERT_TRUE(random.evaluator.at(sign, at).integer ==
                  (a.plain > b.plain) - (a.plain < b.plain))
          << "seed " << seed;
    }
  }
  EXPECT_GT(numCompared, 100);
}

} // namespace
} // namespace shardcheck::symbolic::test
