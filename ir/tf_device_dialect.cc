#include "shardcheck/ir/dialects.h"

#include "ir/parallel_execute_op.h"

#include "mlir/IR/Builders.h"

#include "ir/tf_device_dialect.cc.inc"
#define GET_OP_CLASSES
#include "ir/tf_device_op.cc.inc"

namespace shardcheck::tf_device {

void TfDeviceDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "ir/tf_device_op.cc.inc"
      , ParallelExecuteOp>();
}

// TensorFlow does not hold the returned values against the results, so this asks only that
// a result that is used has one.
mlir::LogicalResult ClusterOp::verify() {
  if (getBody()->empty() || !mlir::isa<ReturnOp>(getBody()->back()))
    return emitOpError("must end with 'tf_device.return'");
  for (mlir::OpResult result : getResults())
    if (!result.use_empty() && result.getResultNumber() >= getBody()->back().getNumOperands())
      return emitOpError() << "returns no value for result #" << result.getResultNumber();
  return mlir::success();
}

} // namespace shardcheck::tf_device
