#include "passes/support/mesh_calls.h"

#include "ir/annotations.h"
#include "passes/support/functions.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

FailureOr<Mesh> meshOfCall(TfOp call) {
  FailureOr<Mesh> named = meshFromAttr(call->getDiscardableAttr(annotation::mesh), call->getLoc());
  if (failed(named))
    return failure();
  Mesh configured = asMesh(call.attr("config")).value_or(Mesh());
  if (!named->isEmpty() && !configured.isEmpty() && *named != configured)
    return call->emitOpError("has different meshes in '_mesh' and 'config'");
  return named->isEmpty() ? configured : *named;
}

} // namespace

FailureOr<SmallVector<MeshCall>> findMeshCalls(Operation *root, SymbolTable &symbols) {
  SmallVector<MeshCall> calls;
  WalkResult walk = root->walk([&](Operation *op) -> WalkResult {
    if (!isCall(op) || isa<func::CallOp>(op))
      return success();
    FailureOr<Mesh> mesh = meshOfCall(op);
    if (failed(mesh) || mesh->isEmpty())
      return LogicalResult(mesh);
    FailureOr<func::FuncOp> callee = calleeOf(symbols, op);
    if (succeeded(callee))
      calls.push_back({op, *mesh, *callee});
    return LogicalResult(callee);
  });
  if (walk.wasInterrupted())
    return failure();
  return calls;
}

TfOp createCall(OpBuilder &builder, Location loc, func::FuncOp callee, ValueRange operands) {
  return createOp(builder, loc, "tf.StatefulPartitionedCall", callee.getResultTypes(), operands,
                  {{"f", FlatSymbolRefAttr::get(callee)}});
}

bool isInMultiDeviceMode(ModuleOp module) {
  return TfOp(module).boolAttr("dtensor.enable_multi_device_mode");
}

} // namespace shardcheck::passes
