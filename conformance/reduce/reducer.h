#pragma once

#include "frontends/program_editor.h"
#include "reference/tensor/npz.h"
#include "shardcheck/support/owned_module.h"

namespace shardcheck {

/// Shrinks a global program for as long as `stillFails` holds: to fewer ops, smaller shapes and
/// meshes, and simpler layouts. Every candidate verifies; whether it runs is for `stillFails` to
/// see. The original does not change. Stops early, with the best so far, on a `StopRequest`.
llvm::Expected<OwnedModule> reduceProgram(mlir::ModuleOp program, const ProgramEditor &editor,
                                          llvm::function_ref<bool(mlir::ModuleOp)> stillFails);

/// Turns as many elements into 0, or else into 1, as `stillFails` allows.
NamedTensors reduceInputs(NamedTensors inputs,
                          llvm::function_ref<bool(const NamedTensors &)> stillFails);

} // namespace shardcheck
