#pragma once

#include "ir/hlo/instruction.h"

namespace shardcheck::hlo::syntax {

/// Reads what follows a computation's name into a function that has no body yet, and gives the
/// function its type.
void readComputation(ModuleState &module, mlir::func::FuncOp function);

} // namespace shardcheck::hlo::syntax
