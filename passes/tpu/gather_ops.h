#pragma once

#include "passes/analysis/dependence.h"
#include "shardcheck/ir/dialects.h"

namespace shardcheck::passes {

/// Draws scattered ops of one block together into clusters, and keeps every dependence in order.
/// It reads the dependences once, so the block must change only through it. An op may have to move
/// once for each cluster, so the new order is only noted, until `reorderBlock`.
class OpGatherer {
public:
  explicit OpGatherer(const BlockDependences &dependences);

  /// Moves `ops` into a cluster where the last of them stands.
  /// The ops between them that depend on them go behind it. One that the cluster also depends on
  /// stays, with a warning; it is an error if that leaves it without an operand.
  mlir::FailureOr<tf_device::ClusterOp> gather(llvm::SmallVector<mlir::Operation *> ops);

  void reorderBlock();

private:
  struct Node;
  using Edges = llvm::SmallVector<Node *, 2>;
  /// An op of the block. When it goes into a cluster, its node comes to stand for that.
  struct Node {
    mlir::Operation *op = nullptr;
    Node *cluster = nullptr;
    Edges predecessors, successors;
    /// In `order`.
    size_t position = 0;
    /// The latest cluster that needs it, and the latest that it depends on.
    Node *neededBy = nullptr;
    Node *dependsOn = nullptr;

    Node *current() { return cluster ? cluster : this; }
  };

  /// Sets `mark` on the nodes from position `first` up to the cluster that `edges` lead to from it.
  /// The way forward does not go on through those that the cluster needs.
  static void markReached(Node *cluster, size_t first, Edges Node::*edges, Node *Node::*mark);

  std::vector<Node> nodes;
  std::vector<Node *> order;
  llvm::DenseMap<mlir::Operation *, Node *> nodeOf;
};

} // namespace shardcheck::passes
