#include "passes/analysis/value_meshes.h"

#include "passes/support/clusters.h"
#include "passes/support/functions.h"
#include "passes/support/pins.h"

using namespace mlir;

namespace shardcheck::passes {

FailureOr<ValueMeshes> ValueMeshes::of(func::FuncOp function) {
  ValueMeshes result;
  for (BlockArgument argument : function.getBody().getArguments()) {
    FailureOr<Mesh> mesh = meshOfArgument(function, argument.getArgNumber());
    if (failed(mesh))
      return failure();
    result.set(argument, *mesh);
  }
  if (failed(result.visit(function.getBody(), Mesh())))
    return failure();
  return result;
}

LogicalResult ValueMeshes::visit(Region &region, Mesh mesh) {
  for (Operation &op : region.getOps()) {
    if (auto cluster = dyn_cast<ClusterOp>(op)) {
      FailureOr<Mesh> inner = meshOfCluster(cluster);
      if (failed(inner) || failed(visit(cluster.getRegion(), *inner)))
        return failure();
      for (auto [result, returned] :
           llvm::zip(cluster.getResults(), cluster.getBody()->back().getOperands()))
        set(result, (*this)[returned]);
    } else if (isRegionControlFlow(&op)) {
      if (failed(visitControlFlow(&op, mesh)))
        return failure();
    } else {
      for (Value result : op.getResults())
        set(result, mesh);
    }
  }
  return success();
}

LogicalResult ValueMeshes::visitControlFlow(Operation *op, Mesh mesh) {
  if (failed(verifyControlFlow(op)))
    return failure();
  auto meshOfResult = [&](unsigned index) {
    for (OpOperand *source : sourcesOfResult(op, index))
      if (Mesh known = (*this)[source->get()]; !known.isEmpty())
        return known;
    return mesh;
  };
  for (Region &region : op->getRegions())
    for (BlockArgument argument : region.getArguments())
      set(argument, meshOfResult(argument.getArgNumber()));
  for (Region &region : op->getRegions())
    if (failed(visit(region, mesh)))
      return failure();
  bool loops = TfOp(op).is("tf.WhileRegion");
  for (OpResult result : op->getResults()) {
    unsigned index = result.getResultNumber();
    set(result, loops ? (*this)[op->getRegion(0).getArgument(index)] : meshOfResult(index));
  }
  return success();
}

Mesh ValueMeshes::neededBy(OpOperand &use, Mesh cluster) const {
  Operation *user = use.getOwner();
  Operation *flow = TfOp(user).is("tf.Yield") ? user->getParentOp() : user;
  if (isRegionControlFlow(flow) && &use != &predicateOf(flow))
    return (*this)[flow->getResult(use.getOperandNumber())];
  return isa<tf_device::ReturnOp, func::ReturnOp>(user) ? Mesh() : cluster;
}

} // namespace shardcheck::passes
