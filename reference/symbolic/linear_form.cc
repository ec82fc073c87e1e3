#include "reference/symbolic/linear_form.h"

namespace shardcheck::symbolic {
namespace {

/// Leaves room to negate a number, and to add a few.
constexpr Integer largestInteger = Integer{1} << 120;

Integer unlessTooLarge(bool overflows, Integer value) {
  if (overflows || value > largestInteger || value < -largestInteger)
    throw Unsupported("an integer grows too large to follow");
  return value;
}

std::pair<int, Integer> rankOf(Term atom) {
  if (atom->is(TermKind::Variable))
    return {1, (atom->number << 64) + atom->high};
  return {atom->readsData ? 0 : 2, atom->id};
}

void addMultiple(llvm::SmallVectorImpl<LinearForm::Multiple> &list, Term atom, Integer factor) {
  auto *place = llvm::partition_point(
      list, [&](const LinearForm::Multiple &other) { return rankOf(other.atom) < rankOf(atom); });
  if (place == list.end() || place->atom != atom)
    place = list.insert(place, {atom, 0});
  place->factor = checkedSum(place->factor, factor);
  if (place->factor == 0)
    list.erase(place);
}

} // namespace

Integer checkedSum(Integer a, Integer b) { return unlessTooLarge(false, a + b); }

Integer checkedProduct(Integer a, Integer b) {
  Integer product = 0;
  bool overflows = __builtin_mul_overflow(a, b, &product);
  return unlessTooLarge(overflows, product);
}

Integer commonDivisor(Integer a, Integer b) {
  while (b != 0)
    a = std::exchange(b, a % b);
  return magnitudeOf(a);
}

LinearForm &LinearForm::add(Term term, Integer factor) {
  assert(term->isInteger);
  if (term->is(TermKind::Constant) || term->is(TermKind::Sum)) {
    constant = checkedSum(constant, checkedProduct(term->number, factor));
    for (auto [operand, own] : llvm::zip(term->operands, term->factors))
      add(operand, checkedProduct(own, factor));
  } else if (term->is(TermKind::Table)) {
    addMultiple(tables, term, factor);
  } else {
    addMultiple(multiples, term, factor);
  }
  return *this;
}

LinearForm &LinearForm::add(const LinearForm &other, Integer factor) {
  constant = checkedSum(constant, checkedProduct(other.constant, factor));
  for (const Multiple &multiple : llvm::concat<const Multiple>(other.multiples, other.tables))
    add(multiple.atom, checkedProduct(multiple.factor, factor));
  return *this;
}

Term LinearForm::offset() const {
  if (tables.empty())
    return pool->constant(constant);
  if (Integer one = 1; tables.size() == 1 && tables[0].factor == 1)
    return constant == 0 ? tables[0].atom
                         : pool->intern({.kind = TermKind::Sum,
                                         .number = constant,
                                         .operands = tables[0].atom,
                                         .factors = one});
  for (const Multiple &table : tables)
    checkedProduct(table.atom->high, table.factor);
  return pool->perDevice([&](int64_t device) {
    Integer total = constant;
    for (const Multiple &table : tables)
      total += table.factor * table.atom->table[device];
    return total;
  });
}

LinearForm LinearForm::withoutOffset() const {
  LinearForm rest(*pool, 0);
  rest.multiples = multiples;
  return rest;
}

Term LinearForm::term() const {
  if (multiples.empty())
    return offset();
  Terms operands;
  llvm::SmallVector<Integer, 6> factors;
  for (auto [atom, factor] : multiples) {
    operands.push_back(atom);
    factors.push_back(factor);
  }
  Integer number = constant;
  if (!tables.empty()) {
    Term merged = offset();
    number = merged->number;
    if (merged->readsDevice) {
      operands.push_back(merged->is(TermKind::Sum) ? merged->operands.front() : merged);
      factors.push_back(1);
    }
  }
  if (operands.size() == 1 && factors.front() == 1 && number == 0)
    return operands.front();
  Term sum = pool->intern(
      {.kind = TermKind::Sum, .number = number, .operands = operands, .factors = factors});
  return sum->low == sum->high ? pool->constant(sum->low) : sum;
}

std::pair<Integer, Integer> LinearForm::intervalBounds() const {
  std::pair bounds(constant, constant);
  llvm::ArrayRef<Multiple> lone = tables;
  if (tables.size() > 1) {
    bounds = {offset()->low, offset()->high};
    lone = {};
  }
  for (auto [atom, factor] : llvm::concat<const Multiple>(multiples, lone)) {
    bounds.first =
        checkedSum(bounds.first, checkedProduct(factor, factor > 0 ? atom->low : atom->high));
    bounds.second =
        checkedSum(bounds.second, checkedProduct(factor, factor > 0 ? atom->high : atom->low));
  }
  return bounds;
}

// A quotient is its dividend less a remainder, over the divisor. Each is replaced so in turn, the
// outermost first, and `scale` times the form is then `rest` plus the remainders.
std::pair<Integer, Integer> LinearForm::bounds() const {
  constexpr int mostReplacements = 6;
  constexpr Integer largestScale = Integer{1} << 30;
  std::pair best = intervalBounds();
  LinearForm rest = *this;
  std::pair<Integer, Integer> remainders;
  Integer scale = 1;
  for (int round = 0; round < mostReplacements; ++round) {
    Multiple outermost{};
    for (const Multiple &multiple : rest.multiples)
      if (multiple.atom->is(TermKind::Quotient) &&
          (!outermost.atom || multiple.atom->depth >= outermost.atom->depth))
        outermost = multiple;
    if (!outermost.atom)
      break;
    Integer divisor = outermost.atom->number;
    Integer growth = divisor / commonDivisor(divisor, outermost.factor);
    if (growth > largestScale / scale)
      break;
    scale *= growth;
    Integer share = checkedProduct(outermost.factor, growth) / divisor;
    rest = LinearForm(*pool, 0)
               .add(rest.add(outermost.atom, -outermost.factor), growth)
               .add(outermost.atom->operands.front(), share);
    Integer reach = checkedProduct(-share, divisor - 1);
    remainders = {checkedProduct(remainders.first, growth) + std::min<Integer>(reach, 0),
                  checkedProduct(remainders.second, growth) + std::max<Integer>(reach, 0)};
    auto [low, high] = rest.intervalBounds();
    best.first = std::max(best.first, -floorDivide(-(low + remainders.first), scale));
    best.second = std::min(best.second, floorDivide(high + remainders.second, scale));
  }
  return best;
}

} // namespace shardcheck::symbolic
