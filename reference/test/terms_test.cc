// Terms are simplified as they are made. Whatever comes of that must have the value of what was
// asked.

#include "reference/symbolic/arithmetic.h"
#include "reference/symbolic/integers.h"
#include "reference/symbolic/linear_form.h"
#include "reference/symbolic/rewriting.h"
#include "support/dice.h"

#include <gtest/gtest.h>

namespace shardcheck::symbolic {
namespace {

constexpr int64_t devicesInTests = 4;

struct Point {
  Shape index;
  int64_t device;
};

/// By the definitions in `term.h`. It also holds each part to its bounds.
Integer valueAt(Term term, const Point &point) {
  auto parts = llvm::map_to_vector(term->operands, [&](Term part) { return valueAt(part, point); });
  Integer value = term->number;
  if (term->is(TermKind::Table))
    value = term->table[point.device];
  else if (term->is(TermKind::Variable))
    value = point.index[static_cast<size_t>(term->number)];
  else if (term->is(TermKind::Sum))
    value = std::inner_product(parts.begin(), parts.end(), term->factors.begin(), term->number);
  else if (term->is(TermKind::Quotient))
    value = floorDivide(parts[0], term->number);
  else if (term->is(TermKind::NonNegative) || term->is(TermKind::IsZero))
    value = term->is(TermKind::IsZero) ? parts[0] == 0 : parts[0] >= 0;
  else if (term->is(TermKind::Conjunction))
    value = !llvm::is_contained(parts, 0);
  else if (term->is(TermKind::Choice))
    value = parts[0] != 0 ? parts[1] : parts[2];
  EXPECT_TRUE(term->low <= value && value <= term->high);
  return value;
}

/// A term, and the same arithmetic on plain numbers.
struct Expression {
  Term term;
  std::function<int64_t(const Point &)> plain;
};

class RandomExpressions {
public:
  explicit RandomExpressions(uint64_t seed) : dice(seed) {
    for (int axis = 0; axis < 3; ++axis)
      shape.push_back(dice.among<int64_t>({1, 2, 3, 4, 6, 8, 12}));
  }

  Expression number(int depth) {
    if (depth == 0)
      return leaf();
    Expression a = number(depth - 1);
    Expression b = number(static_cast<int>(dice.below(depth)));
    int64_t c = dice.among<int64_t>({2, 3, 4, 6, 8, 16});
    auto floored = [c](int64_t x) { return static_cast<int64_t>(std::floor(1.0 * x / c)); };
    switch (dice.below(9)) {
    case 0:
      return {minus(a.term, b.term), [=](auto &p) { return a.plain(p) - b.plain(p); }};
    case 1:
      return {quotient(a.term, c), [=](auto &p) { return floored(a.plain(p)); }};
    case 2:
      return {remainder(a.term, c),
              [=](auto &p) { return a.plain(p) - (c * floored(a.plain(p))); }};
    case 3:
      return {truncatedQuotient(a.term, c), [=](auto &p) { return a.plain(p) / c; }};
    case 4:
      return {clamped(a.term, 0, c),
              [=](auto &p) { return std::clamp<int64_t>(a.plain(p), 0, c); }};
    case 5:
      return {multiply(DType::I8, a.term, pool.constant(c)),
              [=](auto &p) { return wrapTo(DType::I8, a.plain(p) * c); }};
    case 6: {
      Expression when = condition(depth - 1);
      return {choice(when.term, a.term, b.term),
              [=](auto &p) { return when.plain(p) != 0 ? a.plain(p) : b.plain(p); }};
    }
    default:
      return {plus(times(a.term, c), b.term),
              [=](auto &p) { return (c * a.plain(p)) + b.plain(p); }};
    }
  }

  Expression condition(int depth) {
    bool joins = depth > 0 && dice.oneIn(2);
    Expression a = joins ? condition(depth - 1) : number(depth);
    Expression b = joins ? condition(depth - 1) : number(depth / 2);
    if (joins && dice.oneIn(2))
      return {both(a.term, negation(b.term)), [=](auto &p) { return a.plain(p) > b.plain(p); }};
    if (joins)
      return {either(a.term, b.term), [=](auto &p) { return a.plain(p) | b.plain(p); }};
    if (dice.oneIn(3))
      return {isEqual(a.term, b.term), [=](auto &p) { return a.plain(p) == b.plain(p); }};
    return {isLess(a.term, b.term), [=](auto &p) { return a.plain(p) < b.plain(p); }};
  }

