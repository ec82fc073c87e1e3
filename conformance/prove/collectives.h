#pragma once

#include "conformance/prove/partial_sums.h"
#include "reference/mesh/collective.h"
#include "reference/symbolic/symbolic_tensor.h"

namespace shardcheck::proving {

/// As `Relate`, for a term of a tensor of this shape.
using RelateIn = llvm::function_ref<Term(Term, ShapeRef)>;

/// What each device has after a collective among its `groups`. Faults as the interpreter does, and
/// throws `Unsupported` if the groups differ in size or the combiner is a computation of its own.
SymbolicTensors exchange(const Collective &collective, llvm::ArrayRef<SymbolicTensor> values,
                         RelateIn relate, Solver &solver);

} // namespace shardcheck::proving
