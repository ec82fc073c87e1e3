#include "reference/symbolic/integers.h"

#include "reference/symbolic/linear_form.h"

namespace shardcheck::symbolic {
namespace {

Term mapDevices(Term a, llvm::function_ref<Integer(Integer)> change) {
  return a->readsDevice ? a->pool->perDevice([&](int64_t at) { return change(a->valueOn(at)); })
                        : a->pool->constant(change(a->number));
}

/// `form` is `divisor * whole + rest`, where `rest` has the multiples that are not divisible.
struct Division {
  Division(const LinearForm &form, Integer divisor)
      : whole(mapDevices(form.offset(), [&](Integer x) { return floorDivide(x, divisor); })),
        rest(form) {
    for (auto [atom, factor] : form.multiples)
      if (factor % divisor == 0)
        whole.add(atom, factor / divisor);
    rest.add(whole, -divisor);
  }
  /// That of `rest`, if it is always the same.
  std::optional<Integer> fixedQuotient(Integer divisor) const {
    auto [low, high] = rest.bounds();
    Integer least = floorDivide(low, divisor);
    return least == floorDivide(high, divisor) ? std::optional(least) : std::nullopt;
  }

  LinearForm whole;
  LinearForm rest;
};

/// For a dividend in which nothing is divisible.
Term quotientOfRest(const LinearForm &rest, Integer divisor) {
  for (auto [atom, factor] : rest.multiples) {
    Integer common = commonDivisor(factor, divisor);
    if (common == 1)
      continue;
    Division part(rest, common);
    if (std::optional<Integer> carry = part.fixedQuotient(common))
      return quotient(plus(part.whole.term(), *carry), divisor / common);
  }
  for (auto [atom, factor] : rest.multiples)
    if (factor == 1 && atom->is(TermKind::Quotient))
      return quotient(
          plus(atom->operands.front(), times(LinearForm(rest).add(atom, -1).term(), atom->number)),
          checkedProduct(atom->number, divisor));
  Term dividend = rest.term();
  return dividend->pool->intern(
      {.kind = TermKind::Quotient, .number = divisor, .operands = dividend});
}

Integer commonFactorOf(const LinearForm &form) {
  Integer common = 0;
  for (const LinearForm::Multiple &multiple : form.multiples)
    common = commonDivisor(common, multiple.factor);
  return common;
}

/// Where the offset alone settles a comparison on each device, a table says which way.
Term signByDevice(Term a) {
  LinearForm form(a);
  Term offset = form.offset();
  auto [low, high] = form.withoutOffset().bounds();
  for (int64_t device = 0; device < (offset->readsDevice ? a->pool->numDevices() : 1); ++device)
    if (offset->valueOn(device) + low < 0 && offset->valueOn(device) + high >= 0)
      return nullptr;
  return mapDevices(offset, [&](Integer x) { return x + low >= 0; });
}

/// One term for both, if they differ only by what depends on the device.
Term mergedByDevice(Term condition, Term yes, Term no) {
  if (yes->isInteger) {
    Term apart = minus(yes, no);
    if (apart->dependsOnDeviceAlone())
      return plus(no, no->pool->perDevice([&](int64_t device) {
        return condition->valueOn(device) * apart->valueOn(device);
      }));
  }
  if (!yes->is(TermKind::Read) || yes->symbol != no->symbol)
    return nullptr;
  Terms index;
  for (auto [first, second] : llvm::zip(yes->operands, no->operands))
    if (!index.emplace_back(mergedByDevice(condition, first, second)))
      return nullptr;
  return yes->pool->read(yes->symbol, index);
}

/// A branch without the choices by device that its own condition on the device has settled.
Term branchWhere(Term condition, Integer holds, Term branch) {
  while (branch->is(TermKind::Choice) && branch->operands[0]->dependsOnDeviceAlone()) {
    bool isSeen[2] = {};
    for (int64_t device = 0; device < branch->pool->numDevices(); ++device)
      isSeen[branch->operands[0]->valueOn(device) != 0] |= condition->valueOn(device) == holds;
    if (isSeen[0] && isSeen[1])
      break;
    branch = branch->operands[isSeen[1] ? 1 : 2];
  }
  return branch;
}

bool isNegationOfAtom(Term condition) {
  return condition->is(TermKind::Sum) && condition->number == 1 && condition->factors.size() == 1 &&
         condition->factors.front() == -1;
}

} // namespace

Term plus(Term a, Term b) { return LinearForm(a).add(b, 1).term(); }
Term plus(Term a, Integer b) { return b == 0 ? a : LinearForm(*a->pool, b).add(a, 1).term(); }
Term minus(Term a, Term b) { return LinearForm(a).add(b, -1).term(); }
Term times(Term a, Integer factor) {
  return factor == 1 ? a : LinearForm(*a->pool, 0).add(a, factor).term();
}

Term quotient(Term a, Integer divisor) {
  if (divisor == 1)
    return a;
  if (floorDivide(a->low, divisor) == floorDivide(a->high, divisor))
    return a->pool->constant(floorDivide(a->low, divisor));
  Division division(LinearForm(a), divisor);
  std::optional<Integer> carry = division.fixedQuotient(divisor);
  return carry ? plus(division.whole.term(), *carry)
               : division.whole.add(quotientOfRest(division.rest, divisor), 1).term();
}

Term remainder(Term a, Integer divisor) {
  return LinearForm(a).add(quotient(a, divisor), -divisor).term();
}

Term truncatedQuotient(Term a, Integer divisor) {
  return choice(isNonNegative(a), quotient(a, divisor), times(quotient(times(a, -1), divisor), -1));
}

Term larger(Term a, Term b) { return a->high <= b->low ? b : choice(isAtMost(b, a), a, b); }
Term smaller(Term a, Term b) { return b->high <= a->low ? b : choice(isAtMost(a, b), a, b); }

Term clamped(Term a, Integer low, Integer high) {
  return smaller(larger(a, a->pool->constant(low)), a->pool->constant(high));
}

Term wrapped(Term a, DType dtype) {
  auto [low, high] = rangeOf(dtype);
  if (a->low >= low && a->high <= high)
    return a;
  return dtype == DType::Bool ? negation(isZero(a))
                              : plus(remainder(plus(a, -low), high - low + 1), low);
}

Term isNonNegative(Term a) {
  if (a->low >= 0 || a->high < 0)
    return a->pool->constant(a->low >= 0);
  if (a->low == -1 && a->high == 0)
    return plus(a, 1);
  if (Term table = a->readsDevice ? signByDevice(a) : nullptr)
    return table;
  if (Integer common = commonFactorOf(LinearForm(a)); common > 1)
    return isNonNegative(quotient(a, common));
  return a->pool->intern({.kind = TermKind::NonNegative, .operands = a});
}

Term isZero(Term a) {
  if (a->dependsOnDeviceAlone())
    return mapDevices(a, [](Integer x) { return x == 0; });
  if (a->low >= 0 || a->high <= 0)
    return isNonNegative(a->low >= 0 ? times(a, -1) : a);
  Term oriented = LinearForm(a).multiples.front().factor < 0 ? times(a, -1) : a;
  return a->pool->intern({.kind = TermKind::IsZero, .operands = oriented});
}

Term isInside(Term a, Integer size) { return both(isNonNegative(a), isLess(a, size)); }

Term isInside(TermPool &pool, Index index, ShapeRef shape) {
  Terms conditions;
  for (auto [component, size] : llvm::zip_equal(index, shape))
    if (component->low < 0 || component->high >= size)
      conditions.push_back(isInside(component, size));
  return allOf(pool, conditions);
}

Term negation(Term condition) {
  return condition->is(TermKind::NonNegative)
             ? isNonNegative(plus(times(condition->operands.front(), -1), -1))
             : LinearForm(*condition->pool, 1).add(condition, -1).term();
}

Term allOf(TermPool &pool, Index conditions) {
  Terms parts;
  Term byDevice = pool.constant(1);
  for (const Term &condition : conditions)
    for (Term part : condition->is(TermKind::Conjunction) ? condition->operands : Index(condition))
      if (!part->dependsOnDeviceAlone())
        parts.push_back(part);
      else if (!part->isConstant(1))
        byDevice = choice(byDevice, part, pool.constant(0));
  if (byDevice->isConstant(0) || parts.empty())
    return byDevice;
  if (byDevice->readsDevice)
    parts.push_back(byDevice);
  llvm::sort(parts, [](Term a, Term b) { return a->id < b->id; });
  parts.erase(llvm::unique(parts), parts.end());
  return parts.size() == 1 ? parts.front()
                           : pool.intern({.kind = TermKind::Conjunction, .operands = parts});
}

Term choice(Term condition, Term yes, Term no) {
  assert(yes->isInteger == no->isInteger && condition->low >= 0 && condition->high <= 1);
  if (condition->is(TermKind::Constant) || yes == no)
    return condition->isConstant(0) ? no : yes;
  if (condition->dependsOnDeviceAlone()) {
    yes = branchWhere(condition, 1, yes);
    no = branchWhere(condition, 0, no);
    if (Term merged = yes == no ? yes : mergedByDevice(condition, yes, no))
      return merged;
  }
  if (isNegationOfAtom(condition) && condition->operands[0]->low >= 0 &&
      condition->operands[0]->high <= 1)
    return choice(condition->operands.front(), no, yes);
  if (yes->is(TermKind::Choice) && yes->operands[0] == condition)
    return choice(condition, yes->operands[1], no);
  if (no->is(TermKind::Choice) && no->operands[0] == condition)
    return choice(condition, yes, no->operands[2]);
  if (yes->isInteger && yes->low >= 0 && yes->high <= 1 && no->isConstant(0))
    return both(condition, yes);
  if (yes->isConstant(0) && no->low >= 0 && no->high <= 1)
    return both(negation(condition), no);
  Term made = condition->pool->intern(
      {.kind = TermKind::Choice, .isInteger = yes->isInteger, .operands = {condition, yes, no}});
  return made->isInteger && made->low == made->high ? made->pool->constant(made->low) : made;
}

Term positionOf(TermPool &pool, Index index, ShapeRef shape) {
  LinearForm position(pool, 0);
  Integer stride = 1;
  for (auto [component, size] : llvm::reverse(llvm::zip_equal(index, shape))) {
    position.add(component, stride);
    stride = checkedProduct(stride, size);
  }
  return position.term();
}

Terms indexAt(Term position, ShapeRef shape) {
  Terms index(shape.size());
  for (size_t axis = shape.size(); axis-- > 0;) {
    Term outer = axis == 0 ? position->pool->constant(0)
                           : quotient(position, std::max<int64_t>(shape[axis], 1));
    index[axis] = LinearForm(position).add(outer, -shape[axis]).term();
    position = outer;
  }
  return index;
}

} // namespace shardcheck::symbolic
