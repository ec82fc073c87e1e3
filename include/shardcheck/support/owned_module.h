#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace shardcheck {

using OwnedModule = mlir::OwningOpRef<mlir::ModuleOp>;

} // namespace shardcheck
