// After expansion, each device of the sending mesh holds the whole value, and each of the receiving
// mesh needs it. The first sender serves them all, which takes any dtype and shape as it is.

#include "passes/declarations.h"
#include "passes/lowering/collective_op.h"
#include "passes/support/clusters.h"
#include "passes/support/functions.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORLOWERSENDRECV
#include "passes/passes.h.inc"

namespace {

/// A mesh string need not name the devices of other clients.
std::string deviceName(Mesh mesh, int64_t position) {
  const MeshParts &parts = mesh.parts();
  if (position < std::ssize(parts.globalDevices))
    return parts.globalDevices[position];
  for (auto [id, name] : llvm::zip(parts.localIds, parts.localDevices))
    if (id == parts.globalIds[position])
      return name;
  return llvm::formatv("/job:remote/device:{0}:{1}", mesh.deviceType(), parts.globalIds[position]);
}

/// Builds `branch(i)` for the device at position `i`; the last is also that of all further ones.
ValueRange caseOfDevice(Emitter &emit, Mesh mesh, int64_t count, TypeRange types,
                        llvm::function_ref<ValueRange(int64_t)> branch) {
  if (count == 1)
    return branch(0);
  OpBuilder &builder = emit.builder();
  OperationState state(emit.loc(), "tf.CaseRegion", emit.devicePosition(mesh), types);
  for (int64_t device = 0; device < count; ++device)
    state.addRegion();
  Operation *choice = builder.create(state);
  OpBuilder::InsertionGuard guard(builder);
  for (auto [device, region] : llvm::enumerate(choice->getRegions())) {
    builder.createBlock(&region);
    emit.op("tf.Yield", {}, branch(static_cast<int64_t>(device)));
  }
  return choice->getResults();
}

class Transfer {
public:
  Transfer(TfOp send, TfOp receive)
      : send(send), receive(receive), source(enclosingMesh(send)), target(enclosingMesh(receive)),
        builder(send->getContext()) {}

  LogicalResult lower() {
    if (source.isEmpty() || target.isEmpty())
      return send->emitOpError("and its receive must each be in a cluster with a mesh");
    if (isTpu(source) && isTpu(target))
      return send->emitOpError("must send data from or to a host mesh");
    Emitter sender(send);
    caseOfDevice(
        sender, source, std::min<int64_t>(source.numDevices(), 2), {}, [&](int64_t device) {
          for (int64_t receiver = 0; device == 0 && receiver < target.numDevices(); ++receiver)
            sendTo(sender, receiver);
          return ValueRange();
        });
    Emitter receiver(receive);
    // Each TPU core has a channel of its own under one key.
    Value value =
        caseOfDevice(receiver, target, isTpu(target) ? 1 : target.numDevices(),
                     receive->getResultTypes(),
                     [&](int64_t device) { return receiveOn(receiver, device)->getResults(); })
            .front();
    if (sender.hasFailed() || receiver.hasFailed())
      return failure();
    replaceKeepingLayout(receive, value);
    send->erase();
    return success();
  }

private:
  static bool isTpu(Mesh mesh) { return mesh.deviceType() == "TPU"; }

  /// A message from a TPU core is taken by whoever asks first, so each receiver has its own key.
  NamedAttribute keyFor(int64_t receiver) {
    std::string suffix = isTpu(source) && receiver > 0 ? "_to_" + llvm::itostr(receiver) : "";
    return {"key", builder.getStringAttr(send.stringAttr("key") + suffix)};
  }

  SmallVector<NamedAttribute> hostAttributes(int64_t receiver) {
    return {{"tensor_name", send.attr("key")},
            {"send_device", builder.getStringAttr(deviceName(source, 0))},
            {"recv_device", builder.getStringAttr(deviceName(target, receiver))}};
  }

  Value programKey(Emitter &emit) {
    return emit.value("tf._XlaCompileMlirPlaceholderProgramKey",
                      RankedTensorType::get(3, builder.getType<tf_type::StringType>()), {});
  }

  void sendTo(Emitter &emit, int64_t receiver) {
    Value value = send->getOperand(0);
    if (isTpu(source))
      emit.op("tf.XlaSendToHost", {}, value, keyFor(receiver));
    else if (isTpu(target))
      emit.op("tf._XlaSendFromHostV2", {},
              {value, programKey(emit), emit.intScalar(receiver, builder.getI64Type())},
              keyFor(receiver));
    else
      emit.op("tf._HostSend", {}, value, hostAttributes(receiver));
  }

  TfOp receiveOn(Emitter &emit, int64_t receiver) {
    Type type = receive->getResult(0).getType();
    if (isTpu(source))
      return emit.op("tf._XlaRecvAtHostV2", type,
                     {programKey(emit), emit.intScalar(0, builder.getI64Type())}, keyFor(receiver));
    if (isTpu(target))
      return emit.op("tf.XlaRecvFromHost", type, {},
                     {keyFor(receiver), {"shape", shapeAttrOf(type)}});
    return emit.op("tf._HostRecv", type, {}, hostAttributes(receiver));
  }

  TfOp send;
  TfOp receive;
  Mesh source;
  Mesh target;
  Builder builder;
};

/// TensorFlow's run time passes the device id to the function of each mesh, and outlining gives a
/// cluster's function only what the cluster uses.
void useDeviceIdInEachCluster(ModuleOp module) {
  func::FuncOp main = mainOf(module);
  if (!main || main.getNumArguments() == 0)
    return;
  for (ClusterOp cluster : main.getOps<ClusterOp>())
    Emitter(OpBuilder::atBlockBegin(cluster.getBody()), cluster.getLoc())
        .unary("tf.Identity", main.getArgument(0));
}

struct LowerSendRecv : impl::DTensorLowerSendRecvBase<LowerSendRecv> {
  void runOnOperation() override {
    if (failed(requireReadableMeshes(getOperation())))
      return signalPassFailure();
    if (failed(lowerAll()))
      return signalPassFailure();
    useDeviceIdInEachCluster(getOperation());
  }

  LogicalResult lowerAll() {
    llvm::MapVector<Attribute, TfOp> receives;
    for (TfOp receive : opsNamed(getOperation(), "tf.DTensorRecv"))
      if (!receives.try_emplace(receive.attr("key"), receive).second)
        return receive->emitOpError("has the key of another receive");
    for (TfOp send : opsNamed(getOperation(), "tf.DTensorSend")) {
      TfOp receive = std::exchange(receives[send.attr("key")], TfOp());
      if (!receive)
        return send->emitOpError("has no receive of its own with the same key");
      if (failed(Transfer(send, receive).lower()))
        return failure();
    }
    for (TfOp receive : llvm::make_second_range(receives))
      if (receive)
        return receive->emitOpError("has no send with the same key");
    return success();
  }
};

} // namespace
} // namespace shardcheck::passes
