#pragma once

#include "ir/dialects.h"
#include "passes/analysis/dependence.h"

namespace shardcheck::passes {

/// Draws scattered ops of one block together into clusters, and keeps every dependence in order.
/// It reads the dependences once, so the block must change only through it.
class OpGatherer {
public:
  explicit OpGatherer(const BlockDependences &dependences);

  /// Moves `ops` into a cluster where the last of them stands.
  /// The ops between them that depend on them go behind it. One that the cluster also depends on
  /// stays, with a warning; it is an error if that leaves it without an operand.
  mlir::FailureOr<tf_device::ClusterOp> gather(llvm::SmallVector<mlir::Operation *> ops);

private:
  struct Node;
  using Edges = llvm::SmallVector<Node *, 2>;
  /// An op of the block. When it goes into a cluster, its node comes to stand for that.
  struct Node {
    mlir::Operation *op = nullptr;
    Node *cluster = nullptr;
    Edges predecessors, successors;

    Node *current() { return cluster ? cluster : this; }
  };
  using Nodes = llvm::SetVector<Node *>;

  /// The nodes between the first and the last member that `edges` lead to from the members. The
  /// way does not go on through those in `stops`.
  static Nodes reachedFrom(const Nodes &members, Edges Node::*edges, const Nodes &stops);

  std::vector<Node> nodes;
  llvm::DenseMap<mlir::Operation *, Node *> nodeOf;
};

} // namespace shardcheck::passes
