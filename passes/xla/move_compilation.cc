// A host that exchanges values with a TPU program needs that program's key. Calls of two meshes
// share no values, so the host compiles the program, and sends the key to every device of both.

#include "passes/declarations.h"
#include "passes/support/compiled_tpu.h"
#include "passes/support/emitter.h"
#include "passes/support/find_ops.h"
#include "passes/support/functions.h"
#include "passes/support/mesh_calls.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORMOVECOMPILATIONTOHOST
#include "passes/passes.h.inc"

namespace {

using tf_device::LaunchOp;

bool isKeyPlaceholder(TfOp op) { return op.is("tf._XlaCompileMlirPlaceholderProgramKey"); }

/// Whether a table by device id is no larger than the mesh.
bool hasDenseLocalIds(Mesh mesh) {
  ArrayRef<int64_t> ids = mesh.parts().localIds;
  return !ids.empty() && std::ranges::min(ids) >= 0 &&
         std::ranges::max(ids) - std::ranges::min(ids) < mesh.numDevices();
}

class CompilationMover {
public:
  CompilationMover(func::FuncOp main, SymbolTable &symbols)
      : main(main), symbols(symbols), builder(main.getContext()) {}

  LogicalResult run() {
    if (failed(findFunctions()) || failed(findCompilation()))
      return failure();
    Emitter onTpu(OpBuilder::atBlockBegin(&tpu.callee.front()), compile->getLoc());
    Value key = compileLaunch.getResult(keyPosition);
    key.replaceAllUsesWith(receiveKey(onTpu, tpu, key.getType()));

    Emitter onHost(OpBuilder::atBlockBegin(&host.callee.front()), compile->getLoc());
    moveLaunches(onHost);
    SmallVector<TfOp> placeholders = opsWhere(host.callee, isKeyPlaceholder);
    Value received = receiveKey(onHost, host, key.getType());
    for (TfOp placeholder : placeholders) {
      placeholder->getResult(0).replaceAllUsesWith(received);
      placeholder->erase();
    }
    return success();
  }

private:
  LogicalResult findFunctions() {
    FailureOr<SmallVector<MeshCall>> calls = findMeshCalls(main, symbols);
    if (failed(calls))
      return failure();
    SmallVector<Mesh> meshes;
    for (const MeshCall &call : *calls) {
      if (llvm::is_contained(meshes, call.mesh))
        return call.op->emitOpError(
            "There should be exactly 1 function for each mesh in computation cluster");
      meshes.push_back(call.mesh);
    }
    auto tpus = llvm::filter_to_vector(*calls, std::mem_fn(&MeshCall::isOnTpu));
    if (tpus.size() != 1)
      return main.emitOpError("Only 1 XLA cluster for DTensor computation is supported for now, "
                              "but found ")
             << tpus.size();
    tpu = tpus.front();
    for (TfOp placeholder : opsWhere(main->getParentOp(), isKeyPlaceholder)) {
      auto *owner = llvm::find_if(
          *calls, [&](MeshCall &call) { return call.callee->isAncestor(placeholder); });
      if (owner == calls->end() || owner->isOnTpu() || (host.op && host.op != owner->op))
        return placeholder->emitOpError("must be in the function of the one host mesh");
      host = *owner;
    }
    for (const MeshCall &call : {tpu, host})
      if (!hasDenseLocalIds(call.mesh))
        return call.op->emitOpError("needs a mesh with local devices, among consecutive ids");
    if (main.getNumArguments() == 0 ||
        main.getArgumentTypes().front() != RankedTensorType::get({}, builder.getI32Type()))
      return main.emitOpError("must take the device id as its first argument");
    return success();
  }

  LogicalResult findCompilation() {
    SmallVector<TfOp> compiles = opsWhere(tpu.callee, isTpuCompile);
    if (compiles.size() != 1)
      return tpu.callee.emitOpError("Expected exactly 1 compilation op for TPU computation. Found ")
             << compiles.size();
    compile = compiles.front();
    compileLaunch = launchOfOnly(compile);
    if (!compileLaunch || compile->getNumOperands() > 0 || compile->getNumResults() < 2 ||
        compileLaunch.getNumResults() != 2 ||
        !llvm::equal(compile->getNextNode()->getOperands(), compile->getResults().take_front(2)))
      return compile->emitOpError("must have no operands, and be alone in a tf_device.launch that "
                                  "returns its status and one program");
    for (Operation *user : compileLaunch.getResult(0).getUsers()) {
      LaunchOp launch = isTpuCompileAssert(user) ? launchOfOnly(user) : nullptr;
      if (!launch || launch.getNumResults() > 0 || launch.getBody()->back().getNumOperands() > 0)
        return user->emitOpError("needs the status of a compilation that must move to the host");
      assertLaunches.push_back(launch);
    }
    return success();
  }

  /// The launch at the top of the TPU's function that holds nothing but `op`; null if there is
  /// none.
  LaunchOp launchOfOnly(Operation *op) {
    auto launch = dyn_cast<LaunchOp>(op->getParentOp());
    bool fits = launch && launch->getParentOp() == tpu.callee &&
                llvm::hasNItems(*launch.getBody(), 2) &&
                isa_and_nonnull<tf_device::ReturnOp>(op->getNextNode());
    return fits ? launch : nullptr;
  }

