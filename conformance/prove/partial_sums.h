#pragma once

#include "conformance/prove/solver.h"

namespace shardcheck::proving {

/// Gives a term in which each function and fold that the first program knows is a symbol.
using Relate = llvm::function_ref<Term(Term)>;

/// The fold of a term over the members of a group, which is `body` at each value of `member`. It is
/// moved through linear functions until it completes a fold of the first program, or picks the one
/// member that has something to add.
Term foldAcross(Fold fold, DType dtype, Term member, Term body, Relate relate, Solver &solver);

} // namespace shardcheck::proving
