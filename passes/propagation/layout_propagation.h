#pragma once

#include "passes/declarations.h"
#include "passes/propagation/solver.h"

namespace shardcheck::passes {

/// Sees every value with its final layout, and the requests for it, before the pins are written.
using LayoutInspector = llvm::function_ref<void(const LayoutGraph &, const LayoutSolver &)>;

/// What `-dtensor-layout-propagation-v2` does. A module without `@main` is left alone.
mlir::LogicalResult propagateLayouts(mlir::ModuleOp module,
                                     const DTensorLayoutPropagationV2Options &options,
                                     LayoutInspector inspect = nullptr);

} // namespace shardcheck::passes
