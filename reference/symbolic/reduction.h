#pragma once

#include "reference/math/matrix_product.h"
#include "reference/symbolic/formula.h"

// The formulas that combine elements, which both dialects share.
namespace shardcheck::symbolic {

/// Each element from those of the operands, which have one dtype and are broadcast as in NumPy.
SymbolicTensor mapped(FormulaCall &call, DType dtype, llvm::ArrayRef<SymbolicTensor> operands,
                      llvm::function_ref<Term(Index elements)> elementOf);
SymbolicTensor combined(FormulaCall &call, Fold fold, const SymbolicTensor &a,
                        const SymbolicTensor &b);
SymbolicTensor subtracted(FormulaCall &call, const SymbolicTensor &a, const SymbolicTensor &b);
/// Of floats only.
SymbolicTensor divided(FormulaCall &call, const SymbolicTensor &a, const SymbolicTensor &b);
/// A tensor that is not complex is its own conjugate.
SymbolicTensor conjugated(FormulaCall &call, const SymbolicTensor &tensor);
/// Throws `Unsupported` for a cast that `converted` does not cover.
SymbolicTensor convertedTo(FormulaCall &call, const SymbolicTensor &tensor, DType dtype);

/// Without the axes.
SymbolicTensor foldedAlong(FormulaCall &call, Fold fold, const SymbolicTensor &tensor,
                           ShapeRef axes);
/// The result has the batch axes, then the other axes of `a`, and then those of `b`.
SymbolicTensor contracted(FormulaCall &call, const SymbolicTensor &a, kernels::ContractedAxes ofA,
                          const SymbolicTensor &b, kernels::ContractedAxes ofB);

} // namespace shardcheck::symbolic
