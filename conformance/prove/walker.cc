#include "conformance/prove/walker.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace shardcheck::proving {
namespace {

void requireDeclaredType(const SymbolicTensor &value, mlir::Type type) {
  auto ranked = mlir::dyn_cast<mlir::RankedTensorType>(type);
  auto fits = [](int64_t declared, int64_t size) { return declared < 0 || declared == size; };
  if (dtypeOf(type) != value.dtype || (ranked && value.dtype <= DType::String &&
                                       !std::ranges::equal(ranked.getShape(), value.shape, fits)))
    fault("it gives {0}, but is declared {1}", typeText(value.dtype, value.shape), type);
}

/// A shard tests each component of an index, and folds the answers. The first program takes no such
/// step, but the solver can follow it one component at a time.
Term speltOutIfShort(Term condition) {
  constexpr Integer mostTerms = 8;
  if (!condition->is(TermKind::Fold) || condition->dtype != DType::Bool ||
      numTermsOf(condition) > mostTerms)
    return condition;
  TermPool &pool = *condition->pool;
  Index variables = condition->operands.drop_front();
  Term total = identityIn(condition);
  forEachIndex(Shape(llvm::map_range(variables, sizeOf)), [&](ShapeRef index) {
    Terms values(llvm::map_range(index, [&](int64_t at) { return pool.constant(at); }));
    total = combine(condition->fold(), DType::Bool, total,
                    Substitution(variables, values)(condition->operands.front()));
  });
  return total;
}

} // namespace

Walker::Walker(ProofState &state, const Program &program, Side side)
    : state(state), pool(state.pool), program(program), side(side), path(pool.constant(1)) {
  if (!program.signature().meshes.empty())
    mesh = program.signature().meshes.front();
}

SymbolicTensor Walker::newVariable(Fact value) {
  variables.push_back(std::move(value));
  return {DType::Resource, {}, pool.constant(std::ssize(variables) - 1)};
}

Fact &Walker::variableOf(const SymbolicTensor &handle) {
  require(handle.dtype == DType::Resource, "expected the handle of a variable");
  Term number = handle.element;
  if (!number->is(TermKind::Constant) || number->number < 0 || number->number >= variables.size())
    throw Unsupported("which variable it means depends on the inputs");
  return variables[static_cast<size_t>(number->number)];
}

Term Walker::relate(Term term, ShapeRef shape) {
  if (side == Side::Second)
    state.catalog.setLocalOp(op);
  llvm::SmallDenseMap<Term, Term, 8> done;
  auto fromBelow = [&](auto &self, Term part) -> Term {
    if (part->computations == 0)
      return part;
    if (Term known = done.lookup(part))
      return known;
    Terms operands(llvm::map_range(part->operands, [&](Term inner) { return self(self, inner); }));
    if (side == Side::Second && part->is(TermKind::Choice))
      operands.front() = speltOutIfShort(operands.front());
    Term made = rebuilt(part, operands);
    // What depends on a bound variable belongs to the step that binds it.
    if ((made->is(TermKind::Apply) || made->is(TermKind::Fold)) &&
        (made->variables & boundVariables) == 0) {
      Term symbol = side == Side::First ? state.catalog.define(made, shape, op)
                                        : state.catalog.find(made, shape, pool.constant(1));
      made = symbol ? symbol : made;
    }
    return done[part] = made;
  };
  return fromBelow(fromBelow, term);
}

void Walker::failsUnless(ShapeRef shape, Term condition, llvm::ArrayRef<Fact> sources) {
  if (llvm::is_contained(shape, 0))
    return;
  condition = relate(condition, shape);
  if (side == Side::First) {
    Term guarded = either(negation(path), condition);
    // Otherwise there would be no input left, and anything could be proved.
    if (!guarded->readsData && !state.solver.proves(Claim::that(condition, path)))
      throw Stuck{op, "the first program fails here, whatever its inputs"};
    state.solver.assume(guarded, shape);
  } else if (!state.solver.proves(Claim::that(condition, path))) {
    // An operand that is already in doubt is the likelier cause.
    for (const Fact &source : sources)
      if (source.doubt && condition->computations > 0)
        throw Stuck{op, "", source.doubt};
    throw Stuck{op,
                condition->is(TermKind::Apply)
                    ? "the first program does not run it on these operands, and it may fail on them"
                    : "it may fail on inputs that the first program takes",
                nullptr, Claim::that(condition, path)};
  }
}

