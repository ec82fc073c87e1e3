#include "conformance/prove/solver.h"

#include "conformance/prove/encoding.h"
#include "reference/symbolic/integers.h"

namespace shardcheck::proving {
namespace {

/// In Z3's own measure of work, of which it does a few million a second.
constexpr unsigned workOfOneQuestion = 2'000'000;
constexpr int64_t stepsToStartAQuestion = 10'000;

int64_t workDoneIn(const z3::solver &solver) {
  z3::stats statistics = solver.statistics();
  for (unsigned row = 0; row < statistics.size(); ++row)
    if (statistics.key(row) == "rlimit count")
      return statistics.is_uint(row) ? statistics.uint_value(row)
                                     : std::llround(statistics.double_value(row));
  return 0;
}

/// For small tensors whose indices go through tables, which the solver finds hard.
bool isEvidentAtEachIndex(const Claim &claim) {
  constexpr int64_t mostPoints = 1 << 14;
  TermPool &pool = *claim.given->pool;
  llvm::SmallSetVector<Term, 4> variables;
  Integer points = pool.numDevices();
  for (Term term : {claim.given, claim.actual, claim.expected})
    for (Term variable : freeVariablesOf(term))
      if (variables.insert(variable) && points <= mostPoints)
        points *= sizeOf(variable);
  if (!variables.empty() && points > mostPoints)
    return false;
  Shape sizes(llvm::map_range(variables, sizeOf));
  Shape index(sizes.size(), 0);
  do {
    Substitution there(variables.getArrayRef(),
                       llvm::map_to_vector(index, [&](int64_t at) { return pool.constant(at); }));
    Terms terms = there({claim.given, claim.actual, claim.expected});
    for (int64_t device = 0; device < pool.numDevices(); ++device)
      if (!Claim{onDevice(terms[0], device), onDevice(terms[1], device), onDevice(terms[2], device)}
               .isEvident())
        return false;
  } while (advance(index, sizes));
  return true;
}

Counterexample readCounterexample(const Claim &claim, const z3::model &model, Encoding &encoding) {
  TermPool &pool = *claim.given->pool;
  auto numberOf = [&](Term term) {
    z3::expr number = model.eval(encoding.value(term), /*model_completion=*/true);
    int64_t value = 0;
    uint64_t bits = 0;
    return number.is_numeral_i64(value) || !number.is_numeral_u64(bits)
               ? value
               : static_cast<int64_t>(bits);
  };
  Counterexample found{claim};
  llvm::SmallVector<std::pair<Term, int64_t>> entries;
  for (Term term : Terms(llvm::make_first_range(encoding.encoded())))
    if (term->is(TermKind::Table))
      entries.emplace_back(term, numberOf(term));
    else if (term->is(TermKind::Variable))
      found.variables.set(term, pool.constant(numberOf(term)));
    else if (term->isInteger && term->symbol && term->symbol->role == Symbol::Role::Argument)
      found.inputs.push_back(
          {term->symbol, Shape(llvm::map_range(term->operands, numberOf)), numberOf(term)});
  auto differs = [&](const auto &entry) {
    return entry.first->table[found.device] != entry.second;
  };
  while (found.device + 1 < pool.numDevices() && llvm::any_of(entries, differs))
    ++found.device;
  return found;
}

} // namespace

Claim Claim::that(Term condition, Term given) {
  return {given, condition, condition->pool->constant(1)};
}

bool Claim::isEvident() const {
  return actual == expected || given->isConstant(0) ||
         assuming(actual, given) == assuming(expected, given);
}

struct Solver::Z3 {
  z3::context context;
  int64_t work = 0;
};

Solver::Solver(TermPool &pool) : pool(pool) {}
Solver::~Solver() = default;

void Solver::assume(Term condition, ShapeRef shape) {
  visitParts(condition, [&](Term part) {
    if (part->is(TermKind::Read) && part->readsData)
      assumptions[part->symbol].push_back({part, condition, Shape(shape)});
    return !part->binds();
  });
}

Terms Solver::instancesFor(const Claim &claim) {
  llvm::SmallSetVector<Term, 4> instances;
  auto instantiate = [&](Term part) {
    if (auto found = assumptions.find(part->symbol); found != assumptions.end())
      for (const Assumption &assumption : found->second) {
        Terms axes = pool.axes(assumption.shape);
        Aligner aligner(axes);
        aligner.compare(assumption.read, part);
        Terms index = aligner.solve();
        instances.insert(either(negation(isInside(pool, index, assumption.shape)),
                                Substitution(axes, index)(assumption.condition)));
      }
    return part->readsData;
  };
  if (!assumptions.empty())
    for (Term term : {claim.given, claim.actual, claim.expected})
      visitParts(term, instantiate);
  return Terms(instances.getArrayRef());
}

bool Solver::ask(const Claim &claim, std::optional<Counterexample> *counterexample) {
  Terms instances = instancesFor(claim);
  if (claim.expected->isConstant(1) && claim.actual->low >= 0 && claim.actual->high <= 1 &&
      llvm::is_contained(instances, either(negation(claim.given), claim.actual)))
    return true;
  pool.spend(stepsToStartAQuestion);
  try {
    if (!z3)
      z3 = std::make_unique<Z3>();
    z3::solver solver(z3->context, z3::solver::simple());
    solver.set("rlimit", workOfOneQuestion);
    // The newer procedure for arithmetic can run for minutes without counting any work.
    solver.set("arith.solver", 2U);
    Encoding encoding(z3->context);
    instances.push_back(claim.given);
    for (Term condition : instances)
      solver.add(encoding.truth(condition));
    solver.add(!encoding.equality(claim.actual, claim.expected));
    solver.add(encoding.background());
    z3::check_result answer = solver.check();
    if (answer == z3::sat && counterexample)
      *counterexample = readCounterexample(claim, solver.get_model(), encoding);
    int64_t before = std::exchange(z3->work, workDoneIn(solver));
    pool.spend(std::max<int64_t>(z3->work - before, 0));
    return answer == z3::unsat || (answer == z3::unknown && isEvidentAtEachIndex(claim));
  } catch (const z3::exception &failure) {
    throw Unsupported(std::string("the solver failed: ") + failure.msg());
  }
}

bool Solver::proves(const Claim &claim) {
  if (claim.isEvident())
    return true;
  std::tuple key(claim.given, claim.actual, claim.expected);
  if (auto known = answers.find(key); known != answers.end())
    return known->second;
  bool answer = ask(claim, nullptr);
  return answers[key] = answer;
}

std::optional<Counterexample> Solver::refute(const Claim &claim) {
  std::optional<Counterexample> counterexample;
  ask(claim, &counterexample);
  return counterexample;
}

} // namespace shardcheck::proving
