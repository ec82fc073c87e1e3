// An all-reduce and a slice become a reduce-scatter if the slice is the all-reduce's only user,
// cuts one axis, and does so along the very mesh dimension that the groups lie along.

#include "ir/annotations.h"
#include "passes/declarations.h"
#include "passes/lowering/collective_op.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORALLREDUCESCATTEROPTIMIZATION
#include "passes/passes.h.inc"

namespace {

LogicalResult fuse(TfOp scatter) {
  TfOp reduce = scatter->getOperand(0).getDefiningOp();
  if (!reduce.is("tf.DTensorAllReduce") || !reduce->hasOneUse() || !groupAssignmentOf(reduce) ||
      reduce->getBlock() != scatter->getBlock() || reduce->hasAttr(annotation::barrier))
    return success();
  FailureOr<LayoutChange> change = layoutChangeOf(scatter);
  if (failed(change))
    return failure();
  if (change->splitAxes.size() != 1 || !change->joinedAxes.empty())
    return success();
  int64_t axis = change->splitAxes.front();
  if (toGroups(groupAssignmentOf(reduce)) != deviceGroups(change->to.mesh(), change->to.spec(axis)))
    return success();

  Emitter emit(OpBuilder(scatter), reduce->getLoc());
  Value fused = emit.value("tf.DTensorReduceScatter", scatter->getResult(0).getType(),
                           {reduce->getOperand(0), reduce->getOperand(1), emit.intScalar(axis)},
                           {{"reduce_op", reduce.attr("reduce_op")},
                            {"device_type", emit.builder().getStringAttr(deviceTypeOf(reduce))}});
  replaceKeepingLayout(scatter, fused);
  reduce->erase();
  return success();
}

struct ReduceScatterFusion : impl::DTensorAllReduceScatterOptimizationBase<ReduceScatterFusion> {
  void runOnOperation() override {
    if (!hasOpNamed(getOperation(), "tf.DTensorAllReduce"))
      return markAllAnalysesPreserved();
    if (failed(requireReadableLayouts(getOperation(), "tf.DTensorAllReduce")))
      return signalPassFailure();
    for (TfOp scatter : opsNamed(getOperation(), "tf.DTensorAllScatter"))
      if (failed(fuse(scatter)))
        return signalPassFailure();
  }
};

} // namespace
} // namespace shardcheck::passes