Facts Walker::factsOf(const SymbolicTensors &results, llvm::ArrayRef<Fact> sources,
                      bool completes) {
  constexpr uint32_t mostUnrelatedSteps = 16;
  const Fact *doubted = nullptr;
  for (const Fact &source : sources)
    if (source.doubt && (!doubted || source.doubt->isFinal > doubted->doubt->isFinal))
      doubted = &source;
  Facts facts;
  for (const SymbolicTensor &result : results) {
    const Fact *same = llvm::find_if(sources, [&](const Fact &source) {
      return source.tensor.element == result.element && source.tensor.shape == result.shape;
    });
    if (same != sources.end()) {
      facts.push_back({result, same->origin ? same->origin : op, same->doubt});
      continue;
    }
    Fact &fact = facts.emplace_back(result, op);
    uint32_t unrelated = result.element->computations;
    if (side == Side::First || (unrelated == 0 && !(doubted && doubted->doubt->isFinal)))
      continue;
    Doubt doubt = doubted ? *doubted->doubt : Doubt{op, result};
    if (doubted && !doubt.user && !doubt.isFinal) {
      if (completes)
        doubt = {op, result};
      else if (unrelated > doubted->tensor.element->computations)
        doubt.user = op;
    }
    if (unrelated > mostUnrelatedSteps) {
      doubt.isFinal = true;
      fact.tensor.element = pool.unknown(result.dtype, pool.axes(result.shape));
    }
    fact.doubt = std::make_shared<Doubt>(std::move(doubt));
  }
  return facts;
}

void Walker::runStep(const Step &step, Frame &frame, Facts &values) {
  if (!step.semantics)
    throw Unsupported("shardcheck does not know this op" + program.dialect().whyUnsupported(op));
  if (step.replicas > 0 || (!step.mesh.isEmpty() && !mesh.isEmpty() && step.mesh != mesh))
    throw Unsupported("there is no lemma for an op that runs on other devices than the rest");
  switch (step.action()) {
  case Action::Kernel:
  case Action::Constant:
    values = runKernel(step, values);
    return;
  case Action::Collective:
    values = runCollective(step, values);
    return;
  case Action::Call:
    require(step.bodies.size() == 1, "the call names no function");
    return runBody(*step.bodies.front(), &frame, values);
  case Action::If:
  case Action::Case:
    return runBranches(step, frame, values);
  case Action::While:
    require(step.bodies.size() == 2, "the loop lacks its condition or its body");
    return runLoop(step, frame, values);
  default:
    throw Unsupported("there is no lemma for this op");
  }
}

void Walker::runBody(const Body &body, Frame *outer, Facts &values) {
  llvm::SaveAndRestore caller(op);
  llvm::SaveAndRestore depth(callDepth, callDepth + 1);
  if (callDepth > program.limits().callDepth.value)
    throw LimitExceeded(program.limits().callDepth, llvm::itostr(callDepth));
  if (body.graph && body.effects.any())
    throw Unsupported("there is no lemma for ops with effects that may run in any order");
  require(values.size() == body.arguments.size(), "passes {0} values to a body that takes {1}",
          values.size(), body.arguments.size());
  Frame own(body.frameSize.value_or(0));
  Frame &frame = body.frameSize ? own : *outer;
  for (auto [slot, value] : llvm::zip(body.arguments, values))
    frame[slot] = std::move(value);
  auto take = [&](llvm::ArrayRef<Slot> slots) {
    values = llvm::map_to_vector<3>(slots, [&](Slot slot) { return frame[slot]; });
    require(llvm::all_of(values, [](const Fact &fact) { return fact.tensor.element; }),
            "it uses a value that is not there");
  };

  for (const Step &step : body.steps) {
    op = step.op;
    try {
      pool.spend(1);
      take(step.operands);
      runStep(step, frame, values);
      require(values.size() == step.numResults, "it gives {0} results, but declares {1}",
              values.size(), step.numResults);
      for (auto [position, result] : llvm::enumerate(values)) {
        requireDeclaredType(result.tensor, step.op->getResult(position).getType());
        frame[step.firstResult + position] = std::move(result);
      }
    } catch (const Fault &fault) {
      throw Stuck{step.op, fault.what()};
    }
  }
  take(body.yields);
}

void Walker::run(Facts &values) { runBody(*program.steps().entry, nullptr, values); }

} // namespace shardcheck::proving
