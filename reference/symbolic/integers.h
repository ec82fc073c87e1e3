#pragma once

#include "reference/symbolic/term.h"

// Integers and conditions. Nothing here wraps, unless it says so.
namespace shardcheck::symbolic {

Term plus(Term a, Term b);
Term plus(Term a, Integer b);
Term minus(Term a, Term b);
Term times(Term a, Integer factor);
/// Rounded down, and what that leaves. The divisor must be positive.
Term quotient(Term a, Integer divisor);
Term remainder(Term a, Integer divisor);
/// Rounded toward zero.
Term truncatedQuotient(Term a, Integer divisor);
Term larger(Term a, Term b);
Term smaller(Term a, Term b);
Term clamped(Term a, Integer low, Integer high);
/// Modulo the range of an integral dtype. For bool, whether it is not zero.
Term wrapped(Term a, DType dtype);

Term isNonNegative(Term a);
Term isZero(Term a);
inline Term isEqual(Term a, Term b) { return isZero(minus(a, b)); }
inline Term isAtMost(Term a, Term b) { return isNonNegative(minus(b, a)); }
inline Term isLess(Term a, Term b) { return isNonNegative(plus(minus(b, a), -1)); }
inline Term isLess(Term a, Integer b) { return isLess(a, a->pool->constant(b)); }
/// Whether it lies in `[0, size)`, or each component of an index does.
Term isInside(Term a, Integer size);
Term isInside(TermPool &pool, Index index, ShapeRef shape);

Term negation(Term condition);
Term allOf(TermPool &pool, Index conditions);
inline Term both(Term a, Term b) { return allOf(*a->pool, {a, b}); }
inline Term either(Term a, Term b) { return negation(both(negation(a), negation(b))); }
/// Between two integers, or between two terms that are none.
Term choice(Term condition, Term yes, Term no);

/// The row-major position of an index, and back.
Term positionOf(TermPool &pool, Index index, ShapeRef shape);
Terms indexAt(Term position, ShapeRef shape);

} // namespace shardcheck::symbolic
