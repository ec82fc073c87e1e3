#include "conformance/prove/partial_sums.h"

#include "reference/symbolic/arithmetic.h"
#include "reference/symbolic/integers.h"

namespace shardcheck::proving {
namespace {

using Law = Function::Law;

class Completion {
public:
  Completion(Fold fold, DType dtype, Term member, Relate relate, Solver &solver)
      : pool(*member->pool), fold(fold), dtype(dtype), member(member), relate(relate),
        solver(solver), identity(identityOf(pool, fold, dtype)) {}

  Term of(Term body) {
    if (Term known = done.lookup(body))
      return known;
    Term total = completed(body);
    return done[body] = total;
  }

private:
  bool isShared(Term term) const { return (term->variables & member->variables) == 0; }
  bool isSameFold(Term term) const {
    return term->is(TermKind::Fold) && term->fold() == fold &&
           (term->dtype == dtype || !isIntegral(dtype));
  }

  Term completed(Term body) {
    if (Term only = body->computations == 0 ? onlyTermOf(body) : nullptr)
      return only;
    Term plain = relate(isSameFold(body) ? merged(body) : foldOver(fold, dtype, member, body));
    if (plain->computations == 0)
      return plain;
    Term other = isSameFold(body) ? exchanged(body) : distributed(body);
    if (!other && body->computations > 0)
      other = onlyTermOf(body);
    return other ? relate(other) : plain;
  }

  Term merged(Term inner) {
    OpenFold opened(inner);
    Terms variables(opened.variables.index());
    variables.push_back(member);
    return foldOver(fold, dtype, variables, opened.body);
  }

  /// A fold of partial sums is completed inside. That is given up unless it leaves a plain fold.
  Term exchanged(Term inner) {
    OpenFold opened(inner);
    Term body = Completion(fold, dtype, member, relate, solver).of(opened.body);
    Term outer = relate(foldOver(fold, dtype, opened.variables.index(), body));
    return outer->computations == 0 ? outer : nullptr;
  }

  /// Null unless the term is linear in what the members do not share.
  Term distributed(Term body) {
    Index parts = body->operands;
    if (isShared(body) && fold == Fold::Sum)
      return multiply(dtype, body, numberOf(pool, dtype, static_cast<double>(sizeOf(member))));
    if (body->is(TermKind::Choice) && isShared(parts[0]))
      return choice(parts[0], of(parts[1]), of(parts[2]));
    if (body->is(TermKind::Sum) && fold == Fold::Sum && body->computations > 0)
      return sumOfIntegers(body);
    if (!body->is(TermKind::Apply) || (isIntegral(dtype) && body->function->dtype != dtype))
      return nullptr;
    bool isSameLaw = fold == Fold::Sum ? body->obeys(Law::Add) || body->obeys(Law::Subtract) ||
                                             body->obeys(Law::Negate)
                     : fold == Fold::Product ? body->obeys(Law::Multiply)
                                             : body->obeys(fold == Fold::Max ? Law::Max : Law::Min);
    if (isSameLaw)
      return apply(body->function, llvm::map_to_vector(parts, [&](Term part) { return of(part); }));
    if (fold == Fold::Sum && (body->obeys(Law::Multiply) || body->obeys(Law::Divide)) &&
        isShared(parts[1]))
      return apply(body->function, {of(parts[0]), parts[1]});
    if (fold == Fold::Sum && body->obeys(Law::Multiply) && isShared(parts[0]))
      return apply(body->function, {parts[0], of(parts[1])});
    return nullptr;
  }

  /// Integers are summed modulo their range, so the wrapping of each term can be left out.
  Term sumOfIntegers(Term body) {
    Integer modulus = rangeOf(dtype).second - rangeOf(dtype).first + 1;
    LinearForm form(body);
    LinearForm total = LinearForm(pool, 0).add(form.offset(), sizeOf(member));
    for (auto [atom, factor] : form.multiples)
      if (factor % modulus != 0)
        total.add(of(atom), factor);
    return wrapped(total.term(), dtype);
  }

  /// Holds at least where the term is not the identity.
  Term contributes(Term body) {
    if (!body->is(TermKind::Choice))
      return pool.constant(body != identity);
    if (Term known = conditions.lookup(body))
      return known;
    Term condition =
        choice(body->operands[0], contributes(body->operands[1]), contributes(body->operands[2]));
    return conditions[body] = condition;
  }

  /// The members at the ends of the ranges that a condition compares with.
  Terms likelyOwners(Term condition) {
    Terms owners;
    visitParts(condition, [&](Term part) {
      if (part->is(TermKind::NonNegative) || part->is(TermKind::IsZero))
        for (auto [atom, factor] : LinearForm(part->operands.front()).multiples) {
          Term rest = minus(part->operands.front(), times(atom, factor));
          if (atom == member && isShared(rest) && (factor < 0 || part->is(TermKind::IsZero)))
            owners.push_back(quotient(times(rest, factor < 0 ? 1 : -1), magnitudeOf(factor)));
        }
      return !isShared(part);
    });
    return owners;
  }

  /// Null unless at most one member has anything but the identity, as after a masked gather.
  Term onlyTermOf(Term body) {
    constexpr size_t mostOwnersTried = 2;
    constexpr int64_t mostMembersListed = 256;
    auto at = [&](Term term, Term value) { return Substitution(member, value)(term); };
    Term condition = contributes(body);
    if (isShared(condition))
      return nullptr;
    Terms owners = likelyOwners(condition);
    for (Term owner : Index(owners).take_front(mostOwnersTried))
      if (solver.proves(Claim::that(isEqual(member, owner), condition)))
        return choice(isInside(owner, sizeOf(member)), at(body, owner), identity);
    OpenVariables other(pool, sizeOf(member));
    if (sizeOf(member) > mostMembersListed ||
        !solver.proves(Claim::that(isEqual(member, other.index()[0]),
                                   both(condition, at(condition, other.index()[0])))))
      return nullptr;
    Term total = identity;
    for (int64_t number = sizeOf(member); number-- > 0;)
      total = choice(at(condition, pool.constant(number)), at(body, pool.constant(number)), total);
    return total;
  }

  TermPool &pool;
  Fold fold;
  DType dtype;
  Term member;
  Relate relate;
  Solver &solver;
  Term identity;
  llvm::DenseMap<Term, Term> done;
  llvm::DenseMap<Term, Term> conditions;
};

} // namespace

Term foldAcross(Fold fold, DType dtype, Term member, Term body, Relate relate, Solver &solver) {
  if (dtype == DType::Bool)
    fold = fold == Fold::Sum || fold == Fold::Max ? Fold::Max : Fold::Min;
  return member->is(TermKind::Variable) ? Completion(fold, dtype, member, relate, solver).of(body)
                                        : body;
}

} // namespace shardcheck::proving
