#include "frontends/tensorflow/placements.h"
#include "frontends/tensorflow/user_names.h"
#include "ir/annotations.h"
#include "passes/support/constants.h"
#include "passes/support/functions.h"
#include "passes/support/pins.h"
#include "shardcheck/ir/dialects.h"
#include "support/source.h"
#include "tools/dtensor/explanation_parts.h"

using namespace mlir;

namespace shardcheck::explain {
namespace {

using passes::LayoutGraph;
using NodeId = LayoutGraph::NodeId;
using Kind = LayoutReason::Kind;

bool isWorthListing(Value value, const Layout &layout) {
  return !layout.isEmpty() &&
         !(passes::isConstantOp(value.getDefiningOp()) && layout.isReplicated());
}

/// `position` numbers the values that are not arguments of a function.
ExplainedValue describeValue(Value value, const Layout &layout, Type global, size_t position) {
  Operation *owner = value.getDefiningOp();
  if (!owner)
    owner = value.getParentBlock()->getParentOp();
  bool isArgument = isa<func::FuncOp>(owner);
  Type local = passes::hasRank(global)
                   ? passes::withShape(global, passes::localShape(passes::shapeOf(global), layout))
                   : global;
  auto axes = llvm::map_to_vector(layout.specs(), [](Spec spec) { return spec.name().str(); });
  return {.name = isArgument ? "arg" + llvm::utostr(cast<BlockArgument>(value).getArgNumber())
                             : "%" + llvm::utostr(position),
          .op = isArgument ? "" : owner->getName().getStringRef().str(),
          .source = isArgument ? "" : sourceOf(value.getLoc()),
          .placement = toPlacement(layout),
          .axes = {axes.begin(), axes.end()},
          .isReplicated = layout.isReplicated(),
          .globalType = describeType(global),
          .localType = describeType(local),
          .label = (isArgument ? userNameOf(value) : nameScopeOf(value.getLoc())).str()};
}

/// Finds, for each sharded axis of each value, the shortest chain of standing requests from a value
/// that has its layout of its own. It searches breadth first, from all those values at once. A
/// producer's request wins over its users', so it is followed first.
class ReasonSearch {
public:
  ReasonSearch(const LayoutGraph &graph, const passes::LayoutSolver &solver)
      : graph(graph), solver(solver), reasons(graph.nodes.size()) {}

  /// By node. Neighbours are nodes too.
  std::vector<SmallVector<LayoutReason, 1>> run() && {
    addOrigins();
    // The queue grows on the way.
    for (size_t forward = 0, backward = 0; backward < queue.size();) {
      bool goesForward = forward < queue.size();
      auto [node, dim] = queue[goesForward ? forward++ : backward++];
      std::optional<unsigned> previous;
      for (unsigned op : graph.nodes[node].neighbours)
        // An op with many operands may list one node many times.
        if (std::exchange(previous, op) != op)
          goesForward ? passToResults(op, node, dim) : passToOperands(op, node, dim);
    }
    for (NodeId node = 0; node < graph.nodes.size(); ++node)
      for (Spec dim : shardedDims(graph.nodes[node].layout))
        note(node, dim, {.kind = Kind::Kept});
    return std::move(reasons);
  }

private:
  static Specs shardedDims(const std::optional<Layout> &layout) {
    return layout ? llvm::filter_to_vector<5>(layout->specs(), std::mem_fn(&Spec::isSharded))
                  : Specs();
  }

  static LayoutReason askedBy(Operation *op, std::optional<size_t> neighbour) {
    return {"", Kind::FromUser, neighbour, op->getName().getStringRef().str(),
            sourceOf(op->getLoc())};
  }

  /// Keeps the first reason that is found for a mesh dimension that the node has.
  void note(NodeId node, Spec dim, LayoutReason reason) {
    const std::optional<Layout> &layout = graph.nodes[node].layout;
    auto isSame = [&](const LayoutReason &known) { return known.dim == dim.name(); };
    if (!layout || !layout->axisOf(dim) || llvm::any_of(reasons[node], isSame))
      return;
    queue.emplace_back(node, dim);
    reason.dim = dim.name();
    reasons[node].push_back(std::move(reason));
  }

