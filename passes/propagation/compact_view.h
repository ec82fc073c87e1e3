#pragma once

#include "passes/propagation/layout_graph.h"

namespace shardcheck::passes {

/// Writes a module with one op a line, and each value with the layout that it has so far. Pins,
/// `device` and attributes that start with `_` are left out.
void printCompactView(llvm::raw_ostream &out, mlir::ModuleOp module, const LayoutGraph &graph);

} // namespace shardcheck::passes
