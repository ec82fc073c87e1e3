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
    nodeOf[op] = &node;
    for (unsigned position : predecessors) {
      node.predecessors.push_back(&nodes[position]);
      nodes[position].successors.push_back(&node);
    }
  }
}

OpGatherer::Nodes OpGatherer::reachedFrom(const Nodes &members, Edges Node::*edges,
                                          const Nodes &stops) {
  Operation *first = members.front()->op;
  Operation *last = members.back()->op;
  Nodes reached;
  SmallVector<Node *> pending(members.getArrayRef());
  while (!pending.empty()) {
    for (Node *edge : pending.pop_back_val()->*edges) {
      Node *next = edge->current();
      if (!members.contains(next) && first->isBeforeInBlock(next->op) &&
          next->op->isBeforeInBlock(last) && reached.insert(next) && !stops.contains(next))
        pending.push_back(next);
    }
  }
  return reached;
}

FailureOr<ClusterOp> OpGatherer::gather(SmallVector<Operation *> ops) {
  auto isEarlier = [](Operation *a, Operation *b) { return a->isBeforeInBlock(b); };

  llvm::sort(ops, isEarlier);
  Nodes members;
  SmallVector<Value> results;
  for (Operation *op : ops) {
    members.insert(nodeOf.at(op));
    llvm::append_range(results, op->getResults());
  }

  Nodes needed = reachedFrom(members, &Node::predecessors, {});
  SmallVector<Node *, 0> dependent = reachedFrom(members, &Node::successors, needed).takeVector();
  llvm::sort(dependent, [&](Node *a, Node *b) { return isEarlier(a->op, b->op); });
  for (Node *node : dependent)
    if (needed.contains(node) && failed(reportCycle(node->op, ops)))
      return failure();

  OpBuilder builder(ops.back());
  ClusterOp cluster = wrapInCluster(builder, ops.back()->getLoc(), ops, results);
  for (Node *node : llvm::reverse(dependent))
    if (!needed.contains(node))
      node->op->moveAfter(cluster);

  Node *joint = members.back();
  joint->op = cluster;
  for (Node *member : members.getArrayRef().drop_back()) {
    member->cluster = joint;
    joint->predecessors.append(member->predecessors);
    joint->successors.append(member->successors);
  }
  return cluster;
}

} // namespace shardcheck::passes
