#include "conformance/prove/matching.h"

#include "reference/symbolic/arithmetic.h"
#include "reference/symbolic/integers.h"

namespace shardcheck::proving {
namespace {

/// Null unless the order of its two operands makes no difference.
Term withOperandsSwapped(Term term) {
  using enum Function::Law;
  bool commutes = term->obeys(Add) || term->obeys(Multiply) || term->obeys(Max) || term->obeys(Min);
  return commutes && term->operands[0] != term->operands[1]
             ? apply(term->function, {term->operands[1], term->operands[0]})
             : nullptr;
}

Term areEqual(TermPool &pool, Index first, Index second) {
  Terms conditions;
  for (auto [a, b] : llvm::zip_equal(first, second))
    conditions.push_back(isEqual(a, b));
  return allOf(pool, conditions);
}

class Matcher {
public:
  Matcher(const KnownStep &step, Term computation, llvm::function_ref<bool(Match)> accept)
      : pool(*computation->pool), accept(accept), axes(pool.axes(step.shape)),
        pattern(step.computation), target(computation) {
    if (computation->is(TermKind::Fold)) {
      fold = computation;
      summed = Terms(pattern->operands.drop_front());
      pattern = pattern->operands.front();
      target = opened.emplace(computation).body;
      summedInTarget = opened->variables.index();
    }
  }

  bool tryEach(ShapeRef shape, llvm::function_ref<std::optional<Terms>()> likelyIndex) {
    constexpr unsigned mostRotations = 4;
    if (guess({}, 0))
      return true;
    // An axis of the same size is most likely whole.
    Terms whole = pool.axes(shape);
    for (auto [own, theirs] : llvm::zip(axes, whole))
      theirs = own == theirs ? own : nullptr;
    if (whole.size() == axes.size() && guess(whole, 0))
      return true;
    if (std::optional<Terms> likely = likelyIndex(); likely && guess(*likely, 0))
      return true;
    for (unsigned rotation = 1; rotation < mostRotations && wasAmbiguous; ++rotation)
      if (guess({}, rotation))
        return true;
    target = withOperandsSwapped(target);
    tried.clear();
    return target && guess({}, 0);
  }

private:
  Term patternAt(Index index, Index term) const {
    Substitution substitution(axes, index);
    for (auto [variable, value] : llvm::zip_equal(summed, term))
      substitution.set(variable, value);
    return substitution(pattern);
  }

  bool guess(Index fixed, unsigned rotation) {
    Aligner aligner(axes, summed, summedInTarget);
    for (auto [variable, value] : llvm::zip(axes, fixed))
      if (value && (pattern->variables & variable->variables) != 0)
        aligner.fix(variable, value);
    if (!fixed.empty() && summed.size() == summedInTarget.size())
      for (auto [own, theirs] : llvm::zip(summed, summedInTarget))
        if (own->high == theirs->high)
          aligner.fix(own, theirs);
    aligner.compare(pattern, target, rotation);
    Terms values = aligner.solve();
    wasAmbiguous |= aligner.wasAmbiguous();
    Index index = Index(values).take_front(axes.size());
    if ((variablesOf(values) & boundVariables) != 0 ||
        (variablesOf(index) & variablesOf(summedInTarget)) != 0 ||
        (llvm::is_contained(tried, values) && fixed.empty()))
      return false;
    tried.push_back(values);

    Term expected = patternAt(index, Index(values).drop_front(axes.size()));
    Match match{Terms(index)};
    // An axis of one element has no variable, but it may be split, so that some devices hold none.
    for (auto [axis, component, value] : llvm::zip(axes, match.index, fixed))
      if (value && axis->isConstant(0))
        component = value;
    if (fold)
      return claimSameTerms(Index(values).drop_front(axes.size()), expected, std::move(match));
    match.claims.push_back({pool.constant(1), target, expected});
    return accept(std::move(match));
  }

  /// Two folds are equal if each term of the pattern's is just one of the target's, and the others
  /// change nothing. `forth` says which it is, and its inverse shows that none is missed or
  /// repeated.
  bool claimSameTerms(Index forth, Term expected, Match match) {
    Shape sizes(llvm::map_range(summed, sizeOf));
    OpenVariables ofPattern(pool, sizes);
    Aligner inverse({}, summedInTarget, ofPattern.index());
    for (auto [component, variable] : llvm::zip(forth, ofPattern.index()))
      inverse.equate(component, variable);
    if ((variablesOf(summedInTarget) & ~variablesOf(forth) & target->variables) != 0)
      inverse.compare(target, patternAt(match.index, ofPattern.index()));
    Terms back = inverse.solve();

    Term isInRange = isInside(pool, forth, sizes);
    Term counts = both(
        isInRange, areEqual(pool, Substitution(ofPattern.index(), forth)(back), summedInTarget));
    Term identity = identityIn(fold);
    Term comesBack =
        both(isInside(pool, back, opened->sizes),
             areEqual(pool, Substitution(summedInTarget, back)(forth), ofPattern.index()));
    auto offer = [&](Term isTerm) {
      match.claims = {{isTerm, target, expected},
                      {negation(isTerm), target, identity},
                      Claim::that(comesBack, pool.constant(1))};
      return accept(match);
    };
    // In a maximum, a term may well come twice.
    return offer(counts) || (isIdempotent(fold->fold()) && isInRange != counts && offer(isInRange));
  }

  TermPool &pool;
  llvm::function_ref<bool(Match)> accept;
  Terms axes;
  Term pattern;
  Term target;
  Term fold = nullptr;
  std::optional<OpenFold> opened;
  Terms summed;
  Index summedInTarget;
  llvm::SmallVector<Terms, 2> tried;
  bool wasAmbiguous = false;
};

} // namespace

Integer numTermsOf(Term computation) {
  Integer count = 1;
  if (computation->is(TermKind::Fold))
    for (Term variable : computation->operands.drop_front())
      count = checkedProduct(count, sizeOf(variable));
  return count;
}

bool tryMatches(const KnownStep &step, Term computation, ShapeRef shape,
                llvm::function_ref<std::optional<Terms>()> likelyIndex,
                llvm::function_ref<bool(Match)> accept) {
  Term known = step.computation;
  return known->kind == computation->kind && known->function == computation->function &&
         known->number == computation->number && known->dtype == computation->dtype &&
         numTermsOf(known) <= numTermsOf(computation) &&
         Matcher(step, computation, accept).tryEach(shape, likelyIndex);
}

} // namespace shardcheck::proving
