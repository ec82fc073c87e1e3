#pragma once

#include "conformance/explain/explanation.h"
#include "passes/propagation/solver.h"

// What `explainDTensorProgram` puts together.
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

/// False for a null op.
bool isCollective(TfOp op);

/// For a collective that another compiler made. A reduction is put down to the op before it, and a
/// move to the op after it. An op that has left only its location, as a relayout does, comes first.
void guessCause(TfOp op, ExplainedCollective &collective);

/// TensorFlow's expansion leaves nothing of a relayout, and gives a move the location of its
/// operand. This finds each move's relayout in the stage before, and records it as the cause.
void recordRelayouts(mlir::ModuleOp expanded, mlir::ModuleOp propagated);

/// For each mesh of an expanded program.
std::vector<PeakMemory> peakMemoryOf(mlir::func::FuncOp main);

} // namespace shardcheck::explain
