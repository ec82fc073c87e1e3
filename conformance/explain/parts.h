#pragma once

#include "conformance/explain/explanation.h"
#include "passes/propagation/solver.h"

// What `explainProgram` puts together.
namespace shardcheck::explain {

/// `8x4xf32`; for a variable's handle, the variable's.
std::string describeType(mlir::Type type);

/// The values of a solved graph, each with its reasons.
std::vector<ExplainedValue> valuesOf(const passes::LayoutGraph &graph,
                                     const passes::LayoutSolver &solver);

/// The values of an expanded program that record a layout.
std::vector<ExplainedValue> recordedValuesOf(mlir::func::FuncOp main);

/// The collectives of an expanded program that move data, costliest first.
std::vector<ExplainedCollective> collectivesOf(mlir::ModuleOp module);

std::vector<PeakMemory> peakMemoryOf(mlir::func::FuncOp main);

} // namespace shardcheck::explain