  void addOrigins() {
    for (auto [id, node] : llvm::enumerate(graph.nodes)) {
      bool isArgument = passes::functionTaking(node.value) != nullptr;
      if (isArgument || passes::pinOf(node.value))
        for (Spec dim : shardedDims(node.layout))
          note(id, dim, {.kind = isArgument ? Kind::Argument : Kind::Pinned});
    }
    for (const LayoutGraph::Op &op : graph.ops)
      for (const passes::Factor &factor : op.rule.factors)
        if (factor.wanted && factor.result)
          note(op.results[*factor.result], *factor.wanted, {.kind = Kind::Pinned});
    for (const auto &request : graph.standingRequests)
      for (Spec dim : shardedDims(request.layout))
        note(request.node, dim, askedBy(request.pin, std::nullopt));
  }

  /// These give a reason to each value that `from` makes the op ask to shard along `dim`.
  void passToResults(unsigned index, NodeId from, Spec dim) {
    const LayoutGraph::Op &op = graph.ops[index];
    if (graph.nodes[from].value.getDefiningOp() == op.op || !passesOn(op, from, dim))
      return;
    for (NodeId result : op.results)
      if (const auto &request = solver.producerRequest(result); request && request->axisOf(dim))
        note(result, dim, {.kind = Kind::FromOperand, .neighbour = from});
  }

  /// Whether the axis of an operand that `dim` shards is one that a result has too.
  bool passesOn(const LayoutGraph::Op &op, NodeId operand, Spec dim) const {
    auto axis = static_cast<size_t>(*graph.nodes[operand].layout->axisOf(dim));
    return llvm::any_of(llvm::zip(op.operands, op.rule.operands), [&](auto entry) {
      const auto &[sources, tensor] = entry;
      return llvm::is_contained(sources, operand) && tensor.informs &&
             axis < tensor.factors.size() && tensor.factors[axis] != passes::wholeAxis &&
             op.rule.factors[tensor.factors[axis]].result;
    });
  }

  void passToOperands(unsigned index, NodeId from, Spec dim) {
    const LayoutGraph::Op &op = graph.ops[index];
    if (graph.nodes[from].value.getDefiningOp() != op.op && !op.results.empty())
      return;
    for (auto [sources, request] : llvm::zip(op.operands, solver.requestsOf(index)))
      for (NodeId operand : request && request->axisOf(dim) ? sources : ArrayRef<NodeId>())
        note(operand, dim, askedBy(op.op, from));
  }

  const LayoutGraph &graph;
  const passes::LayoutSolver &solver;
  std::vector<SmallVector<LayoutReason, 1>> reasons;
  std::vector<std::pair<NodeId, Spec>> queue;
};

} // namespace

std::string describeType(Type type) {
  TensorType tensor = valueTypeOf(type);
  std::string text;
  llvm::raw_string_ostream(text) << (tensor ? tensor : type);
  StringRef inner = text;
  return inner.consume_front("tensor<") && inner.consume_back(">") ? inner.str() : text;
}

std::vector<ExplainedValue> valuesOf(const LayoutGraph &graph, const passes::LayoutSolver &solver) {
  auto reasons = ReasonSearch(graph, solver).run();
  std::vector<ExplainedValue> values;
  std::vector<size_t> positionOfNode(graph.nodes.size());
  for (auto [id, node] : llvm::enumerate(graph.nodes)) {
    if (!node.layout || !isWorthListing(node.value, *node.layout))
      continue;
    positionOfNode[id] = values.size();
    values.push_back(describeValue(node.value, *node.layout, node.value.getType(), values.size()));
    values.back().reasons = std::move(reasons[id]);
  }
  for (ExplainedValue &value : values)
    for (LayoutReason &reason : value.reasons)
      if (reason.neighbour)
        reason.neighbour = positionOfNode[*reason.neighbour];
  return values;
}

std::vector<ExplainedValue> recordedValuesOf(func::FuncOp main) {
  std::vector<ExplainedValue> values;
  auto add = [&](Value value, const Layout &layout) {
    if (!isWorthListing(value, layout))
      return;
    Type global = value.getType();
    if (passes::hasRank(global))
      global = passes::withShape(global, passes::globalShape(passes::shapeOf(value), layout));
    values.push_back(describeValue(value, layout, global, values.size()));
  };
  for (BlockArgument argument : main.getArguments())
    add(argument, passes::layoutOfArgument(main, argument.getArgNumber()).value_or(Layout()));
  main.getBody().walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (!isa<tf_device::ClusterOp>(op))
      for (Value result : op->getResults())
        add(result, recordedLayout(result));
  });
  return values;
}

} // namespace shardcheck::explain
