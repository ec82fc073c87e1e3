#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace shardcheck::passes {

/// Follows restored tensors to the variables that they are assigned to, through the ops that keep
/// their shape: identities, casts, relayouts, pins, cluster results, and sends with their receives.
class RestoredVariables {
public:
  /// `scope` holds the sends and receives to be followed.
  explicit RestoredVariables(mlir::Operation *scope) : scope(scope) {}

  struct Trail {
    /// The restored tensor and every copy of it.
    llvm::SmallVector<mlir::Value> copies;
    /// The handles of the variables that a copy is assigned to.
    llvm::SmallVector<mlir::Value, 1> variables;
  };
  Trail follow(mlir::Value restored);

private:
  /// The value that a use copies its operand to, or null.
  mlir::Value copyMadeBy(mlir::OpOperand &use);

  mlir::Operation *scope;
  /// By key; filled when the first send is met.
  llvm::DenseMap<mlir::Attribute, mlir::Value> receives;
};

} // namespace shardcheck::passes
