#include "passes/tpu/gather_ops.h"

#include "passes/support/clusters.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// An op that stays in front of the cluster cannot use its results.
LogicalResult reportCycle(Operation *op, ArrayRef<Operation *> members) {
  DenseSet<Operation *> inCluster(members.begin(), members.end());
  Operation *source = nullptr;
  op->walk([&](Operation *inner) {
    for (Value operand : inner->getOperands())
      if (inCluster.contains(operand.getDefiningOp()))
        source = operand.getDefiningOp();
  });
  if (!source) {
    op->emitWarning("Op has cyclic dependency with a compilation cluster: it depends on the "
                    "cluster, and the cluster on it. It now runs first, which may change results.");
    return success();
  }
  InFlightDiagnostic error =
      op->emitOpError("has a cyclic dependency with a compilation cluster: it uses a result of the "
                      "cluster, which cannot run before it");
  error.attachNote(source->getLoc()) << "this op of the cluster makes the result";
  error.attachNote(members.back()->getLoc()) << "the cluster, which depends on the op, ends here";
  return error;
}

} // namespace

OpGatherer::OpGatherer(const BlockDependences &dependences) : nodes(dependences.ops.size()) {
  for (auto [node, op, predecessors] :
       llvm::zip(nodes, dependences.ops, dependences.predecessors)) {
    node.op = op;
    node.position = order.size();
    order.push_back(&node);
    nodeOf[op] = &node;
    for (unsigned position : predecessors) {
      node.predecessors.push_back(&nodes[position]);
      nodes[position].successors.push_back(&node);
    }
  }
}

void OpGatherer::markReached(Node *cluster, size_t first, Edges Node::*edges, Node *Node::*mark) {
  SmallVector<Node *> pending = {cluster};
  while (!pending.empty()) {
    for (Node *edge : pending.pop_back_val()->*edges) {
      Node *next = edge->current();
      if (next->position < first || next->position >= cluster->position ||
          std::exchange(next->*mark, cluster) == cluster)
        continue;
      if (next->neededBy != cluster || next->dependsOn != cluster)
        pending.push_back(next);
    }
  }
}

FailureOr<ClusterOp> OpGatherer::gather(SmallVector<Operation *> ops) {
  auto positionOf = [&](Operation *op) { return nodeOf.at(op)->position; };
  llvm::sort(ops, [&](Operation *a, Operation *b) { return positionOf(a) < positionOf(b); });
  size_t first = positionOf(ops.front());
  Node *joint = nodeOf.at(ops.back());
  SmallVector<Value> results;
  for (Operation *op : ops) {
    llvm::append_range(results, op->getResults());
    if (Node *member = nodeOf.at(op); member != joint) {
      member->cluster = joint;
      joint->predecessors.append(member->predecessors);
      joint->successors.append(member->successors);
    }
  }
  markReached(joint, first, &Node::predecessors, &Node::neededBy);
  markReached(joint, first, &Node::successors, &Node::dependsOn);

  std::vector<Node *> behind;
  size_t next = first;
  auto place = [&](Node *node) { order[node->position = next++] = node; };
  for (Node *node : ArrayRef(order).slice(first, joint->position + 1 - first)) {
    bool isDependent = node->dependsOn == joint;
    if (isDependent && node->neededBy != joint) {
      behind.push_back(node);
      continue;
    }
    if (isDependent && failed(reportCycle(node->op, ops)))
      return failure();
    place(node);
  }
  llvm::for_each(behind, place);

  OpBuilder builder(ops.back());
  ClusterOp cluster = wrapInCluster(builder, ops.back()->getLoc(), ops, results);
  joint->op = cluster;
  return cluster;
}

void OpGatherer::reorderBlock() {
  for (Node *node : order)
    if (Block *block = node->op->getBlock(); !node->cluster)
      node->op->moveBefore(block, block->end());
}

} // namespace shardcheck::passes
