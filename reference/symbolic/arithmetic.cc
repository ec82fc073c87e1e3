#include "reference/symbolic/arithmetic.h"

#include "reference/symbolic/integers.h"
#include "reference/symbolic/rewriting.h"

namespace shardcheck::symbolic {
namespace {

using Law = Function::Law;

bool isReal(Term term, double value) { return term->is(TermKind::Real) && term->real() == value; }

Term applied(const Function *function, Index operands) {
  return operands.front()->pool->intern({.kind = TermKind::Apply,
                                         .isInteger = isIntegral(function->dtype),
                                         .function = function,
                                         .operands = operands});
}

Term applied(Law law, DType dtype, Index operands) {
  return applied(operands.front()->pool->function(law, dtype), operands);
}

Term appliedByName(llvm::StringRef name, DType dtype, Term operand) {
  return applied(operand->pool->opaqueFunction(name, name, dtype), operand);
}

bool isAmongNumbers(Term term, int depth = 4) {
  return (term->is(TermKind::Real) && !std::isnan(term->real())) ||
         (term->is(TermKind::Choice) && depth > 0 && isAmongNumbers(term->operands[1], depth - 1) &&
          isAmongNumbers(term->operands[2], depth - 1));
}

/// Null unless both are numbers whose product a double holds.
Term exactProduct(Term a, Term b) {
  if (!a->is(TermKind::Real) || !b->is(TermKind::Real))
    return nullptr;
  double product = a->real() * b->real();
  constexpr double leastSafe = 0x1p-900;
  return std::fabs(product) > leastSafe && std::fma(a->real(), b->real(), -product) == 0
             ? a->pool->real(product)
             : nullptr;
}

/// Whether a real is always 0 or 1, like a bool that was cast.
bool isMask(Term term, int depth = 4) {
  return isReal(term, 0) || isReal(term, 1) ||
         (term->is(TermKind::Choice) && depth > 0 && isMask(term->operands[1], depth - 1) &&
          isMask(term->operands[2], depth - 1));
}

Term multiplyIntegers(DType dtype, Term a, Term b) {
  // Hash functions multiply by constants that would soon overflow a linear form.
  constexpr Integer largestFactor = Integer{1} << 24;
  if (dtype == DType::Bool)
    return both(a, b);
  if (a->dependsOnDeviceAlone() && b->dependsOnDeviceAlone())
    return a->pool->perDevice([&](int64_t device) {
      auto bits =
          static_cast<uint64_t>(a->valueOn(device)) * static_cast<uint64_t>(b->valueOn(device));
      return integerAt(Tensor::integer(dtype, wrapTo(dtype, static_cast<int64_t>(bits))), 0);
    });
  for (auto [factor, other] : {std::pair(a, b), std::pair(b, a)})
    if (factor->is(TermKind::Constant) &&
        (!other->readsData || (factor->number > -largestFactor && factor->number < largestFactor)))
      return wrapped(times(other, factor->number), dtype);
  for (auto [mask, other] : {std::pair(a, b), std::pair(b, a)})
    if (mask->readsData && mask->low >= 0 && mask->high <= 1)
      return choice(mask, other, a->pool->constant(0));
  return applied(Law::Multiply, dtype, {a, b});
}

/// A tuple that has been taken apart and put together again has met the start already.
Term contending(const Function *contest, Index components) {
  Term whole =
      components.front()->obeys(Law::Part) ? components.front()->operands.front() : nullptr;
  for (auto [number, component] : llvm::enumerate(components))
    if (!component->obeys(Law::Part) || component->function->contest != contest ||
        component->function->component != number || component->operands.front() != whole)
      return applied(contest, components);
  return whole;
}

/// Gives open variables the numbers after all that the body binds, so that none is captured.
Term bind(TermNode binder, Index variables, Term body) {
  Substitution renaming;
  Terms operands{nullptr};
  unsigned next = body->endOfBound;
  for (Term variable : variables) {
    if (!variable->is(TermKind::Variable))
      continue;
    if (next == std::numeric_limits<VariableSet>::digits)
      throw Unsupported("sums are nested too deeply");
    renaming.set(variable, operands.emplace_back(body->pool->variable(next++, sizeOf(variable))));
  }
  if (operands.size() == 1)
    return body;
  operands.front() = renaming(body);
  binder.operands = operands;
  return body->pool->intern(binder);
}

} // namespace

Term numberOf(TermPool &pool, DType dtype, double value) {
  return isIntegral(dtype) ? pool.constant(static_cast<Integer>(value)) : pool.real(value);
}

Term identityOf(TermPool &pool, Fold fold, DType dtype) {
  if (fold == Fold::Sum || fold == Fold::Product)
    return numberOf(pool, dtype, fold == Fold::Product);
  if (!isIntegral(dtype))
    return pool.real(fold == Fold::Max ? -HUGE_VAL : HUGE_VAL);
  return pool.constant(fold == Fold::Max ? rangeOf(dtype).first : rangeOf(dtype).second);
}

Term add(DType dtype, Term a, Term b) {
  if (isIntegral(dtype))
    return dtype == DType::Bool ? either(a, b) : wrapped(plus(a, b), dtype);
  if (isReal(a, 0) || isReal(b, 0))
    return isReal(a, 0) ? b : a;
  return applied(Law::Add, dtype, {a, b});
}

Term subtract(DType dtype, Term a, Term b) {
  if (isIntegral(dtype))
    return wrapped(minus(a, b), dtype);
  return isReal(b, 0) ? a : applied(Law::Subtract, dtype, {a, b});
}

Term multiply(DType dtype, Term a, Term b) {
  if (isIntegral(dtype))
    return multiplyIntegers(dtype, a, b);
  if (isReal(a, 0) || isReal(b, 1))
    return a;
  if (isReal(b, 0) || isReal(a, 1))
    return b;
  for (auto [mask, other] : {std::pair(a, b), std::pair(b, a)})
    if (isMask(mask))
      return choice(mask->operands[0], multiply(dtype, mask->operands[1], other),
                    multiply(dtype, mask->operands[2], other));
  Term product = exactProduct(a, b);
  return product ? product : applied(Law::Multiply, dtype, {a, b});
}

Term negate(DType dtype, Term a) {
  if (isIntegral(dtype))
    return wrapped(times(a, -1), dtype);
  return a->is(TermKind::Real) ? a->pool->real(-a->real()) : applied(Law::Negate, dtype, a);
}

Term divide(Term a, Term b) {
  if (isReal(b, 1))
    return a;
  if (Term divisor = a->obeys(Law::Divide) ? exactProduct(a->operands[1], b) : nullptr)
    return divide(a->operands[0], divisor);
  return applied(Law::Divide, DType::F64, {a, b});
}

Term combine(Fold fold, DType dtype, Term a, Term b) {
  if (fold == Fold::Sum || fold == Fold::Product)
    return (fold == Fold::Sum ? add : multiply)(dtype, a, b);
  if (fold == Fold::Replace || a == b || a == identityOf(*a->pool, fold, dtype))
    return b;
  if (b == identityOf(*a->pool, fold, dtype))
    return a;
  if (isIntegral(dtype))
    return (dtype == DType::Bool ? (fold == Fold::Max ? either : both)
                                 : (fold == Fold::Max ? larger : smaller))(a, b);
  return applied(fold == Fold::Max ? Law::Max : Law::Min, dtype, {a, b});
}

Term apply(const Function *function, Index operands) {
  DType dtype = function->dtype;
  switch (function->law) {
  case Law::Opaque:
    return function == operands[0]->pool->realOfInteger()
               ? converted(operands[0], DType::I64, DType::F64)
               : applied(function, operands);
  case Law::Contend:
    return contending(function, operands);
  case Law::Part:
    return applied(function, operands);
  case Law::Add:
    return add(dtype, operands[0], operands[1]);
  case Law::Subtract:
    return subtract(dtype, operands[0], operands[1]);
  case Law::Multiply:
    return multiply(dtype, operands[0], operands[1]);
  case Law::Divide:
    return divide(operands[0], operands[1]);
  case Law::Negate:
    return negate(dtype, operands[0]);
  default:
    return combine(function->law == Law::Max ? Fold::Max : Fold::Min, dtype, operands[0],
                   operands[1]);
  }
}

Term exponential(Term a) { return appliedByName("exp", DType::F64, a); }
Term logarithm(Term a) { return appliedByName("log", DType::F64, a); }
Term conjugate(Term a) { return appliedByName("conjugate", DType::F64, a); }
Term isFinite(Term a) { return appliedByName("finite", DType::Bool, a); }

Term signOfDifference(Term a, Term b) {
  if (!isAmongNumbers(a) || !isAmongNumbers(b))
    return nullptr;
  if (a->is(TermKind::Real) && b->is(TermKind::Real))
    return a->pool->constant(a->real() < b->real() ? -1 : a->real() > b->real());
  if (!a->is(TermKind::Choice))
    return times(signOfDifference(b, a), -1);
  Term yes = signOfDifference(a->operands[1], b);
  return choice(a->operands[0], yes, signOfDifference(a->operands[2], b));
}

Term converted(Term a, DType from, DType to) {
  constexpr Integer largestExact = Integer{1} << 53;
  if (from == to || (isFloating(from) && isFloating(to) && kindOf(from) <= kindOf(to)))
    return a;
  if (!isIntegral(from) || !(isIntegral(to) || isFloating(to)))
    return nullptr;
  if (isIntegral(to))
    return wrapped(a, to);
  if (from == DType::Bool)
    return choice(a, a->pool->real(1), a->pool->real(0));
  if (a->is(TermKind::Constant) && a->number < largestExact && a->number > -largestExact)
    return a->pool->real(static_cast<double>(a->number));
  return applied(a->pool->realOfInteger(), a);
}

Term foldOver(Fold fold, DType dtype, Index variables, Term body) {
  assert(fold != Fold::Replace);
  if (dtype == DType::Bool)
    fold = fold == Fold::Sum || fold == Fold::Max ? Fold::Max : Fold::Min;
  if (body == identityOf(*body->pool, fold, dtype) ||
      (isIdempotent(fold) && (body->variables & variablesOf(variables)) == 0))
    return body;
  return bind({.kind = TermKind::Fold,
               .isInteger = isIntegral(dtype),
               .dtype = isIntegral(dtype) ? dtype : DType::F64,
               .number = static_cast<Integer>(fold)},
              variables, body);
}

Term foldOver(TermPool &pool, Fold fold, DType dtype, ShapeRef shape, ElementAt body) {
  if (llvm::is_contained(shape, 0))
    return identityOf(pool, fold, dtype);
  OpenVariables variables(pool, shape);
  return foldOver(fold, dtype, variables.index(), body(variables.index()));
}

Term winnerOf(TermPool &pool, const Function *contest, ShapeRef shape, ElementAt body) {
  if (llvm::is_contained(shape, 0))
    return apply(contest, contest->start);
  OpenVariables variables(pool, shape);
  return bind({.kind = TermKind::Fold, .isInteger = false, .function = contest}, variables.index(),
              body(variables.index()));
}

Term foldLike(Term fold, Index variables, Term body) {
  return fold->function
             ? bind({.kind = TermKind::Fold, .isInteger = false, .function = fold->function},
                    variables, body)
             : foldOver(fold->fold(), fold->dtype, variables, body);
}

bool foldAlike(Term a, Term b) {
  return a->is(TermKind::Fold) && b->is(TermKind::Fold) && a->number == b->number &&
         a->dtype == b->dtype && a->function == b->function;
}

Term identityIn(Term fold) {
  return fold->function ? apply(fold->function, fold->function->start)
                        : identityOf(*fold->pool, fold->fold(), fold->dtype);
}

Term arrayOf(TermPool &pool, ShapeRef shape, ElementAt body) {
  if (llvm::is_contained(shape, 0))
    return pool.constant(0);
  OpenVariables variables(pool, shape);
  return bind({.kind = TermKind::Array, .isInteger = false}, variables.index(),
              body(variables.index()));
}

Term firstLargestOf(TermPool &pool, ShapeRef shape, ElementAt body) {
  if (numElements(shape) <= 1)
    return pool.constant(0);
  return apply(pool.firstLargest(), arrayOf(pool, shape, body));
}

} // namespace shardcheck::symbolic
