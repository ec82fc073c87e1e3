#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace shardcheck::hlo {

/// What the attributes of a module's ops with that opcode have that plain ones lack: `strides and
/// negative padding`. Without an opcode, the opcodes that do more than compute element by element.
std::string traitsOf(mlir::ModuleOp module, llvm::StringRef opcode);

/// Whether a collective reduces in another way than by a sum of 32-bit numbers.
bool hasRareReduction(mlir::ModuleOp module);

} // namespace shardcheck::hlo
