#include "ir/parallel_execute_op.h"

#include "shardcheck/ir/dialects.h"

#include "mlir/IR/Builders.h"

MLIR_DEFINE_EXPLICIT_TYPE_ID(shardcheck::tf_device::ParallelExecuteOp)

using namespace mlir;

namespace shardcheck::tf_device {

ParallelExecuteOp ParallelExecuteOp::create(OpBuilder &builder, Location loc, size_t numRegions,
                                            TypeRange resultTypes) {
  OperationState state(loc, getOperationName());
  state.addTypes(resultTypes);
  for (size_t region = 0; region < numRegions; ++region)
    state.addRegion()->emplaceBlock();
  return cast<ParallelExecuteOp>(builder.create(state));
}

LogicalResult ParallelExecuteOp::verify() {
  SmallVector<Type> returned;
  for (Region &region : getOperation()->getRegions()) {
    if (!region.hasOneBlock() || region.front().empty() || !isa<ReturnOp>(region.front().back()))
      return emitOpError("expects each region to be one block that ends with 'tf_device.return'");
    llvm::append_range(returned, region.front().back().getOperandTypes());
  }
  if (!llvm::equal(returned, getOperation()->getResultTypes()))
    return emitOpError("must have the results that its regions return");
  return success();
}

} // namespace shardcheck::tf_device
