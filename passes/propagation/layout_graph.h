#pragma once

#include "passes/propagation/requests.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

#include <deque>

namespace shardcheck::passes {

/// The values of a program that can each have a layout of their own, and the ops between them.
/// Whatever only forwards a value is looked through: calls, clusters, control flow and pins.
struct LayoutGraph {
  using NodeId = unsigned;
  /// The nodes that a value may come from: several after a branch.
  using Sources = llvm::SmallVector<NodeId, 1>;

  struct Node {
    mlir::Value value;
    /// The mesh around its definition, if there is one.
    Mesh mesh;
    std::optional<Layout> layout;
    /// No request changes `layout`. An argument without one is locked too: it is replicated.
    bool isLocked = false;
    /// The ops that make or use it.
    llvm::SmallVector<unsigned, 3> neighbours;
  };

  struct Op {
    mlir::Operation *op = nullptr;
    Mesh mesh;
    ShardingRule rule;
    llvm::SmallVector<Sources, 2> operands;
    llvm::SmallVector<NodeId, 1> results;
  };

  /// A pin behind a call or a region asks for its layout as a consumer would.
  struct StandingRequest {
    NodeId node;
    mlir::Operation *pin;
    Layout layout;
  };

  /// Of `main` and the functions that it calls, none of them twice. Fails on an op without a rule,
  /// on bad pins and on ill-formed control flow.
  static mlir::FailureOr<LayoutGraph> build(mlir::func::FuncOp main, mlir::SymbolTable &symbols);

  /// The merge of the layouts that the nodes have so far.
  std::optional<Layout> layoutOf(llvm::ArrayRef<NodeId> nodes) const;
  std::optional<Layout> layoutOf(mlir::Value value) const {
    return layoutOf(sources.lookup(value));
  }

  std::vector<Node> nodes;
  std::deque<Op> ops;
  std::vector<StandingRequest> standingRequests;
  llvm::DenseMap<mlir::Value, Sources> sources;
  /// Every value but the results of clusters and pins, in program order.
  std::vector<mlir::Value> values;
  /// Branches, loops and calls, inner ones first.
  std::vector<mlir::Operation *> forwarders;
};

} // namespace shardcheck::passes
