#pragma once

#include "reference/math/indexed_blocks.h"
#include "reference/symbolic/formula.h"

namespace shardcheck::symbolic {

/// As `gatherBlocks` and `scatterBlocks`.
SymbolicTensor gatheredBlocks(const SymbolicTensor &operand, const SymbolicTensor &indices,
                              const kernels::BlockIndexing &indexing, ShapeRef sizes);
SymbolicTensor scatteredBlocks(FormulaCall &call, Fold fold, const SymbolicTensor &operand,
                               const SymbolicTensor &indices,
                               const kernels::BlockIndexing &indexing,
                               const SymbolicTensor &blocks);

} // namespace shardcheck::symbolic
