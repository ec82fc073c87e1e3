#pragma once

#include "reference/symbolic/term.h"

// Arithmetic on elements of any dtype: integers wrap, floats are real numbers, and on bools a sum
// is "or" and a product is "and".
namespace shardcheck::symbolic {

/// A number of a dtype, which must hold it. A string or a list can only be 0, which is empty.
Term numberOf(TermPool &pool, DType dtype, double value);
/// What changes nothing when it is folded in.
Term identityOf(TermPool &pool, Fold fold, DType dtype);

Term add(DType dtype, Term a, Term b);
Term subtract(DType dtype, Term a, Term b);
Term multiply(DType dtype, Term a, Term b);
Term negate(DType dtype, Term a);
/// Of floats only.
Term divide(Term a, Term b);
Term combine(Fold fold, DType dtype, Term a, Term b);
Term apply(const Function *function, Index operands);

/// Opaque functions that several ops have in common. All but `conjugate` are of reals.
Term exponential(Term a);
Term logarithm(Term a);
Term conjugate(Term a);
Term isFinite(Term a);
/// The integer -1, 0 or 1. Null unless both reals are numbers, or choices among a few.
Term signOfDifference(Term a, Term b);

/// A cast that keeps the value, or wraps an integer. Null for any other, such as from a float to an
/// integer, on which dialects differ.
Term converted(Term a, DType from, DType to);

using ElementAt = llvm::function_ref<Term(Index)>;
/// Combines the body's values at all indices of a shape.
Term foldOver(TermPool &pool, Fold fold, DType dtype, ShapeRef shape, ElementAt body);
/// The same over open variables. A fold of the same kind in the body stays as it is.
Term foldOver(Fold fold, DType dtype, Index variables, Term body);
/// The tuple that wins a contest among those of `body`, which applies that contest to each.
Term winnerOf(TermPool &pool, const Function *contest, ShapeRef shape, ElementAt body);
/// A fold of the same kind as another, over open variables.
Term foldLike(Term fold, Index variables, Term body);
bool foldAlike(Term a, Term b);
/// What changes nothing in a fold, and whether a term that comes twice does not either.
Term identityIn(Term fold);
inline bool isIdempotent(Fold fold) { return fold != Fold::Sum && fold != Fold::Product; }
/// All of the body's values, as one operand of a function.
Term arrayOf(TermPool &pool, ShapeRef shape, ElementAt body);
/// The row-major position of the first of the body's largest values, which are real.
Term firstLargestOf(TermPool &pool, ShapeRef shape, ElementAt body);

} // namespace shardcheck::symbolic
