#include "conformance/prove/alignment.h"

#include "reference/symbolic/integers.h"

#include "llvm/Support/SaveAndRestore.h"

namespace shardcheck::proving {
namespace {

bool isAffine(Term term) {
  return term->is(TermKind::Variable) || term->dependsOnDeviceAlone() ||
         (!term->readsData && (term->is(TermKind::Sum) || term->is(TermKind::Quotient)) &&
          llvm::all_of(term->operands, isAffine));
}

Term affinePartOf(Term term) {
  LinearForm form(term);
  Term offset = form.offset();
  // Wrapping leaves multiples of its modulus in the offset.
  constexpr Integer leastModulus = Integer{1} << 32;
  if (llvm::any_of(form.multiples,
                   [](const auto &multiple) { return multiple.factor % leastModulus == 0; }))
    offset = wrapped(offset, DType::I32);
  llvm::erase_if(form.multiples, [](const auto &multiple) { return !isAffine(multiple.atom); });
  return form.withoutOffset().add(offset, 1).term();
}

/// A shard is told to skip the indices of other shards by putting a fixed one in their place. The
/// other branch has its offset.
Term withMasksTakenOff(Term term) {
  Term bare = term;
  for (auto [atom, factor] : LinearForm(term).multiples)
    if (atom->is(TermKind::Choice) && atom->operands[1]->readsData && !atom->operands[2]->readsData)
      bare = plus(bare, times(minus(atom->operands[1], atom), factor));
  return bare;
}

bool isValue(Term term) {
  return term->is(TermKind::Read) || term->is(TermKind::Apply) || term->binds();
}

bool haveSameHead(Term a, Term b) {
  return a->kind == b->kind && a->symbol == b->symbol && a->function == b->function &&
         (a->binds() ? a->number == b->number : a->operands.size() == b->operands.size());
}

/// The values that a term chooses among or computes with, and the comparisons that it asks.
struct Ingredients {
  explicit Ingredients(Term term) {
    visitParts(term, [&](Term part) {
      if (isValue(part))
        values.push_back(part);
      else if (part->is(TermKind::NonNegative) || part->is(TermKind::IsZero))
        comparisons.push_back(part);
      return !isValue(part);
    });
  }
  Terms values;
  Terms comparisons;
};

Integer divisorOf(Term atom) { return atom->is(TermKind::Quotient) ? atom->number : 1; }

/// A number whose quotient is this term.
Term dividendOf(Term term, Integer divisor) {
  for (auto [atom, factor] : LinearForm(term).multiples)
    if (factor == 1 && divisorOf(atom) == divisor)
      return plus(atom->operands.front(), times(minus(term, atom), divisor));
  return times(term, divisor);
}

} // namespace

Aligner::Aligner(Index free, Index summed, Index summedInTarget)
    : free(free), summed(summed), summedInTarget(summedInTarget),
      unsolved(variablesOf(free) | variablesOf(summed)) {}

void Aligner::fix(Term variable, Term value) {
  if ((variable->variables & unsolved) != 0)
    assign(variable, value);
}

void Aligner::assign(Term atom, Term value) {
  values[atom] = value;
  if (atom->is(TermKind::Quotient))
    return addEquation(atom->operands.front(), dividendOf(value, atom->number), Weight::Dividend);
  solved.set(atom, value);
  unsolved &= ~atom->variables;
}

void Aligner::compare(Term pattern, Term target, unsigned rotation) {
  turn = rotation;
  compareParts(pattern, target);
}

void Aligner::addEquation(Term pattern, Term target, Weight weight) {
  if (isAffine(pattern))
    equations.push_back({pattern, target, weight});
  else if (Term part = affinePartOf(withMasksTakenOff(pattern)); part->variables != 0)
    equations.push_back({part, affinePartOf(withMasksTakenOff(target)), weight});
}

void Aligner::compareParts(Term pattern, Term target) {
  if ((pattern->variables & unsolved) == 0 || !compared.insert({pattern, target}).second)
    return;
  if (isValue(pattern) && haveSameHead(pattern, target)) {
    for (size_t at = 0; at < (pattern->binds() ? 1 : pattern->operands.size()); ++at)
      compareParts(pattern->operands[at], target->operands[at]);
    return;
  }
  if (pattern->isInteger && target->isInteger)
    addEquation(pattern, target, ofIndices);
  if (!isAffine(pattern))
    compareMixtures(pattern, target);
}

void Aligner::compareMixtures(Term pattern, Term target) {
  Ingredients mine(pattern);
  Ingredients theirs(target);
  // The n-th of its kind goes with the n-th of the same kind in the target.
  auto partnerOf = [&](Index own, size_t position, Index others, auto areAlike) -> Term {
    auto isAlike = [&](Term other) { return areAlike(own[position], other); };
    Terms alike(llvm::make_filter_range(others, isAlike));
    isAmbiguous |= alike.size() > 1;
    size_t earlier = llvm::count_if(own.take_front(position), isAlike);
    // A halo that is one element thick says less of the indices than the shard beside it.
    if (llvm::count_if(own, isAlike) == 1)
      std::ranges::sort(alike, {}, [&](Term other) {
        return std::pair(-std::popcount(other->variables), llvm::find(others, other));
      });
    return alike.empty() ? nullptr : alike[(earlier + turn) % alike.size()];
  };
  for (auto [position, value] : llvm::enumerate(mine.values))
    if (Term partner = partnerOf(mine.values, position, theirs.values, haveSameHead)) {
      bool isSure = llvm::count_if(theirs.values, std::bind_front(haveSameHead, value)) == 1;
      llvm::SaveAndRestore weight(ofIndices, isSure ? ofIndices : Weight::OneOfSeveral);
      compareParts(value, partner);
    }
  auto onSameAxes = [](Term a, Term b) {
    return a->kind == b->kind && ((a->variables ^ b->variables) & axisVariables) == 0;
  };
  for (auto [position, comparison] : llvm::enumerate(mine.comparisons)) {
    Term partner = partnerOf(mine.comparisons, position, theirs.comparisons, onSameAxes);
    if (!partner)
      partner = partnerOf(mine.comparisons, position, theirs.comparisons, haveSameHead);
    if (partner)
      addEquation(comparison->operands.front(), partner->operands.front(), Weight::Condition);
  }
}

void Aligner::solveDigits(Multiples unknowns, Term total) {
  std::ranges::sort(unknowns, {}, [](const LinearForm::Multiple &digit) {
    return std::tuple(-magnitudeOf(digit.factor), -digit.factor, digit.atom->variables,
                      digit.atom->id);
  });
  for (auto [position, unknown] : llvm::enumerate(unknowns)) {
    LinearForm later(*total->pool, 0);
    for (auto [atom, factor] : llvm::drop_begin(unknowns, position + 1))
      later.add(atom, factor);
    auto [low, high] = later.bounds();
    Integer step = magnitudeOf(unknown.factor);
    Integer leftToLater = high - low >= step ? 0 : unknown.factor > 0 ? low : high;
    Term value = quotient(times(plus(total, -leftToLater), unknown.factor / step), step);
    assign(unknown.atom, value);
    total = minus(total, times(value, unknown.factor));
  }
}

bool Aligner::solveOne(Weight weight, int daring) {
  for (size_t number = 0; number < equations.size(); ++number) {
    auto [pattern, target, own] = equations[number];
    if (own > weight || (pattern->variables & unsolved) == 0)
      continue;
    LinearForm form(pattern);
    Multiples unknowns(llvm::make_filter_range(form.multiples, [&](const auto &multiple) {
      return (multiple.atom->variables & unsolved) != 0 && !values.contains(multiple.atom);
    }));
    // Of a number and its quotients, only the finest is solved for.
    auto isCoarser = [all = unknowns, this](const LinearForm::Multiple &multiple) {
      return llvm::any_of(all, [&](const auto &other) {
        return (other.atom->variables & multiple.atom->variables & unsolved) != 0 &&
               divisorOf(other.atom) < divisorOf(multiple.atom);
      });
    };
    if (unknowns.empty() || (daring < 1 && unknowns.size() > 1) ||
        (daring < 2 && llvm::any_of(unknowns, isCoarser)) ||
        llvm::any_of(unknowns, [](const auto &unknown) { return !isAffine(unknown.atom); }))
      continue;
    LinearForm rest = LinearForm(target).add(form.offset(), -1);
    for (auto [atom, factor] : form.multiples)
      if (Term value = values.lookup(atom); value || (atom->variables & unsolved) == 0)
        rest.add(value ? value : solved(atom), -factor);
    llvm::erase_if(unknowns, isCoarser);
    equations.erase(equations.begin() + number);

    // What the target sums over can stand only for what the pattern sums over.
    auto isFree = [&](const auto &unknown) {
      return (unknown.atom->variables & unsolved & variablesOf(free)) != 0;
    };
    Multiples ofFree(llvm::make_filter_range(unknowns, isFree));
    llvm::erase_if(unknowns, isFree);
    LinearForm inSum = ofFree.empty() ? rest : rest.withoutOffset();
    llvm::erase_if(inSum.multiples, [&](const auto &multiple) {
      return !ofFree.empty() &&
             (unknowns.empty() || (multiple.atom->variables & variablesOf(summedInTarget)) == 0);
    });
    solveDigits(unknowns, inSum.term());
    solveDigits(ofFree, rest.add(inSum, -1).term());
    return true;
  }
  return false;
}

Terms Aligner::solve() {
  auto advance = [&] {
    for (Weight weight : {Weight::Index, Weight::OneOfSeveral, Weight::Dividend, Weight::Condition})
      for (int daring : {0, 1, 2})
        if (solveOne(weight, daring))
          return true;
    return false;
  };
  while (unsolved != 0 && advance()) {
  }

  // Terms of a sum that nothing tells apart are paired in their order.
  VariableSet used = 0;
  Terms idle;
  for (Term variable : summed)
    if (Term value = values.lookup(variable))
      used |= value->variables;
    else
      idle.push_back(variable);
  if (!idle.empty()) {
    Terms spare(llvm::make_filter_range(
        summedInTarget, [&](Term variable) { return (variable->variables & used) == 0; }));
    Term position = positionOf(*idle.front()->pool, spare, Shape(llvm::map_range(spare, sizeOf)));
    for (auto [variable, value] :
         llvm::zip(idle, indexAt(position, Shape(llvm::map_range(idle, sizeOf)))))
      fix(variable, value);
  }
  return llvm::map_to_vector<6>(llvm::concat<Term>(free, summed), [&](Term variable) {
    return values.lookup_or(variable, variable->pool->constant(0));
  });
}

std::optional<Terms> indexInWhole(TermPool &pool, const Placement &placement, ShapeRef whole,
                                  ShapeRef buffer) {
  if (placement.isEmpty() || placement.mesh().numDevices() != pool.numDevices() ||
      whole.size() != buffer.size() ||
      (placement.isSplit() && placement.rank() != std::ssize(whole)))
    return std::nullopt;
  auto tiles = llvm::map_to_vector<0>(llvm::seq(pool.numDevices()), [&](int64_t device) {
    return placement.holdsTile(device) ? std::optional(placement.tileIndexOf(device))
                                       : std::nullopt;
  });
  pool.spend(pool.numDevices());
  Terms index = pool.axes(buffer);
  for (auto [axis, component] : llvm::enumerate(index)) {
    int64_t count = placement.numTiles(axis);
    if (buffer[axis] != llvm::divideCeilSigned(whole[axis], count) ||
        (placement.fit() != Placement::Fit::Padded && whole[axis] % count != 0))
      return std::nullopt;
    component = plus(component, pool.perDevice([&, axis = axis](int64_t device) {
      return !tiles[device] ? whole[axis] : count == 1 ? 0 : (*tiles[device])[axis] * buffer[axis];
    }));
  }
  return index;
}

Term holdsElement(TermPool &pool, const Placement &placement, Index index, ShapeRef whole) {
  return both(isInside(pool, index, whole),
              pool.perDevice([&](int64_t device) { return placement.holdsTile(device); }));
}

} // namespace shardcheck::proving
