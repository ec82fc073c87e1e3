#include "passes/propagation/layout_graph.h"

#include "ir/annotations.h"
#include "passes/propagation/merge.h"
#include "passes/rules/rules.h"
#include "passes/support/clusters.h"
#include "passes/support/functions.h"
#include "passes/support/pins.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// A long row of branches would otherwise give a value ever more sources. One that is left out only
/// loses its say: a relayout joins it to the others.
constexpr size_t maxSources = 8;

/// The layout that pins give a value; the empty layout if there are none.
FailureOr<Layout> layoutFromPins(Value value) {
  Layout layout;
  for (Operation *user : llvm::make_filter_range(value.getUsers(), isPin)) {
    Layout pinned = withRank(pinnedLayout(user), rankOf(value));
    if (!pinned.isConcrete())
      return user->emitOpError() << "cannot pin a value to (" << pinned.describe()
                                 << "): 'any' and 'match' are only for requests";
    if (!layout.isEmpty() && pinned != layout)
      return user->emitOpError() << "Found inconsistent layout: the value is pinned to both ("
                                 << layout.describe() << ") and (" << pinned.describe() << ")";
    layout = pinned;
  }
  return layout;
}

class GraphBuilder {
public:
  explicit GraphBuilder(SymbolTable &symbols) : symbols(symbols) {}

  LogicalResult addMain(func::FuncOp main) {
    for (BlockArgument argument : main.getArguments()) {
      FailureOr<Layout> declared = layoutOfArgument(main, argument.getArgNumber());
      if (failed(declared) || failed(addNode(argument, declared->mesh())))
        return failure();
      LayoutGraph::Node &node = graph.nodes.back();
      if (!node.layout && !declared->isEmpty()) {
        if (!declared->isConcrete())
          return emitError(argument.getLoc(), "an argument's layout cannot hold 'any' or 'match'");
        if (failed(localType(argument.getType(), *declared, argument.getLoc())))
          return failure();
        node.layout = withRank(*declared, rankOf(argument));
      }
      // `empty_layout` marks a variable that is yet to be assigned, and to get its layout by that.
      node.isLocked = node.layout || !isResource(argument.getType()) ||
                      !main.getArgAttr(argument.getArgNumber(), annotation::argLayout);
    }
    return addBlock(main.front(), Mesh());
  }

  LayoutGraph graph;

private:
  LogicalResult addNode(Value value, Mesh mesh) {
    FailureOr<Layout> pinned = layoutFromPins(value);
    if (failed(pinned))
      return failure();
    graph.sources[value] = {static_cast<LayoutGraph::NodeId>(graph.nodes.size())};
    const Layout &layout = *pinned;
    graph.nodes.push_back({.value = value,
                           .mesh = mesh,
                           .layout = layout.isEmpty() ? std::nullopt : std::optional(layout),
                           .isLocked = !layout.isEmpty()});
    graph.values.push_back(value);
    return success();
  }

  /// Adds a value that is one of `from`.
  LogicalResult addForwarded(Value value, ValueRange from, Mesh mesh) {
    LayoutGraph::Sources sources;
    bool keepsShape = true;
    for (Value source : from) {
      keepsShape &= shapeOf(source) == shapeOf(value);
      for (LayoutGraph::NodeId node : graph.sources.lookup(source))
        if (!llvm::is_contained(sources, node) && sources.size() < maxSources)
          sources.push_back(node);
    }
    TfOp pin = pinOf(value);
    if (!pin && (keepsShape || (from.size() == 1 && isResource(value.getType())))) {
      graph.sources[value] = sources;
      if (!value.getDefiningOp<ClusterOp>() && keepsShape)
        graph.values.push_back(value);
      return success();
    }
    if (failed(addNode(value, mesh)))
      return failure();
    // A value whose shape can vary is replicated, since no sharding need divide it.
    LayoutGraph::Node &node = graph.nodes.back();
    node.isLocked = true;
    for (LayoutGraph::NodeId source : sources)
      if (node.layout && keepsShape)
        graph.standingRequests.push_back({source, pin, *node.layout});
    return success();
  }

  LogicalResult addForwardedPairs(ValueRange values, ValueRange from, Mesh mesh) {
    for (auto [value, source] : llvm::zip(values, from))
      if (failed(addForwarded(value, source, mesh)))
        return failure();
    return success();
  }

  LogicalResult addBlock(Block &block, Mesh mesh) {
    for (Operation &op : block.without_terminator())
      if (failed(addOp(&op, mesh)))
        return failure();
    return success();
  }