  StringAttr compilingDevice() {
    return builder.getStringAttr(host.mesh.parts().localDevices.front());
  }

  SmallVector<NamedAttribute> channelTo(Mesh mesh, size_t ordinal) {
    return {{"tensor_name", builder.getStringAttr("compilation_send_recv_key_" + Twine(ordinal))},
            {"send_device", compilingDevice()},
            {"send_device_incarnation", builder.getI64IntegerAttr(0)},
            {"recv_device", builder.getStringAttr(mesh.parts().localDevices[ordinal])}};
  }

  void moveLaunches(Emitter &emit) {
    Emitter sender(compile->getNextNode());
    for (Mesh mesh : {host.mesh, tpu.mesh})
      for (size_t ordinal = 0; ordinal < mesh.parts().localDevices.size(); ++ordinal)
        sender.op("tf._HostSend", {}, compile->getResult(1), channelTo(mesh, ordinal))
            ->setAttr("device", compilingDevice());

    OpBuilder::InsertionGuard guard(emit.builder());
    if (host.mesh.parts().localDevices.size() > 1)
      enterBranchOfFirstDevice(emit);
    assertLaunches.insert(assertLaunches.begin(), compileLaunch);
    for (LaunchOp launch : assertLaunches) {
      launch->moveBefore(&*emit.builder().getInsertionPoint());
      launch.setDeviceAttr(compilingDevice());
    }
  }

  /// Each device of the host mesh runs the function, but only one must compile and send.
  void enterBranchOfFirstDevice(Emitter &emit) {
    Value isFirst = emit.compare("tf.Equal", deviceIdIn(host),
                                 emit.intScalar(host.mesh.parts().localIds.front()));
    OperationState state(emit.loc(), "tf.IfRegion", isFirst, {});
    state.addRegion();
    state.addRegion();
    Operation *branch = emit.builder().create(state);
    for (Region &region : llvm::reverse(branch->getRegions())) {
      emit.builder().createBlock(&region);
      emit.builder().setInsertionPoint(emit.op("tf.Yield", {}, {}));
    }
  }

  /// The function's argument for the device id, which is added if it has none.
  Value deviceIdIn(MeshCall &call) {
    Value id = main.getArgument(0);
    OperandRange operands = call.op->getOperands();
    unsigned position = llvm::find(operands, id) - operands.begin();
    if (position == operands.size() &&
        succeeded(call.callee.insertArgument(position, id.getType(), {}, id.getLoc())))
      call.op->insertOperands(position, id);
    return call.callee.getArgument(position);
  }

  /// The device's position among the local devices of its mesh.
  Value localOrdinal(Emitter &emit, MeshCall &call) {
    const MeshParts &mesh = call.mesh.parts();
    auto [firstId, lastId] = std::ranges::minmax(mesh.localIds);
    SmallVector<int64_t> ordinals(lastId - firstId + 1);
    for (auto [ordinal, id] : llvm::enumerate(mesh.localIds))
      ordinals[id - firstId] = static_cast<int64_t>(ordinal);
    Value table = emit.ints(ordinals);
    Value index = emit.reshape(deviceIdIn(call), 1);
    if (firstId != 0)
      index = emit.binary("tf.Sub", index, emit.ints(firstId));
    return emit.reshape(emit.value("tf.Slice", index.getType(), {table, index, emit.ints(1)}), {});
  }

  /// A receive names its device in an attribute, so each device takes a branch of its own.
  Value receiveKey(Emitter &emit, MeshCall &call, Type type) {
    SmallVector<Attribute> branches;
    for (size_t ordinal = 0; ordinal < call.mesh.parts().localDevices.size(); ++ordinal) {
      auto function = func::FuncOp::create(emit.loc(), "receive_program_key",
                                           builder.getFunctionType({}, type));
      function.setPrivate();
      Emitter inside(OpBuilder::atBlockEnd(function.addEntryBlock()), emit.loc());
      Value key = inside.value("tf._HostRecv", type, {}, channelTo(call.mesh, ordinal));
      func::ReturnOp::create(inside.builder(), emit.loc(), key);
      branches.push_back(FlatSymbolRefAttr::get(symbols.insert(function)));
    }
    return emit.value("tf.Case", type, localOrdinal(emit, call),
                      {{"branches", builder.getArrayAttr(branches)}});
  }

  static constexpr unsigned keyPosition = 1;
  func::FuncOp main;
  SymbolTable &symbols;
  Builder builder;
  MeshCall tpu, host;
  TfOp compile;
  LaunchOp compileLaunch;
  SmallVector<LaunchOp> assertLaunches;
};

struct MoveCompilation : impl::DTensorMoveCompilationToHostBase<MoveCompilation> {
  void runOnOperation() override {
    func::FuncOp main = mainOf(getOperation());
    if (!main || opsWhere(getOperation(), isKeyPlaceholder).empty())
      return markAllAnalysesPreserved();
    SymbolTable symbols(getOperation());
    if (failed(CompilationMover(main, symbols).run()))
      signalPassFailure();
  }
};

} // namespace
} // namespace shardcheck::passes
