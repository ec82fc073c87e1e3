#pragma once

#include "passes/propagation/layout_graph.h"

namespace shardcheck::passes {

/// Passes requests between the ops of a graph, round after round, and leaves the merged layouts in
/// its nodes. The work is linear in the size of the graph, as no node may change without end.
class LayoutSolver {
public:
  using NodeId = LayoutGraph::NodeId;

  /// A node that changes more than `maxChanges` times in one stage counts as oscillating.
  LayoutSolver(LayoutGraph &graph, int64_t maxChanges, std::function<void()> afterRound);

  /// Gives the nodes that still oscillate after the last stage, and so none if all has settled.
  llvm::SmallVector<NodeId> solve();

  /// What a node's op last asked of it.
  const std::optional<Layout> &producerRequest(NodeId node) const { return states[node].produced; }
  /// What an op last asked of its operands.
  const MaybeLayouts &requestsOf(unsigned op) const { return operandRequests[op]; }

private:
  struct NodeState {
    std::optional<Layout> produced;
    /// Each layout that consumers ask for, once, and how many do.
    llvm::SmallVector<Layout, 1> asked;
    llvm::SmallVector<unsigned, 1> numAsking;
    int64_t numChanges = 0;
    int64_t lastChangeRound = -1;
    bool isQueued = false;
  };

  /// Gives the nodes that oscillate.
  llvm::SmallVector<NodeId> runStage();
  void restartWith(llvm::ArrayRef<NodeId> oscillating);
  void askOp(unsigned index);
  void mergeNode(NodeId id);
  void countRequest(NodeId id, const Layout &layout, bool stands);
  void queueNode(NodeId id);
  void queueOp(unsigned index);

  LayoutGraph &graph;
  int64_t maxChanges;
  std::function<void()> afterRound;

  std::vector<NodeState> states;
  /// By op: what it last asked of its operands.
  std::vector<MaybeLayouts> operandRequests;
  std::vector<NodeId> nodeQueue;
  std::vector<unsigned> opQueue;
  std::vector<bool> isOpQueued;
  int64_t round = 0;
  /// Of all layouts, which determine the next round: if it comes back, so does everything.
  uint64_t fingerprint = 0;
};

} // namespace shardcheck::passes
