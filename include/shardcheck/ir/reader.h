#pragma once

#include "shardcheck/support/owned_module.h"

#include "llvm/Support/Error.h"

namespace shardcheck {

/// Reads and verifies a file, or standard input for `-`: either TensorFlow spelling, a raw dump,
/// or bytecode. The error gives the cause and its place.
llvm::Expected<OwnedModule> readModule(llvm::StringRef path, mlir::MLIRContext &context);

/// The same for text in memory; `name` stands for the path.
llvm::Expected<OwnedModule> parseModule(llvm::StringRef text, llvm::StringRef name,
                                        mlir::MLIRContext &context);

/// Text that `parseModule` reads back, with or without locations.
std::string printModule(mlir::ModuleOp module, bool withLocations = false);

} // namespace shardcheck
