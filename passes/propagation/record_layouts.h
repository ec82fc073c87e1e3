#pragma once

#include "passes/propagation/solver.h"

namespace shardcheck::passes {

/// Writes a solved graph into the program: a pin after each value that lacks one, and relayouts
/// where branches, loops and calls hand a value on in another layout. With a `solver`, each new pin
/// lists the requests for its value. Fails if a result is on no mesh.
mlir::LogicalResult recordLayouts(LayoutGraph &graph, mlir::SymbolTable &symbols,
                                  const LayoutSolver *solver);

} // namespace shardcheck::passes
