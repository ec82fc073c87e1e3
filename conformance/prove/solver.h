#pragma once

#include "conformance/prove/alignment.h"

#include <map>

namespace shardcheck::proving {

/// That two terms are equal wherever a condition holds: for all inputs, on each device, and for all
/// values of their variables.
struct Claim {
  Term given;
  Term actual;
  Term expected;

  /// That a condition holds wherever another does.
  static Claim that(Term condition, Term given);
  /// Whether it holds by the terms' spelling alone.
  bool isEvident() const;
};

/// Where a claim seems to fail. As the solver knows little of floats, it may be wrong.
struct Counterexample {
  Claim claim;
  int64_t device = 0;
  Substitution variables;
  struct Element {
    const Symbol *argument;
    Shape index;
    int64_t value;
  };
  /// Of the integer arguments.
  std::vector<Element> inputs;
};

/// Decides claims with Z3. Integers and conditions are exact, sums of floats are sums of reals, and
/// all else is uninterpreted, so what it proves holds. Its limits count steps, not time.
class Solver {
public:
  explicit Solver(TermPool &pool);
  ~Solver();

  /// From now on, the condition counts as true at each index of the shape.
  void assume(Term condition, ShapeRef shape);
  /// False too if it cannot tell.
  bool proves(const Claim &claim);
  std::optional<Counterexample> refute(const Claim &claim);

private:
  struct Assumption {
    /// One of the condition's reads, by which it is found.
    Term read;
    Term condition;
    Shape shape;
  };
  /// The assumptions, at the indices where the claim reads what they speak of.
  Terms instancesFor(const Claim &claim);
  bool ask(const Claim &claim, std::optional<Counterexample> *counterexample);

  TermPool &pool;
  llvm::DenseMap<const Symbol *, std::vector<Assumption>> assumptions;
  llvm::DenseMap<std::tuple<Term, Term, Term>, bool> answers;
  /// Made when it is first needed, since most proofs never ask.
  struct Z3;
  std::unique_ptr<Z3> z3;
};

} // namespace shardcheck::proving
