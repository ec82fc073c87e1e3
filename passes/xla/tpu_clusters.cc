// Presents the function of a TPU mesh to TensorFlow's TPU bridge, as one replica of one core.

#include "ir/annotations.h"
#include "passes/declarations.h"
#include "passes/support/clusters.h"
#include "passes/support/mesh_calls.h"
#include "passes/xla/op_sharding.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORSETDEFAULTSHARDING
#define GEN_PASS_DEF_DTENSORTPUINTEGRATION
#include "passes/passes.h.inc"

namespace {

constexpr StringLiteral bridgeMark = "_tpu_replicate";

void wrapForBridge(func::FuncOp function, Mesh mesh) {
  Block &body = function.front();
  if (isa<ClusterOp>(body.front()) && body.front().hasAttr(bridgeMark))
    return;
  auto ops = llvm::to_vector(llvm::make_pointer_range(body.without_terminator()));
  Operation *terminator = &body.back();
  OpBuilder builder(terminator);
  auto cluster = ClusterOp::create(builder, function.getLoc(), terminator->getOperandTypes());
  Block *inside = builder.createBlock(&cluster.getRegion());
  for (Operation *op : ops)
    op->moveBefore(inside, inside->end());
  tf_device::ReturnOp::create(builder, terminator->getLoc(), terminator->getOperands());
  terminator->setOperands(cluster.getResults());
  cluster->setDiscardableAttrs(
      {{bridgeMark, meshToString(function.getContext(), mesh)},
       {"device_assignment", builder.getArrayAttr({})},
       {"num_cores_per_replica", builder.getI64IntegerAttr(1)},
       {"padding_map", builder.getArrayAttr({})},
       {"step_marker_location", builder.getStringAttr("")},
       {"topology", builder.getStringAttr("")},
       {"use_spmd_for_xla_partitioning", builder.getBoolAttr(mesh.usesXlaSpmd())}});
}

struct TpuIntegration : impl::DTensorTPUIntegrationBase<TpuIntegration> {
  void runOnOperation() override {
    SymbolTable symbols(getOperation());
    FailureOr<SmallVector<MeshCall>> calls = findMeshCalls(getOperation(), symbols);
    if (failed(calls))
      return signalPassFailure();
    DenseMap<Operation *, Mesh> meshOfFunction;
    for (const MeshCall &call : *calls) {
      Mesh first = meshOfFunction.try_emplace(call.callee, call.mesh).first->second;
      if (first != call.mesh && (call.isOnTpu() || first.deviceType() == "TPU")) {
        call.op->emitOpError("shares its function with another mesh, but XLA compiles it for one");
        return signalPassFailure();
      }
    }
    for (const MeshCall &call : *calls)
      if (call.isOnTpu() && !call.op.boolAttr(skipCompilationAttr))
        wrapForBridge(call.callee, call.mesh);
  }
};

struct SetDefaultSharding : impl::DTensorSetDefaultShardingBase<SetDefaultSharding> {
  void runOnOperation() override {
    Builder builder(&getContext());
    Attribute sharding = builder.getStringAttr(
        isInMultiDeviceMode(getOperation()) ? replicatedOpSharding.str() : firstCoreOpSharding());
    auto forEach = [&](size_t count) {
      return builder.getArrayAttr(SmallVector<Attribute>(count, sharding));
    };
    getOperation().walk([&](tf_device::ClusterFuncOp op) {
      if (!op->hasAttr(bridgeMark) && !op->hasAttr("_replication_info"))
        return;
      op->setAttr("input_sharding_configuration", forEach(op.getNumOperands()));
      op->setAttr("output_sharding_configuration", forEach(op.getNumResults()));
    });
  }
};

} // namespace
} // namespace shardcheck::passes
