#include "passes/calls/device_values.h"

#include "ir/parallel_execute_op.h"
#include "passes/support/compiled_tpu.h"
#include "passes/support/find_ops.h"
#include "passes/support/functions.h"
#include "shardcheck/ir/dialects.h"

#include "mlir/IR/IRMapping.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

class TpuFunctionExpander {
public:
  TpuFunctionExpander(func::FuncOp original, DeviceNames devices)
      : original(original), devices(devices), builder(original.getContext()),
        onDevice(devices.size()) {}

  func::FuncOp run() {
    auto expanded = func::FuncOp::create(original.getLoc(), original.getName(),
                                         builder.getFunctionType({}, {}));
    expanded.setPrivate();
    builder.setInsertionPointToEnd(expanded.addEntryBlock());
    for (Value argument : original.getArguments())
      for (auto [mapping, own] :
           llvm::zip(onDevice, addArgumentPerDevice(expanded, argument, devices)))
        mapping.map(argument, own);
    for (Operation &op : original.front().without_terminator()) {
      if (!opsWhere(&op, isTpuExecute).empty())
        cloneInParallel(op);
      else if (!opsWhere(&op, isTpuCompile).empty() || !opsWhere(&op, isTpuCompileAssert).empty())
        cloneOnce(op);
      else
        for (size_t device = 0; device < devices.size(); ++device)
          cloneFor(op, device);
    }
    SmallVector<Value> results;
    for (Value returned : original.front().back().getOperands())
      for (const IRMapping &mapping : onDevice)
        results.push_back(mapping.lookup(returned));
    func::ReturnOp::create(builder, original.front().back().getLoc(), results);
    updateSignature(expanded);
    return expanded;
  }

private:
  Operation *cloneFor(Operation &op, size_t device) {
    Operation *copy = builder.clone(op, onDevice[device]);
    copy->setAttr("device", builder.getStringAttr(devices[device]));
    return copy;
  }

  /// All devices have shards of one shape, so the first device's operands serve.
  void cloneOnce(Operation &op) {
    Operation *copy = builder.clone(op, onDevice.front());
    for (IRMapping &mapping : onDevice)
      mapping.map(op.getResults(), copy->getResults());
  }

  void cloneInParallel(Operation &op) {
    SmallVector<Type> types;
    for (size_t device = 0; device < devices.size(); ++device)
      llvm::append_range(types, op.getResultTypes());
    auto parallel =
        tf_device::ParallelExecuteOp::create(builder, op.getLoc(), devices.size(), types);
    for (auto [device, region] : llvm::enumerate(parallel->getRegions())) {
      OpBuilder::InsertionGuard guard(builder);
      builder.setInsertionPointToEnd(&region.front());
      Operation *copy = cloneFor(op, device);
      tf_device::ReturnOp::create(builder, op.getLoc(), copy->getResults());
      onDevice[device].map(op.getResults(), parallel->getResults().slice(
                                                device * op.getNumResults(), op.getNumResults()));
    }
  }

  func::FuncOp original;
  DeviceNames devices;
  OpBuilder builder;
  std::vector<IRMapping> onDevice;
};

} // namespace

DeviceValues addArgumentPerDevice(func::FuncOp function, Value like, DeviceNames devices) {
  Builder builder(function.getContext());
  SmallVector<DictionaryAttr> attributes;
  function.getAllArgAttrs(attributes);
  DeviceValues values;
  for (const std::string &device : devices) {
    values.push_back(function.front().addArgument(like.getType(), like.getLoc()));
    attributes.push_back(builder.getDictionaryAttr(
        builder.getNamedAttr(argumentDeviceAttr, builder.getStringAttr(device))));
  }
  function.setFunctionType(
      builder.getFunctionType(function.front().getArgumentTypes(), function.getResultTypes()));
  function.setAllArgAttrs(attributes);
  return values;
}

func::FuncOp expandTpuFunction(func::FuncOp original, DeviceNames devices) {
  return TpuFunctionExpander(original, devices).run();
}

} // namespace shardcheck::passes
