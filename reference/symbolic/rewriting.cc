#include "reference/symbolic/rewriting.h"

#include "reference/symbolic/arithmetic.h"
#include "reference/symbolic/integers.h"
#include "reference/symbolic/linear_form.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace shardcheck::symbolic {
namespace {

/// A variable with two values can serve as a condition, and may be replaced by any integer.
Term asCondition(Term term) {
  return term->low >= 0 && term->high <= 1 ? term : isNonNegative(plus(term, -1));
}

struct Rewriter {
  Term operator()(Term term) {
    if (Term known = done.lookup(term))
      return known;
    Term result = replace(term);
    if (!result) {
      Terms operands;
      for (Term operand : term->operands) {
        operands.push_back((*this)(operand));
        // The other branch need not even make sense.
        if (term->is(TermKind::Choice) && operands.front()->is(TermKind::Constant))
          return (*this)(term->operands[operands.front()->isConstant(0) ? 2 : 1]);
      }
      result = rebuilt(term, operands);
    }
    return term->operands.empty() ? result : done[term] = result;
  }

  llvm::function_ref<Term(Term)> replace;
  llvm::SmallDenseMap<Term, Term, 16> done{};
};

} // namespace

Term rebuilt(Term term, Index operands) {
  if (operands == term->operands)
    return term;
  TermPool &pool = *term->pool;
  switch (term->kind) {
  case TermKind::Sum: {
    LinearForm sum(pool, term->number);
    for (auto [operand, factor] : llvm::zip(operands, term->factors))
      sum.add(operand, factor);
    return sum.term();
  }
  case TermKind::Quotient:
    return quotient(operands[0], term->number);
  case TermKind::NonNegative:
    return isNonNegative(operands[0]);
  case TermKind::IsZero:
    return isZero(operands[0]);
  case TermKind::Conjunction:
    return allOf(pool, llvm::map_to_vector(operands, asCondition));
  case TermKind::Choice:
    return choice(asCondition(operands[0]), operands[1], operands[2]);
  case TermKind::Read:
    return pool.read(term->symbol, operands);
  case TermKind::Apply:
    return apply(term->function, operands);
  default:
    if (term->is(TermKind::Fold) && operands[0] == identityIn(term))
      return operands[0];
    return pool.intern({.kind = term->kind,
                        .isInteger = term->isInteger,
                        .dtype = term->dtype,
                        .number = term->number,
                        .function = term->function,
                        .operands = operands});
  }
}

Term rewritten(Term term, llvm::function_ref<Term(Term)> replace) {
  return Rewriter{replace}(term);
}

void visitParts(Term term, llvm::function_ref<bool(Term)> visit) {
  llvm::SmallPtrSet<Term, 16> seen;
  llvm::SmallVector<Term, 16> pending{term};
  while (!pending.empty())
    if (Term next = pending.pop_back_val(); seen.insert(next).second && visit(next))
      llvm::append_range(pending, llvm::reverse(next->operands));
  term->pool->spend(seen.size());
}

Substitution::Substitution(Index variables, Index values) {
  for (auto [variable, value] : llvm::zip_equal(variables, values))
    set(variable, value);
}

void Substitution::set(Term variable, Term value) {
  if (variable == value)
    return;
  changed |= variable->variables;
  if (variable->is(TermKind::Variable))
    values[variable->number] = value;
}

Term Substitution::operator()(Term term) const {
  return rewritten(term, [&](Term part) -> Term {
    if ((part->variables & changed) == 0)
      return part;
    if (part->is(TermKind::Variable))
      return values.at(part->number);
    VariableSet shadowed = part->binds() ? variablesOf(part->operands.drop_front()) & changed : 0;
    if (shadowed == 0)
      return nullptr;
    Substitution inner = *this;
    inner.changed &= ~shadowed;
    return inner(part);
  });
}

Terms Substitution::operator()(Index terms) const {
  return llvm::map_to_vector<6>(terms, [&](Term term) { return (*this)(term); });
}

Term withTables(Term term, llvm::function_ref<Term(Term)> replacementOf) {
  return rewritten(term, [&](Term part) -> Term {
    if (part->is(TermKind::Table))
      return replacementOf(part);
    return part->readsDevice ? nullptr : part;
  });
}

Term onDevice(Term term, int64_t device) {
  return withTables(term, [&](Term table) { return term->pool->constant(table->valueOn(device)); });
}

Terms freeVariablesOf(Term term) {
  Terms variables;
  visitParts(term, [&](Term part) {
    if (part->is(TermKind::Variable) && (part->variables & term->variables) != 0)
      variables.push_back(part);
    return (part->variables & term->variables) != 0;
  });
  return variables;
}

Terms tablesOf(Term term) {
  Terms tables;
  visitParts(term, [&](Term part) {
    if (part->is(TermKind::Table))
      tables.push_back(part);
    return part->readsDevice;
  });
  return tables;
}

Term assuming(Term term, Term condition) {
  if (condition->is(TermKind::Constant))
    return term;
  llvm::SmallDenseMap<Term, Term, 8> truths;
  for (Term part : condition->is(TermKind::Conjunction) ? condition->operands : Index(condition)) {
    truths[part] = term->pool->constant(1);
    truths[negation(part)] = term->pool->constant(0);
  }
  // Only conditions are replaced. An index that happens to be spelt like one must keep its form.
  llvm::function_ref<Term(Term)> simplify;
  auto settle = [&](Term part) -> Term {
    if (!part->is(TermKind::Choice) && !part->is(TermKind::Conjunction))
      return nullptr;
    Terms operands(part->operands);
    for (Term &operand : llvm::MutableArrayRef(operands).take_front(
             part->is(TermKind::Choice) ? 1 : operands.size()))
      operand = truths.lookup_or(operand, operand);
    return Index(operands) == part->operands ? nullptr : simplify(rebuilt(part, operands));
  };
  Rewriter rewriter{settle};
  simplify = rewriter;
  return truths.lookup_or(term, rewriter(term));
}

OpenFold::OpenFold(Term fold)
    : sizes(llvm::map_range(fold->operands.drop_front(), sizeOf)), variables(*fold->pool, sizes),
      body(Substitution(fold->operands.drop_front(), variables.index())(fold->operands.front())) {}

} // namespace shardcheck::symbolic
