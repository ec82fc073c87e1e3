#pragma once

#include "shardcheck/ir/mesh.h"
#include "shardcheck/ir/tf_op.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace shardcheck::passes {

/// A partitioned call of the function that each device of a mesh runs.
struct MeshCall {
  TfOp op;
  Mesh mesh;
  mlir::func::FuncOp callee;

  bool isOnTpu() const { return mesh.deviceType() == "TPU"; }
};

/// The calls under `root` that name a mesh, in `_mesh` or else in `config`, which may also hold
/// other text. Fails, at the call, if `_mesh` cannot be read, the two differ, or the function does
/// not fit.
mlir::FailureOr<llvm::SmallVector<MeshCall>> findMeshCalls(mlir::Operation *root,
                                                           mlir::SymbolTable &symbols);

/// Builds a `tf.StatefulPartitionedCall` of a function, with an empty `config`.
TfOp createCall(mlir::OpBuilder &builder, mlir::Location loc, mlir::func::FuncOp callee,
                mlir::ValueRange operands);

/// Whether the module asks for one function that drives all local devices.
bool isInMultiDeviceMode(mlir::ModuleOp module);

/// On an argument: the device that holds it.
inline constexpr llvm::StringLiteral argumentDeviceAttr = "tf.device";
/// On the call of a TPU mesh: its function is run op by op, and not by XLA.
inline constexpr llvm::StringLiteral skipCompilationAttr = "_skip_xla_compilation";

} // namespace shardcheck::passes
