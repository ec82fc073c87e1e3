#pragma once

#include "shardcheck/ir/mesh.h"

#include "mlir/IR/Builders.h"

namespace shardcheck::passes {

/// Builds the `tf.DTensorSend` of `value` to the mesh `target`.
mlir::Operation *createSend(mlir::OpBuilder &builder, mlir::Location loc, mlir::Value value,
                            llvm::StringRef key, Mesh target);

/// Builds the matching `tf.DTensorRecv`, for the mesh `target`.
mlir::Operation *createReceive(mlir::OpBuilder &builder, mlir::Location loc, mlir::Type type,
                               llvm::StringRef key, Mesh target);

} // namespace shardcheck::passes
