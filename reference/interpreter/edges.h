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

/// Near the dtype's largest number, a partial sum may overflow though the whole does not.
void overflowPartialSums(Tensor &result);

/// A product that can overflow `range` on the way is 0, infinite or NaN, by when it meets a small
/// factor. The site's kernel multiplies the elements of its first operand.
void overflowPartialProducts(const Site &site, llvm::ArrayRef<Tensor> operands, DType range,
                             uint64_t key, Tensor &result);

/// Decomposes again, as if the columns that lie on their axes but for nudges of `amplitude` lay
/// exactly there.
void skipReflections(const Site &site, const Tensor &matrices, double amplitude,
                     llvm::MutableArrayRef<Tensor> results);

} // namespace shardcheck::edges
