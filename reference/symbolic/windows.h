#pragma once

#include "reference/math/windows.h"
#include "reference/symbolic/formula.h"

// The formulas of pools and convolutions, and of their gradients.
namespace shardcheck::symbolic {

/// The axes along which each window is just the element at its own index.
Shape untouchedAxesOf(const kernels::Windows &windows);

/// The windows lie along all axes.
SymbolicTensor foldedWindows(FormulaCall &call, Fold fold, const SymbolicTensor &tensor,
                             const kernels::Windows &windows);
/// What each window's element of `source` adds up to, if it goes to each element of that window.
SymbolicTensor spreadOverWindows(FormulaCall &call, const SymbolicTensor &source,
                                 const kernels::Windows &windows);
/// What each window's element of `source` adds up to, if it goes to the first largest element of
/// that window in the operand. The windows lie along all axes.
SymbolicTensor spreadToMaxima(FormulaCall &call, const SymbolicTensor &operand,
                              const SymbolicTensor &source, const kernels::Windows &windows);
/// Of `[batch, spatial..., feature]` with `[spatial..., feature in a group, output feature]`.
SymbolicTensor convolved(FormulaCall &call, const SymbolicTensor &input,
                         const SymbolicTensor &filter, const kernels::Windows &windows,
                         int64_t groups);
/// The gradients of that, from the gradient of its result.
SymbolicTensor inputGradient(FormulaCall &call, const SymbolicTensor &filter,
                             const SymbolicTensor &gradient, const kernels::Windows &windows,
                             int64_t groups);
SymbolicTensor filterGradient(FormulaCall &call, const SymbolicTensor &input,
                              const SymbolicTensor &gradient, const kernels::Windows &windows,
                              int64_t groups);

} // namespace shardcheck::symbolic
