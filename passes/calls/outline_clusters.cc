#include "mlir/Transforms/RegionUtils.h"
#include "passes/declarations.h"
#include "passes/support/clusters.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_CLUSTEROUTLINING
#include "passes/passes.h.inc"

namespace {

/// What the cluster uses from outside. The arguments of its function come first and keep their
/// order, so that a device id stays in front.
SetVector<Value> inputsOfCluster(ClusterOp cluster) {
  SetVector<Value> used;
  getUsedValuesDefinedAbove(cluster.getRegion(), cluster.getRegion(), used);
  SetVector<Value> inputs;
  if (auto function = cluster->getParentOfType<func::FuncOp>())
    for (Value argument : function.getArguments())
      if (used.contains(argument))
        inputs.insert(argument);
  inputs.insert_range(used);
  return inputs;
}

LogicalResult outline(ClusterOp cluster, SymbolTable &symbols) {
  Operation *terminator = &cluster.getBody()->back();
  if (cluster.getBody()->getNumArguments() > 0 ||
      !llvm::equal(terminator->getOperandTypes(), cluster.getResultTypes()))
    return cluster.emitOpError("must take no arguments, and return values of its results' types");
  SetVector<Value> inputs = inputsOfCluster(cluster);
  OpBuilder builder(cluster);
  auto function = func::FuncOp::create(
      cluster.getLoc(), "_func",
      builder.getFunctionType(TypeRange(inputs.getArrayRef()), cluster.getResultTypes()));
  function.setPrivate();
  auto call = tf_device::ClusterFuncOp::create(builder, cluster.getLoc(), cluster.getResultTypes(),
                                               symbols.insert(function), inputs.getArrayRef());
  call->setDiscardableAttrs(cluster->getDiscardableAttrDictionary());

  function.getBody().takeBody(cluster.getRegion());
  for (Value input : inputs)
    replaceAllUsesInRegionWith(input, function.front().addArgument(input.getType(), input.getLoc()),
                               function.getBody());
  builder.setInsertionPoint(terminator);
  func::ReturnOp::create(builder, terminator->getLoc(), terminator->getOperands());
  terminator->erase();
  cluster->replaceAllUsesWith(call);
  cluster.erase();
  return success();
}

struct OutlineClusters : impl::ClusterOutliningBase<OutlineClusters> {
  void runOnOperation() override {
    SymbolTable symbols(getOperation());
    SmallVector<ClusterOp> clusters;
    for (auto function : getOperation().getOps<func::FuncOp>())
      function.walk([&](ClusterOp cluster) { clusters.push_back(cluster); });
    for (ClusterOp cluster : clusters)
      if (failed(outline(cluster, symbols)))
        return signalPassFailure();
  }
};

} // namespace
} // namespace shardcheck::passes
