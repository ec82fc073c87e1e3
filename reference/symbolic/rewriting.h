#pragma once

#include "reference/symbolic/term.h"

#include "llvm/ADT/DenseMap.h"

namespace shardcheck::symbolic {

/// The same kind of term on other operands, simplified.
Term rebuilt(Term term, Index operands);

/// Replaces parts of a term, from the top down. `replace` gives null for a term whose operands it
/// wants to see.
Term rewritten(Term term, llvm::function_ref<Term(Term)> replace);

/// Visits each distinct part of a term once, from the top down, and its operands if `visit` says
/// so.
void visitParts(Term term, llvm::function_ref<bool(Term)> visit);

/// Replaces free variables, all at once.
class Substitution {
public:
  Substitution() = default;
  Substitution(Index variables, Index values);

  /// A constant in the variable's place is passed over.
  void set(Term variable, Term value);
  Term operator()(Term term) const;
  Terms operator()(Index terms) const;

private:
  VariableSet changed = 0;
  llvm::SmallDenseMap<unsigned, Term, 8> values;
};

Term withTables(Term term, llvm::function_ref<Term(Term table)> replacementOf);
/// The term as it is on one device.
Term onDevice(Term term, int64_t device);
/// Its free variables, in the order in which they come up.
Terms freeVariablesOf(Term term);
/// The tables in a term, in the order in which they come up.
Terms tablesOf(Term term);
/// A term that is equal to this one wherever the condition holds, and that no longer asks for it.
Term assuming(Term term, Term condition);

/// The body of a fold, with open variables in the place of the bound ones.
struct OpenFold {
  explicit OpenFold(Term fold);

  Shape sizes;
  OpenVariables variables;
  Term body;
};

} // namespace shardcheck::symbolic