  LogicalResult addOp(TfOp op, Mesh mesh) {
    if (isPin(op)) {
      graph.sources[op->getResult(0)] = graph.sources.lookup(op->getOperand(0));
      return success();
    }
    if (auto cluster = dyn_cast<ClusterOp>(*op))
      return addCluster(cluster);
    if (isRegionControlFlow(op))
      return addControlFlow(op, mesh);
    if (isCall(op))
      return addCall(op, mesh);
    if (op.is("tf.Identity") && isResource(op->getOperand(0).getType()))
      return addForwarded(op->getResult(0), op->getOperand(0), mesh);
    return addOpWithRule(op, mesh);
  }

  LogicalResult addCluster(ClusterOp cluster) {
    FailureOr<Mesh> mesh = meshOfCluster(cluster);
    if (failed(mesh) || failed(addBlock(*cluster.getBody(), *mesh)))
      return failure();
    return addForwardedPairs(cluster.getResults(), cluster.getBody()->back().getOperands(), *mesh);
  }

  LogicalResult addControlFlow(TfOp op, Mesh mesh) {
    if (failed(verifyControlFlow(op)))
      return failure();
    for (Region &region : op->getRegions())
      if (failed(addForwardedPairs(region.getArguments(), op->getOperands(), mesh)) ||
          failed(addBlock(region.front(), mesh)))
        return failure();
    for (OpResult result : op->getResults()) {
      SmallVector<Value, 2> from;
      for (OpOperand *source : sourcesOfResult(op, result.getResultNumber()))
        if (source->getOwner() != op)
          from.push_back(source->get());
      if (failed(addForwarded(result, from, mesh)))
        return failure();
    }
    graph.forwarders.push_back(op);
    return success();
  }

  LogicalResult addCall(TfOp call, Mesh mesh) {
    FailureOr<func::FuncOp> callee = calleeOf(symbols, call);
    if (failed(callee) ||
        failed(addForwardedPairs(callee->getArguments(), call->getOperands(), mesh)) ||
        failed(addBlock(callee->front(), mesh)))
      return failure();
    graph.forwarders.push_back(call);
    return addForwardedPairs(call->getResults(), callee->front().back().getOperands(), mesh);
  }

  /// Handles of one name are of one variable, which has one layout.
  Value earlierHandleLike(TfOp op, Mesh mesh) {
    if (!op.is("tf.VarHandleOp") || op.stringAttr("shared_name").empty())
      return {};
    auto name =
        std::tuple(op.stringAttr("container"), op.stringAttr("shared_name"), StringRef(mesh.str()));
    auto [entry, isFirst] = namedHandles.try_emplace(name, op->getResult(0));
    return isFirst ? Value() : entry->second;
  }

  LogicalResult addOpWithRule(TfOp op, Mesh mesh) {
    if (Value handle = earlierHandleLike(op, mesh))
      return addForwarded(op->getResult(0), handle, mesh);
    FailureOr<ShardingRule> rule = ruleFor(op);
    if (failed(rule))
      return failure();
    auto index = static_cast<unsigned>(graph.ops.size());
    LayoutGraph::Op &entry = graph.ops.emplace_back(LayoutGraph::Op{op, mesh, std::move(*rule)});
    for (Value operand : op->getOperands()) {
      entry.operands.push_back(graph.sources.lookup(operand));
      for (LayoutGraph::NodeId node : entry.operands.back())
        graph.nodes[node].neighbours.push_back(index);
    }
    for (Value result : op->getResults()) {
      entry.results.push_back(graph.nodes.size());
      if (failed(addNode(result, mesh)))
        return failure();
      graph.nodes.back().neighbours.push_back(index);
    }
    return success();
  }

  SymbolTable &symbols;
  DenseMap<std::tuple<StringRef, StringRef, StringRef>, Value> namedHandles;
};

} // namespace

FailureOr<LayoutGraph> LayoutGraph::build(func::FuncOp main, SymbolTable &symbols) {
  GraphBuilder builder(symbols);
  if (failed(builder.addMain(main)))
    return failure();
  return std::move(builder.graph);
}

std::optional<Layout> LayoutGraph::layoutOf(ArrayRef<NodeId> ids) const {
  if (ids.size() == 1)
    return nodes[ids.front()].layout;
  SmallVector<Layout, 2> known;
  for (NodeId id : ids)
    if (const auto &layout = nodes[id].layout;
        layout && (known.empty() || layout->rank() == known.front().rank()))
      known.push_back(*layout);
  return known.empty() ? std::nullopt : std::optional(mergeProducers(known));
}

} // namespace shardcheck::passes
