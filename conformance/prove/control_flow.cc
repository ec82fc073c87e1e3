// Branches, and the iterations of a loop.

#include "conformance/prove/walker.h"

#include "llvm/Support/SaveAndRestore.h"

namespace shardcheck::proving {
namespace {

Fact eitherFact(Term condition, const Fact &yes, const Fact &no) {
  if (!yes.tensor && !no.tensor)
    return no;
  if (!yes.tensor || !no.tensor || yes.tensor.dtype != no.tensor.dtype ||
      yes.tensor.shape != no.tensor.shape)
    throw Unsupported("its branches give values of different types");
  Fact fact = yes.doubt ? yes : no;
  fact.tensor.element = choice(condition, yes.tensor.element, no.tensor.element);
  return fact;
}

/// Otherwise some devices might wait in a collective that the others never reach.
void requireSameOnAllDevices(const Step &step, Term condition) {
  if (step.effects.waits && condition->readsDevice)
    throw Unsupported("devices may go different ways around a collective");
}

} // namespace

Term Walker::truthOf(const SymbolicTensor &condition) {
  if (condition.rank() > 0)
    return pool.constant(!condition.isEmpty());
  if (isIntegral(condition.dtype))
    return wrapped(condition.element, DType::Bool);
  return relate(apply(pool.opaqueFunction("is true", "truth", DType::Bool), condition.element), {});
}

void Walker::runBranches(const Step &step, Frame &frame, Facts &values) {
  auto count = std::ssize(step.bodies);
  require(!values.empty(), "there is nothing to choose a branch by");
  require(count > 0 && (step.action() == Action::Case || count == 2), "a branch is missing");
  const SymbolicTensor &selector = values.front().tensor;
  require(step.action() == Action::If || (isIntegral(selector.dtype) && selector.size() == 1),
          "the index of a branch must be one integer");
  Term index = step.action() == Action::If ? negation(truthOf(selector)) : selector.element;
  requireSameOnAllDevices(step, index);

  Facts before = variables;
  std::optional<Facts> merged;
  llvm::ArrayRef<Fact> operands = llvm::ArrayRef(values).drop_front();
  for (auto [number, body] : llvm::enumerate(step.bodies)) {
    Facts results(operands);
    if (step.semantics->has(Trait::SplitsOperands)) {
      require(body->arguments.size() <= operands.size(), "branch {0} lacks operands", number);
      results.truncate(body->arguments.size());
      operands = operands.drop_front(results.size());
    }
    Term isTaken = number + 1 < step.bodies.size() ? isEqual(index, pool.constant(number))
                                                   : negation(isInside(index, count - 1));
    if (isTaken->isConstant(0))
      continue;
    llvm::SaveAndRestore inside(path, both(path, isTaken));
    if (merged)
      variables = before;
    runBody(*body, &frame, results);
    require(results.size() == step.numResults, "branch {0} gives another number of results",
            number);
    results.append(variables);
    if (merged && merged->size() != results.size())
      throw Unsupported("its branches make different variables");
    for (size_t at = 0; merged && at < results.size(); ++at)
      results[at] = eitherFact(isTaken, results[at], (*merged)[at]);
    merged = std::move(results);
  }
  require(merged.has_value(), "no branch is taken");
  variables.assign(merged->begin() + step.numResults, merged->end());
  merged->truncate(step.numResults);
  std::shared_ptr<const Doubt> ofSelector = values.front().doubt;
  values = std::move(*merged);
  for (Fact &result : values)
    result.doubt = result.doubt ? result.doubt : ofSelector;
}

Term Walker::runCondition(const Step &step, Frame &frame, const Facts &values) {
  if (step.bodies[0]->effects.writes)
    throw Unsupported("there is no lemma for a loop whose condition writes variables");
  Facts results = values;
  runBody(*step.bodies[0], &frame, results);
  require(!results.empty(), "the loop's condition gives no value");
  auto isSame = [](const Fact &a, const Fact &b) {
    return a.tensor.element == b.tensor.element && a.tensor.shape == b.tensor.shape;
  };
  if (results.size() > 1 && !std::ranges::equal(llvm::drop_begin(results), values, isSame))
    throw Unsupported("there is no lemma for a loop whose condition changes its values");
  Term goesOn = truthOf(results.front().tensor);
  if (goesOn->computations > 0 && results.front().doubt)
    throw Stuck{op, "", results.front().doubt};
  return goesOn;
}

Term Walker::runIteration(const Step &step, Frame &frame, Facts &values) {
  llvm::SaveAndRestore looping(isInLoop, true);
  Term goesOn = runCondition(step, frame, values);
  requireSameOnAllDevices(step, goesOn);
  llvm::SaveAndRestore inside(path, both(path, goesOn));
  size_t count = values.size();
  runBody(*step.bodies[1], &frame, values);
  require(values.size() == count, "the loop's body gives another number of values than it takes");
  return goesOn;
}

void Walker::unroll(const Step &step, Frame &frame, Facts &values) {
  constexpr int mostIterations = 4096;
  for (int iteration = 0; iteration < mostIterations; ++iteration) {
    Term goesOn = runCondition(step, frame, values);
    if (goesOn->isConstant(0))
      return;
    if (!goesOn->isConstant(1))
      break;
    runBody(*step.bodies[1], &frame, values);
  }
  throw Unsupported("no loop of the first program starts from the same values");
}

} // namespace shardcheck::proving
