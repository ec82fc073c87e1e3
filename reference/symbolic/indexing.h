#pragma once

#include "reference/math/indexing.h"
#include "reference/symbolic/formula.h"

// The formulas of `reference/math/indexing.h`: index tensors pick whole slices, and may fail.
namespace shardcheck::symbolic {

/// As `kernels::gather`.
SymbolicTensor gatheredSlices(FormulaCall &call, const SymbolicTensor &operand,
                              const SymbolicTensor &indices, int64_t axis, int64_t batchRank);
/// What the rows of `indices` point to. A row that is dropped gives zeros.
SymbolicTensor gatheredRows(FormulaCall &call, const SymbolicTensor &operand,
                            const SymbolicTensor &indices, kernels::BadIndex policy);
/// As `kernels::scatter`.
SymbolicTensor scatteredRows(FormulaCall &call, Fold fold, const SymbolicTensor &operand,
                             const SymbolicTensor &indices, const SymbolicTensor &updates,
                             kernels::BadIndex policy);
/// With a last axis of `depth` elements, which has `on` at each index and `off` elsewhere.
SymbolicTensor oneHot(const SymbolicTensor &indices, int64_t depth, const SymbolicTensor &on,
                      const SymbolicTensor &off);

} // namespace shardcheck::symbolic