  /// Whether the term has these values at some points.
  bool gives(Term term, const std::function<std::optional<int64_t>(const Point &)> &expected) {
    return llvm::all_of(llvm::seq(24), [&](int) {
      Point point{llvm::map_to_vector<5>(shape, [&](int64_t size) { return dice.below(size); }),
                  dice.below(devicesInTests)};
      std::optional<int64_t> value = expected(point);
      return !value || valueAt(term, point) == *value;
    });
  }

  TermPool pool{devicesInTests, INT64_MAX};
  Shape shape;

private:
  Expression leaf() {
    if (int64_t axis = dice.below(5); axis < std::ssize(shape))
      return {pool.axes(shape)[axis], [=](auto &p) { return p.index[axis]; }};
    int64_t step = dice.among<int64_t>({0, 0, 1, 4, 6});
    int64_t first = dice.between(-5, 9);
    Shape entries;
    for (int64_t device = 0; device < devicesInTests; ++device)
      entries.push_back(first + (step * dice.below(3)));
    return {pool.perDevice([&](int64_t device) { return entries[device]; }),
            [=](auto &p) { return entries[p.device]; }};
  }

  Dice dice;
};

TEST(Terms, KeepTheirValuesAndTheirBounds) {
  for (uint64_t seed = 0; seed < 20'000; ++seed) {
    RandomExpressions random(seed);
    Expression made = seed % 4 == 0 ? random.condition(3) : random.number(4);
    ASSERT_TRUE(random.gives(made.term, made.plain)) << "seed " << seed;
  }
}

TEST(Terms, SubstitutionIsComposition) {
  for (uint64_t seed = 0; seed < 5'000; ++seed) {
    RandomExpressions random(seed);
    Expression outer = random.number(3);
    auto inner = llvm::map_to_vector(random.shape, [&](int64_t) { return random.number(2); });
    Term composed =
        Substitution(random.pool.axes(random.shape),
                     llvm::map_to_vector(inner, std::mem_fn(&Expression::term)))(outer.term);
    ASSERT_TRUE(random.gives(composed,
                             [&](const Point &point) -> std::optional<int64_t> {
                               Point there{llvm::map_to_vector<5>(
                                               inner, [&](auto &e) { return e.plain(point); }),
                                           point.device};
                               for (auto [at, size] : llvm::zip(there.index, random.shape))
                                 if (at < 0 || at >= size)
                                   return std::nullopt;
                               return outer.plain(there);
                             }))
        << "seed " << seed;
  }
}

TEST(Terms, AnAssumptionChangesNothingWhereItHolds) {
  for (uint64_t seed = 0; seed < 5'000; ++seed) {
    RandomExpressions random(seed);
    Expression given = random.condition(2);
    Expression yes = random.number(2);
    Expression no = random.number(2);
    Term asked = seed % 2 == 0 ? given.term : negation(given.term);
    Term simpler = assuming(choice(asked, yes.term, no.term), given.term);
    ASSERT_TRUE(random.gives(simpler,
                             [&](const Point &point) {
                               return given.plain(point) != 0
                                          ? std::optional((seed % 2 == 0 ? yes : no).plain(point))
                                          : std::nullopt;
                             }))
        << "seed " << seed;
  }
}

TEST(Terms, AnIndexThatIsFlattenedAndTakenApartIsSpeltAsBefore) {
  TermPool pool(1, INT64_MAX);
  Shape shape{6, 128, 10};
  Term flat = positionOf(pool, pool.axes(shape), shape);
  Shape regrouped{48, 5, 32};
  EXPECT_EQ(indexAt(positionOf(pool, indexAt(flat, regrouped), regrouped), shape),
            pool.axes(shape));
}

TEST(Terms, ABudgetEndsTheWork) {
  TermPool pool(1, 10);
  auto count = [&] {
    for (int number = 0; number < 11; ++number)
      pool.constant(number);
  };
  EXPECT_THROW(count(), OutOfSteps);
}

} // namespace
} // namespace shardcheck::symbolic
