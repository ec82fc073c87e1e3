#pragma once

#include "reference/interpreter/interpreter.h"

// What another order of terms may give, but no random nudge does. A `key` decides the choices.
namespace shardcheck::edges {

/// Numbers that differ by little more than a wide nudge mostly become equal.
void equateNeighbours(Tensor &operand);

/// Makes some remainders exactly 0, at which a cast to bool or a complex root jumps. A remainder is
/// no larger than the error of `terms` that are nudged by `amplitude`.
void cancelRemainders(llvm::ArrayRef<Tensor> terms, double amplitude, uint64_t key, Tensor &result);

/// Which parts of a complex number that is not finite are NaN and which infinite.
void redrawInfiniteParts(uint64_t key, Tensor &result);

/// Near the dtype's largest number, a step may overflow though the result does not.
void overflowLargeResults(Tensor &result);

/// For each element of a sum or a product, the largest partial result that any order can reach.
/// The site's kernel must be a function of its operands alone.
Tensor partialResultBounds(const Site &site, llvm::ArrayRef<Tensor> operands);

/// Partial sums that are rounded to the result's dtype may cancel exactly.
void cancelNarrowSums(const Tensor &bounds, uint64_t key, Tensor &result);

/// What overflows `range` on the way may end as an infinity of either sign, as NaN or as 0.
void overflowOnTheWay(const Tensor &bounds, DType range, uint64_t key, Tensor &result);

/// Decomposes again, as if the columns that lie on their axes but for nudges of `amplitude` lay
/// exactly there.
void skipReflections(const Site &site, const Tensor &matrices, double amplitude,
                     llvm::MutableArrayRef<Tensor> results);

} // namespace shardcheck::edges
