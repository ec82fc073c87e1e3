#pragma once

#include "reference/mesh/placement.h"
#include "reference/symbolic/linear_form.h"
#include "reference/symbolic/rewriting.h"

namespace shardcheck::proving {

using namespace symbolic;

/// Guesses the values of a pattern's variables at which it is a target term, by solving for the
/// indices at which both read the same tensors. A guess proves nothing: the caller checks it.
class Aligner {
public:
  /// The pattern is summed over `summed`, and the target over `summedInTarget`.
  Aligner(Index free, Index summed = {}, Index summedInTarget = {});

  void fix(Term variable, Term value);
  /// Where one tensor is read several times, each `rotation` pairs the reads in another way.
  void compare(Term pattern, Term target, unsigned rotation = 0);
  void equate(Term pattern, Term target) { equations.push_back({pattern, target, Weight::Index}); }
  /// The values of `free`, and then those of `summed`.
  Terms solve();

  /// Whether another rotation could give another guess.
  bool wasAmbiguous() const { return isAmbiguous; }

private:
  /// An equation is used only if those of a greater weight leave something open.
  enum class Weight : uint8_t { Index, OneOfSeveral, Dividend, Condition };
  struct Equation {
    Term pattern;
    Term target;
    Weight weight;
  };
  using Multiples = llvm::SmallVector<LinearForm::Multiple, 4>;

  void compareParts(Term pattern, Term target);
  void compareMixtures(Term pattern, Term target);
  void addEquation(Term pattern, Term target, Weight weight);
  /// 0 takes only one unknown, 1 also several that share no variable, and 2 anything.
  bool solveOne(Weight weight, int daring);
  void solveDigits(Multiples unknowns, Term total);
  void assign(Term atom, Term value);

  Terms free;
  Terms summed;
  Terms summedInTarget;
  VariableSet unsolved;
  unsigned turn = 0;
  Weight ofIndices = Weight::Index;
  bool isAmbiguous = false;
  llvm::SmallDenseSet<std::pair<Term, Term>, 16> compared;
  llvm::SmallVector<Equation, 12> equations;
  llvm::SmallDenseMap<Term, Term, 16> values;
  Substitution solved;
};

/// For each index into a device's buffer, the index into the whole tensor, which lies outside in
/// the padding. Absent unless the placement has such buffers on all devices of the pool.
std::optional<Terms> indexInWhole(TermPool &pool, const Placement &placement, ShapeRef whole,
                                  ShapeRef buffer);
/// Whether such an index is that of an element which the device holds.
Term holdsElement(TermPool &pool, const Placement &placement, Index index, ShapeRef whole);

} // namespace shardcheck::proving
