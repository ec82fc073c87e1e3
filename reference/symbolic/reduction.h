#pragma once

#include "reference/math/matrix_product.h"
#include "reference/math/windows.h"
#include "reference/symbolic/formula.h"

// The formulas that combine elements, which both dialects share.
namespace shardcheck::symbolic {

/// Each element from those of the operands, which have one dtype and are broadcast as in NumPy.
SymbolicTensor mapped(FormulaCall &call, DType dtype, llvm::ArrayRef<SymbolicTensor> operands,
                      llvm::function_ref<Term(Index elements)> elementOf);
SymbolicTensor combined(FormulaCall &call, Fold fold, const SymbolicTensor &a,
                        const SymbolicTensor &b);
/// Throws `Unsupported` for a cast that `converted` does not cover.
SymbolicTensor convertedTo(FormulaCall &call, const SymbolicTensor &tensor, DType dtype);

/// Without the axes.
SymbolicTensor foldedAlong(FormulaCall &call, Fold fold, const SymbolicTensor &tensor,
                           ShapeRef axes);
/// The result has the batch axes, then the other axes of `a`, and then those of `b`.
SymbolicTensor contracted(FormulaCall &call, const SymbolicTensor &a, kernels::ContractedAxes ofA,
                          const SymbolicTensor &b, kernels::ContractedAxes ofB);

/// The element under a tap of a window, or `fill` in the padding. The windows lie along `axes`.
/// `index` has the window's number on those, and the tensor's own index on the others.
Term underWindow(const SymbolicTensor &tensor, const kernels::Windows &windows, ShapeRef axes,
                 Index index, Index tap, Term fill);
/// The windows lie along all axes.
SymbolicTensor foldedWindows(FormulaCall &call, Fold fold, const SymbolicTensor &tensor,
                             const kernels::Windows &windows);
/// What each window's element of `source` adds up to, if it goes to the first largest element of
/// that window in the operand. The windows lie along all axes.
SymbolicTensor spreadToMaxima(FormulaCall &call, const SymbolicTensor &operand,
                              const SymbolicTensor &source, const kernels::Windows &windows);
/// Of `[batch, spatial..., feature]` with `[spatial..., feature in a group, output feature]`.
SymbolicTensor convolved(FormulaCall &call, const SymbolicTensor &input,
                         const SymbolicTensor &filter, const kernels::Windows &windows,
                         int64_t groups);

} // namespace shardcheck::symbolic
