#include "conformance/prove/encoding.h"

#include "reference/symbolic/rewriting.h"

#include "llvm/ADT/StringExtras.h"

#include <set>

namespace shardcheck::proving {

using namespace symbolic;

z3::expr Encoding::integer(Integer number) {
  if (number >= INT64_MIN && number <= INT64_MAX)
    return context.int_val(static_cast<int64_t>(number));
  uint64_t words[] = {static_cast<uint64_t>(number), static_cast<uint64_t>(number >> 64)};
  return context.int_val(llvm::toString(llvm::APInt(128, words), 10, /*Signed=*/true).c_str());
}

z3::expr Encoding::value(Term term) {
  if (auto *known = values.find(term); known != values.end())
    return known->second;
  z3::expr made = encode(term);
  values.try_emplace(term, made);
  return made;
}

z3::expr Encoding::truth(Term condition) {
  if (auto known = truths.find(condition); known != truths.end())
    return known->second;
  z3::expr_vector parts(context);
  if (condition->is(TermKind::NonNegative))
    parts.push_back(value(condition->operands[0]) >= 0);
  else if (condition->is(TermKind::IsZero))
    parts.push_back(value(condition->operands[0]) == 0);
  else if (!condition->is(TermKind::Conjunction))
    parts.push_back(value(condition) >= 1);
  else
    for (Term part : condition->operands)
      parts.push_back(truth(part));
  return truths.try_emplace(condition, z3::mk_and(parts)).first->second;
}

z3::expr Encoding::equality(Term a, Term b) {
  bool bindAlike = a->binds() && a->kind == b->kind && a->number == b->number &&
                   a->dtype == b->dtype && a->function == b->function &&
                   a->operands.drop_front() == b->operands.drop_front();
  if (a != b && bindAlike)
    return equality(a->operands.front(), b->operands.front());
  if (a != b && a->is(TermKind::Apply) && b->is(TermKind::Apply) && a->function == b->function &&
      a->operands.size() == b->operands.size() && a->endOfBound > firstBoundVariable) {
    z3::expr_vector parts(context);
    for (auto [first, second] : llvm::zip(a->operands, b->operands))
      parts.push_back(equality(first, second));
    return z3::mk_and(parts);
  }
  return a->isInteger == b->isInteger ? value(a) == value(b) : context.bool_val(false);
}

z3::expr Encoding::uninterpreted(const std::string &name, Term term, Index operands) {
  z3::expr_vector arguments(context);
  z3::sort_vector sorts(context);
  for (Term operand : operands) {
    arguments.push_back(value(operand));
    sorts.push_back(arguments.back().get_sort());
  }
  z3::expr made = context.function(
      name.c_str(), sorts, term->isInteger ? context.int_sort() : context.real_sort())(arguments);
  if (term->isInteger)
    facts.push_back(integer(term->low) <= made && made <= integer(term->high));
  return made;
}

z3::expr Encoding::elementOfConstant(Term read) {
  TermPool &pool = *read->pool;
  z3::expr position = value(read->operands.front());
  auto within = [&](auto &self, int64_t first, int64_t end) -> z3::expr {
    int64_t middle = std::midpoint(first, end);
    return middle == first ? value(pool.read(read->symbol, pool.constant(first)))
                           : z3::ite(position < integer(middle), self(self, first, middle),
                                     self(self, middle, end));
  };
  return within(within, 0, read->symbol->elements.size());
}

z3::expr Encoding::application(Term term) {
  using Law = Function::Law;
  if (term->obeys(Law::Add))
    return value(term->operands[0]) + value(term->operands[1]);
  if (term->obeys(Law::Subtract))
    return value(term->operands[0]) - value(term->operands[1]);
  if (term->obeys(Law::Negate))
    return -value(term->operands[0]);
  z3::expr made = uninterpreted("f" + llvm::utostr(term->function->id), term, term->operands);
  if (term->obeys(Law::Multiply)) {
    facts.push_back(
        z3::implies(value(term->operands[0]) == 0 || value(term->operands[1]) == 0, made == 0));
  } else if (term->obeys(Law::Max) || term->obeys(Law::Min)) {
    z3::expr neutral = value(term->pool->real(term->obeys(Law::Max) ? -HUGE_VAL : HUGE_VAL));
    for (size_t side : {0, 1})
      facts.push_back(z3::implies(value(term->operands[side]) == neutral,
                                  made == value(term->operands[1 - side])));
  }
  return made;
}

z3::expr Encoding::encode(Term term) {
  constexpr int64_t largestSpeltOut = 512;
  switch (term->kind) {
  case TermKind::Constant:
    return integer(term->number);
  case TermKind::Sum: {
    z3::expr_vector parts(context);
    parts.push_back(integer(term->number));
    for (auto [operand, factor] : llvm::zip(term->operands, term->factors))
      parts.push_back(integer(factor) * value(operand));
    return z3::sum(parts);
  }
  case TermKind::Quotient:
    return value(term->operands[0]) / integer(term->number);
  case TermKind::NonNegative:
  case TermKind::IsZero:
  case TermKind::Conjunction:
    return z3::ite(truth(term), integer(1), integer(0));
  case TermKind::Choice: {
    // One after the other, so that the order of the terms does not depend on the compiler.
    z3::expr condition = truth(term->operands[0]);
    z3::expr yes = value(term->operands[1]);
    return z3::ite(condition, yes, value(term->operands[2]));
  }
  case TermKind::Read:
    if (const Tensor &elements = term->symbol->elements;
        elements && elements.size() <= largestSpeltOut &&
        (term->isInteger || elements.kind() == Kind::Real))
      return elementOfConstant(term);
    return uninterpreted("s" + llvm::utostr(term->symbol->id), term, term->operands);
  case TermKind::Apply:
    return application(term);
  default:
    // Any float but zero is just a name, and so is a fold, whose free variables have one value
    // here.
    return term->is(TermKind::Real) && term->real() == 0
               ? context.real_val(0)
               : uninterpreted("t" + llvm::utostr(term->id), term, {});
  }
}

z3::expr_vector Encoding::background() {
  Terms tables(llvm::make_filter_range(llvm::make_first_range(values),
                                       [](Term term) { return term->is(TermKind::Table); }));
  std::set<Shape> rows;
  for (int64_t device = 0; !tables.empty() && device < tables[0]->pool->numDevices(); ++device)
    rows.emplace(llvm::map_range(tables, [&](Term table) { return table->table[device]; }));
  z3::expr_vector devices(context);
  for (const Shape &row : rows) {
    z3::expr_vector entries(context);
    for (auto [table, entry] : llvm::zip(tables, row))
      entries.push_back(value(table) == integer(entry));
    devices.push_back(z3::mk_and(entries));
  }
  if (!rows.empty())
    facts.push_back(z3::mk_or(devices));
  return facts;
}

} // namespace shardcheck::proving
