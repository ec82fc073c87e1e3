#pragma once

#include "passes/propagation/layout_graph.h"

namespace shardcheck::passes {

/// Replicates the values of a solved graph that nothing asked anything of, and lets the branches of
/// each conditional end in one layout. Fails if a result is on no mesh, or a layout does not fit
/// its value.
mlir::LogicalResult completeLayouts(LayoutGraph &graph);

/// Writes a complete graph into the program: a pin after each value that lacks one, and relayouts
/// where branches, loops and calls hand a value on in another layout.
void recordLayouts(LayoutGraph &graph, mlir::SymbolTable &symbols);

} // namespace shardcheck::passes
