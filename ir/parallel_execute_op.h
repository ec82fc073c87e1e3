#pragma once

#include "mlir/IR/OpDefinition.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace shardcheck::tf_device {

/// Regions that run at the same time. Its results are the values that they return, in their order.
class ParallelExecuteOp
    : public mlir::Op<ParallelExecuteOp, mlir::OpTrait::VariadicRegions,
                      mlir::OpTrait::VariadicResults, mlir::OpTrait::ZeroOperands,
                      mlir::OpTrait::HasRecursiveMemoryEffects> {
public:
  using Op::Op;
  static constexpr llvm::StringLiteral getOperationName() { return "tf_device.parallel_execute"; }
  static llvm::ArrayRef<llvm::StringRef> getAttributeNames() { return {}; }

  /// Gives each region an empty block.
  static ParallelExecuteOp create(mlir::OpBuilder &builder, mlir::Location loc, size_t numRegions,
                                  mlir::TypeRange resultTypes);
  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): MLIR finds it by this name.
  mlir::LogicalResult verify();
};

} // namespace shardcheck::tf_device

MLIR_DECLARE_EXPLICIT_TYPE_ID(shardcheck::tf_device::ParallelExecuteOp)
