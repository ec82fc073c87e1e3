#include "frontends/tensorflow/conventions/conventions.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"

using namespace mlir;

namespace shardcheck::conventions {
namespace {

bool holdsReplicas(tf_executor::GraphOp graph) {
  auto visit = [](Operation *op) {
    return WalkResult(failure(TfOp(op).is("tf.TPUReplicateMetadata")));
  };
  return graph.walk(visit).wasInterrupted();
}

void replaceWithYielded(ValueRange results, Block *body) {
  for (auto [result, yielded] : llvm::zip(results, body->back().getOperands()))
    result.replaceAllUsesWith(yielded);
}

} // namespace

void flattenReplicatedGraphs(ModuleOp module) {
  SmallVector<tf_executor::GraphOp> graphs;
  for (auto function : module.getOps<func::FuncOp>())
    llvm::append_range(
        graphs, llvm::make_filter_range(function.getOps<tf_executor::GraphOp>(), holdsReplicas));
  for (tf_executor::GraphOp graph : graphs) {
    for (auto island : graph.getOps<tf_executor::IslandOp>()) {
      replaceWithYielded(island.getOutputs(), island.getBody());
      for (Operation &op : llvm::make_early_inc_range(island.getBody()->without_terminator()))
        op.moveBefore(graph);
    }
    replaceWithYielded(graph.getResults(), graph.getBody());
    graph.erase();
  }
}

} // namespace shardcheck::conventions
