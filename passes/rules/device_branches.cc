#include "passes/rules/device_branches.h"

#include "ir/annotations.h"
#include "passes/support/device_grid.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

Attribute createBranch(LocalOp &local, const Twine &suffix, ValueRange inputs,
                       TypeRange resultTypes, BranchBuilder buildBranch) {
  Location loc = local.emit.loc();
  auto function =
      func::FuncOp::create(loc, (local.op.name() + "_" + suffix).str(),
                           local.emit.builder().getFunctionType(inputs.getTypes(), resultTypes));
  function.setPrivate();
  Emitter emit(OpBuilder::atBlockEnd(function.addEntryBlock()), loc);
  Values results = buildBranch(emit, function.getArguments());
  if (function.front().empty())
    emit.op("tf.NoOp", {}, {});
  func::ReturnOp::create(emit.builder(), loc, results);
  return FlatSymbolRefAttr::get(local.symbols.insert(function));
}

Values withSelector(Value selector, ValueRange inputs) {
  Values operands = {selector};
  llvm::append_range(operands, inputs);
  return operands;
}

} // namespace

Values branchByDevice(LocalOp &local, ValueRange inputs, TypeRange resultTypes,
                      DeviceBranchBuilder buildBranch) {
  Emitter &emit = local.emit;
  Builder &builder = emit.builder();
  ArrayRef<int64_t> devices = local.mesh.parts().localIds;
  SmallVector<Attribute> branches;
  for (int64_t device : devices)
    branches.push_back(createBranch(local, "device_" + Twine(device), inputs, resultTypes,
                                    [&](Emitter &inner, ValueRange arguments) {
                                      return buildBranch(inner, arguments, device);
                                    }));

  Value id = emit.deviceId();
  Value position = emit.value("tf.Where", RankedTensorType::get({1, 1}, builder.getI64Type()),
                              emit.compare("tf.Equal", emit.ints(devices), id));
  Value index = emit.reshape(emit.cast(position, builder.getI32Type()), {});
  return Values(emit.op("tf.Case", resultTypes, withSelector(index, inputs),
                        {{"branches", builder.getArrayAttr(branches)},
                         {"is_stateless", builder.getBoolAttr(false)}})
                    ->getResults());
}

void onFirstDevice(LocalOp &local, ValueRange inputs, BranchBuilder buildBranch) {
  Emitter &emit = local.emit;
  Attribute idle = createBranch(local, "other_devices", inputs, {},
                                [](Emitter &, ValueRange) { return Values(); });
  Attribute busy = createBranch(local, "first_device", inputs, {}, buildBranch);
  Value id = emit.deviceId();
  Value first = emit.intScalar(firstDeviceId(local.mesh));
  emit.op("tf.If", {}, withSelector(emit.compare("tf.NotEqual", id, first), inputs),
          {{"then_branch", idle},
           {"else_branch", busy},
           {"is_stateless", emit.builder().getBoolAttr(false)}});
}

void waitForAllDevices(LocalOp &local) {
  if (local.mesh.numDevices() <= 1)
    return;
  Emitter &emit = local.emit;
  emit.allReduce(emit.ints({}), local.mesh, allDimensions(local.mesh), Combiner::Add)
      .getDefiningOp()
      ->setAttr(annotation::barrier, emit.builder().getUnitAttr());
}

} // namespace shardcheck::passes
