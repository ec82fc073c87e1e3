#include "passes/declarations.h"
#include "passes/support/compiled_tpu.h"
#include "passes/support/find_ops.h"
#include "passes/support/functions.h"
#include "passes/support/mesh_calls.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORTPUADDRESOURCEDEVICEATTRIBUTE
#include "passes/passes.h.inc"

namespace {

/// The variables that an execute op takes, that it takes values of, and that get its results.
SmallVector<Value> variablesAround(TfOp execute, tf_device::LaunchOp launch) {
  SmallVector<Value> variables;
  for (Value operand : execute->getOperands()) {
    if (TfOp read = operand.getDefiningOp(); read.is("tf.ReadVariableOp"))
      variables.push_back(read->getOperand(0));
    else if (isResource(operand.getType()))
      variables.push_back(operand);
  }
  for (TfOp user : launch->getUsers())
    if (user.is("tf.AssignVariableOp"))
      variables.push_back(user->getOperand(0));
  return variables;
}

/// The bridge updates a variable in place only if it knows that to be on the program's device.
struct VariableDevices : impl::DTensorTpuAddResourceDeviceAttributeBase<VariableDevices> {
  void runOnOperation() override {
    DenseMap<Value, StringAttr> devices;
    for (TfOp execute : opsWhere(getOperation(), isTpuExecute))
      if (failed(placeVariables(execute, devices)))
        return signalPassFailure();
  }

  static LogicalResult placeVariables(TfOp execute, DenseMap<Value, StringAttr> &devices) {
    auto launch = execute->getParentOfType<tf_device::LaunchOp>();
    if (!launch)
      return execute->emitOpError("must be in a tf_device.launch, which names its device");
    StringAttr device = launch.getDeviceAttr();
    for (Value variable : variablesAround(execute, launch)) {
      func::FuncOp function = functionTaking(variable);
      if (!function)
        continue;
      if (StringAttr first = devices.try_emplace(variable, device).first->second; first != device)
        return execute->emitOpError() << "shares a variable with a program on " << first;
      function.setArgAttr(cast<BlockArgument>(variable).getArgNumber(), argumentDeviceAttr, device);
    }
    return success();
  }
};

} // namespace
} // namespace shardcheck::passes
