#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/Error.h"

namespace shardcheck {

using OwnedModule = mlir::OwningOpRef<mlir::ModuleOp>;

/// Reads and verifies a file, or standard input for `-`: either TensorFlow spelling, a raw dump,
/// or bytecode. The error gives the cause and its place.
llvm::Expected<OwnedModule> readModule(llvm::StringRef path, mlir::MLIRContext &context);

/// The same for text in memory; `name` stands for the path.
llvm::Expected<OwnedModule> parseModule(llvm::StringRef text, llvm::StringRef name,
                                        mlir::MLIRContext &context);

/// Text that `parseModule` reads back, with or without locations.
std::string printModule(mlir::ModuleOp module, bool withLocations = false);

/// While it lives, keeps the context's errors as `PLACE: MESSAGE` lines instead of printing them.
class ErrorCollector {
public:
  explicit ErrorCollector(mlir::MLIRContext &context);
  const std::string &text() const { return lines; }

private:
  std::string lines;
  mlir::ScopedDiagnosticHandler handler;
};

} // namespace shardcheck
