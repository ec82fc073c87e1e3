// A loop of the second program is related to one of the first by induction: if each of its values
// starts as a part of one there, and the body keeps that so, then it ends so.

#include "conformance/prove/walker.h"
#include "frontends/front_end.h"

namespace shardcheck::proving {
namespace {

/// The position of the argument that a body gives as a result, if it only copies it.
std::optional<size_t> argumentBehind(const Body &body, size_t result, int depth = 0) {
  constexpr int deepestCall = 16;
  if (result >= body.yields.size() || depth > deepestCall)
    return std::nullopt;
  Slot slot = body.yields[result];
  for (const Step &step : llvm::reverse(body.steps)) {
    if (slot < step.firstResult || slot >= step.firstResult + step.numResults)
      continue;
    std::optional<size_t> operand;
    if (step.semantics && step.semantics->has(Trait::Identity))
      operand = slot - step.firstResult;
    else if (step.semantics && step.action() == Action::Call && step.bodies.size() == 1)
      operand = argumentBehind(*step.bodies.front(), slot - step.firstResult, depth + 1);
    if (!operand || *operand >= step.operands.size())
      return std::nullopt;
    slot = step.operands[*operand];
  }
  const Slot *found = llvm::find(body.arguments, slot);
  return found == body.arguments.end() ? std::nullopt
                                       : std::optional<size_t>(found - body.arguments.begin());
}

/// Numbers the devices, so that two have the same number if the terms are the same on both.
Term classesOf(TermPool &pool, Index terms) {
  Terms tables;
  for (Term term : terms)
    tables.append(tablesOf(term));
  std::map<Shape, int64_t> numbers;
  return tables.empty() ? pool.constant(0) : pool.perDevice([&](int64_t device) {
    Shape row(llvm::map_range(tables, [&](Term table) { return table->table[device]; }));
    return numbers.try_emplace(row, numbers.size()).first->second;
  });
}

void requireSameType(const SymbolicTensor &before, const SymbolicTensor &after) {
  if (!after || before.dtype != after.dtype || before.shape != after.shape)
    throw Unsupported("there is no lemma for a loop whose values change their types");
}

} // namespace

class Walker::Induction {
public:
  Induction(Walker &walker, const Step &step, Frame &frame, const Facts &operands)
      : walker(walker), pool(walker.pool), step(step), frame(frame), initial(operands),
        numOperands(operands.size()) {
    if (step.effects.writes)
      initial.append(walker.variables);
    for (auto [position, fact] : llvm::enumerate(initial))
      isFixed.push_back(position < numOperands
                            ? argumentBehind(*step.bodies[1], position) == position
                            : !fact.tensor);
  }

  /// Stands for the values of any one iteration by new symbols. Those of a manual region differ
  /// between classes of devices, which are refined until the body keeps them.
  Facts define() {
    auto classes = llvm::map_to_vector(initial, [&](const Fact &fact) {
      return fact.tensor ? classesOf(pool, fact.tensor.element) : nullptr;
    });
    while (true) {
      Facts current = symbolsFor(classes);
      Facts next = current;
      Term goesOn = iterate(next);
      if (goesOn->readsDevice)
        throw Unsupported("devices may leave the loop at different times");
      bool isStable = true;
      for (size_t at = 0; at < initial.size(); ++at)
        if (!isFixed[at]) {
          Term finer = classesOf(pool, {classes[at], next[at].tensor.element});
          isStable &= std::exchange(classes[at], finer) == finer;
        }
      if (!isStable)
        continue;
      Facts last = symbolsFor(classes);
      KnownLoop &loop = walker.state.loops.emplace_back(KnownLoop{{}, numOperands, goesOn});
      for (size_t at = 0; at < initial.size(); ++at)
        loop.values.push_back({initial[at].tensor, current[at].tensor, next[at].tensor,
                               last[at].tensor, placementAt(at)});
      return last;
    }
  }

  /// Absent if the loops do not start alike. The first `extra` operands have no counterpart.
  std::optional<Facts> relateTo(const KnownLoop &loop, size_t extra) {
    struct Pairing {
      size_t position;
      const KnownLoop::Value &known;
      Terms index;
    };
    std::vector<Pairing> pairings;
    for (size_t at = 0; at < initial.size(); ++at) {
      size_t theirs = at < numOperands ? at - extra : at - numOperands + loop.numOperands;
      if (isFixed[at])
        continue;
      if (theirs >= (at < numOperands ? loop.numOperands : loop.values.size()))
        return std::nullopt;
      std::optional<Terms> index = indexOfStart(at, loop.values[theirs]);
      if (!index)
        return std::nullopt;
      pairings.push_back({at, loop.values[theirs], *index});
    }
    auto partsOf = [&](SymbolicTensor KnownLoop::Value::*moment) {
      Facts facts = initial;
      for (const auto &[at, known, index] : pairings) {
        SymbolicTensor part = initial[at].tensor;
        part.element = choice(isInside(pool, index, known.initial.shape), (known.*moment).at(index),
                              pool.unknown(part.dtype, pool.axes(part.shape)));
        facts[at] = {part, step.op};
      }
      return facts;
    };

    Facts next = partsOf(&KnownLoop::Value::current);
    Claim sameCondition{pool.constant(1), iterate(next), loop.goesOn};
    if (!walker.state.solver.proves(sameCondition))
      throw Stuck{step.op, "it does not stop when the loop of the first program does", nullptr,
                  sameCondition};
    for (const auto &[at, known, index] : pairings)
      if (Claim kept = claimOfPart(next[at].tensor, known.next, index);
          !walker.state.solver.proves(kept))
        throw Stuck{next[at].origin, "", next[at].doubt, kept};
    return partsOf(&KnownLoop::Value::last);
  }

