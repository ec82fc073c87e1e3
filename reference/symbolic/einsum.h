#pragma once

#include "reference/symbolic/formula.h"

namespace shardcheck::symbolic {

/// As `kernels::einsum`.
SymbolicTensor einsum(FormulaCall &call, llvm::StringRef equation,
                      llvm::ArrayRef<SymbolicTensor> operands);

} // namespace shardcheck::symbolic
