#pragma once

#include "shardcheck/ir/mesh.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace shardcheck::passes {

/// The mesh on which each value of a function lives. That is the mesh of the cluster whose op
/// computes it, which may not be the cluster that hands it on: a loop can carry values of several.
class ValueMeshes {
public:
  /// Fails on a bad mesh or ill-formed control flow.
  static mlir::FailureOr<ValueMeshes> of(mlir::func::FuncOp function);

  /// The empty mesh for a value that is everywhere, such as the device id.
  Mesh operator[](mlir::Value value) const { return meshes.lookup(value); }
  void set(mlir::Value value, Mesh mesh) { meshes[value] = mesh; }

  /// The mesh on which a use needs its value, given that of the user's cluster. The empty mesh if
  /// any will do.
  Mesh neededBy(mlir::OpOperand &use, Mesh cluster) const;

private:
  mlir::LogicalResult visit(mlir::Region &region, Mesh mesh);
  mlir::LogicalResult visitControlFlow(mlir::Operation *op, Mesh mesh);

  llvm::DenseMap<mlir::Value, Mesh> meshes;
};

} // namespace shardcheck::passes