  /// The first doubt about a value that the loop starts from, and changes.
  std::shared_ptr<const Doubt> doubt() const {
    for (auto [fact, fixed] : llvm::zip(initial, isFixed))
      if (fact.doubt && !fixed)
        return fact.doubt;
    return nullptr;
  }

  /// Gives the variables their values, and leaves the others.
  void unpack(Facts &values) const {
    if (step.effects.writes)
      walker.variables.assign(values.begin() + numOperands, values.end());
    values.truncate(numOperands);
  }

  void restoreVariables() const {
    Facts values = initial;
    unpack(values);
  }

private:
  Placement placementAt(size_t position) const {
    return position < std::min<size_t>(numOperands, step.numResults)
               ? frontEndOf(walker.program).placementOf(step.op->getResult(position))
               : Placement();
  }

  Facts symbolsFor(Index classes) {
    Facts facts = initial;
    for (auto [fact, fixed, ofDevice] : llvm::zip(facts, isFixed, classes)) {
      if (fixed)
        continue;
      Terms index = pool.axes(fact.tensor.shape);
      if (ofDevice->readsDevice)
        index.push_back(ofDevice);
      fact.tensor.element =
          pool.read(pool.symbol(Symbol::Role::Result, "carried", fact.tensor.dtype), index);
    }
    return facts;
  }

  Term iterate(Facts &values) {
    unpack(values);
    Term goesOn = walker.runIteration(step, frame, values);
    if (step.effects.writes)
      values.append(walker.variables);
    for (auto [before, after] : llvm::zip_equal(initial, values))
      if (before.tensor)
        requireSameType(before.tensor, after.tensor);
      else if (after.tensor)
        throw Unsupported("there is no lemma for a variable that gets its first value in a loop");
    return goesOn;
  }

  Claim claimOfPart(const SymbolicTensor &part, const SymbolicTensor &whole, Index index) const {
    return {part.isEmpty() ? pool.constant(0) : isInside(pool, index, whole.shape), part.element,
            whole.at(index)};
  }

  /// Zeros are a part of zeros anywhere, so what either program says of a placement comes first.
  std::optional<Terms> indexOfStart(size_t position, const KnownLoop::Value &known) const {
    const SymbolicTensor &part = initial[position].tensor;
    const SymbolicTensor &whole = known.initial;
    if (!whole || whole.dtype != part.dtype || whole.rank() != part.rank())
      return std::nullopt;
    Aligner aligner(pool.axes(whole.shape));
    for (auto [own, theirs] : llvm::zip(pool.axes(part.shape), pool.axes(whole.shape)))
      if (own == theirs)
        aligner.fix(theirs, own);
    aligner.compare(whole.element, part.element);
    for (const std::optional<Terms> &index :
         {indexInWhole(pool, known.placement, whole.shape, part.shape),
          indexInWhole(pool, placementAt(position), whole.shape, part.shape),
          std::optional(aligner.solve())})
      if (index && walker.state.solver.proves(claimOfPart(part, whole, *index)))
        return index;
    return std::nullopt;
  }

  Walker &walker;
  TermPool &pool;
  const Step &step;
  Frame &frame;
  Facts initial;
  size_t numOperands;
  /// The body cannot change these, so they keep their terms.
  llvm::SmallVector<bool> isFixed;
};

void Walker::runLoop(const Step &step, Frame &frame, Facts &values) {
  Induction induction(*this, step, frame, values);
  if (side == Side::First) {
    values = induction.define();
    return induction.unpack(values);
  }
  std::optional<Stuck> firstFailure;
  // Programs mostly have their loops in the same order.
  llvm::SmallVector<KnownLoop *> loops;
  for (bool wasUsed : {false, true})
    for (KnownLoop &loop : state.loops)
      if (loop.isRelated == wasUsed)
        loops.push_back(&loop);
  for (KnownLoop *loop : loops) {
    llvm::SmallSetVector<size_t, 2> extras;
    extras.insert(0);
    extras.insert(values.size() - std::min(values.size(), loop->numOperands));
    for (size_t extra : extras)
      try {
        if (std::optional<Facts> last = induction.relateTo(*loop, extra)) {
          loop->isRelated = true;
          values = std::move(*last);
          return induction.unpack(values);
        }
      } catch (Stuck &failure) {
        firstFailure = firstFailure.value_or(std::move(failure));
      }
  }
  if (firstFailure)
    throw std::move(*firstFailure);
  if (std::shared_ptr<const Doubt> doubt = induction.doubt(); doubt && !loops.empty())
    throw Stuck{op, "", doubt};
  induction.restoreVariables();
  unroll(step, frame, values);
}

} // namespace shardcheck::proving
