#include "passes/propagation/record_layouts.h"

#include "ir/annotations.h"
#include "passes/support/functions.h"
#include "passes/support/pins.h"
#include "shardcheck/ir/dialects.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

bool isArgumentOfMain(Value value) {
  func::FuncOp function = functionTaking(value);
  return function && function.getName() == "main";
}

/// Replicates the values that nothing asked anything of.
LogicalResult fillGaps(LayoutGraph &graph) {
  for (LayoutGraph::Node &node : graph.nodes) {
    auto result = dyn_cast<OpResult>(node.value);
    if (node.layout || isArgumentOfMain(node.value))
      continue;
    if (isResource(node.value.getType()) && node.neighbours.size() <= 1)
      node.layout = Layout();
    else if (!node.mesh.isEmpty())
      node.layout = Layout(node.mesh, Specs(rankOf(node.value)));
    else if (result)
      return result.getOwner()->emitOpError()
             << "missing layout for result " << result.getResultNumber()
             << ": it is in no cluster with a mesh, and no neighbour has a layout";
  }
  return success();
}

/// Has each branch compute its results in the layouts that they have afterwards, unless pinned.
void alignBranches(LayoutGraph &graph, Operation *op) {
  for (OpResult result : op->getResults()) {
    std::optional<Layout> merged = graph.layoutOf(result);
    for (OpOperand *yielded : sourcesOfResult(op, result.getResultNumber())) {
      Value value = yielded->get();
      LayoutGraph::Sources sources = graph.sources.lookup(value);
      if (!merged || sources.size() != 1 || value.getType() != result.getType())
        continue;
      LayoutGraph::Node &node = graph.nodes[sources.front()];
      if (node.value == value && !pinOf(value) && !isResource(value.getType()) &&
          value.getParentBlock() == yielded->getOwner()->getBlock())
        node.layout = merged;
    }
  }
}

class Recorder {
public:
  Recorder(LayoutGraph &graph, SymbolTable &symbols) : graph(graph), symbols(symbols) {}

  /// Notes the relayouts that a branch, a loop or a call needs.
  void planRelayouts(TfOp op) {
    if (isCall(op)) {
      for (auto [use, argument] :
           llvm::zip(op->getOpOperands(), calleeOf(symbols, op)->getArguments()))
        planRelayout(use, argument);
      return;
    }
    bool loops = op.is("tf.WhileRegion");
    for (OpResult result : op->getResults()) {
      unsigned index = result.getResultNumber();
      Value carried = loops ? Value(op->getRegion(1).getArgument(index)) : result;
      for (OpOperand *source : sourcesOfResult(op, index))
        planRelayout(*source, carried);
      if (std::optional<Layout> layout = differingLayout(result, carried))
        layoutOnLeavingLoop[result] = *layout;
    }
  }

  void write() {
    for (Value value : graph.values) {
      std::optional<Layout> layout = graph.layoutOf(value);
      if (!layout || pinOf(value) || (isArgumentOfMain(value) && hasDeclaredLayout(value)))
        continue;
      auto leaving = layoutOnLeavingLoop.find(value);
      bool changes = leaving != layoutOnLeavingLoop.end();
      TfOp pin = insertPin(value, changes ? leaving->second : *layout);
      if (changes)
        relayoutAfter(pin, *layout);
    }
    for (auto &[use, layout] : relayouts) {
      OpBuilder builder(use->getOwner());
      use->set(insertPin(createRelayout(builder, use->get(), layout), layout)->getResult(0));
    }
  }

private:
  static bool hasDeclaredLayout(Value argument) {
    return !layoutOfArgument(functionTaking(argument), cast<BlockArgument>(argument).getArgNumber())
                ->isEmpty();
  }

  /// The layout of `target`, if a relayout of `value` is needed and able to reach it.
  std::optional<Layout> differingLayout(Value value, Value target) {
    std::optional<Layout> from = graph.layoutOf(value);
    std::optional<Layout> to = graph.layoutOf(target);
    bool differs =
        from && to && from->specs() != to->specs() && value.getType() == target.getType();
    return differs && !isResource(value.getType()) ? to : std::nullopt;
  }

  void planRelayout(OpOperand &use, Value target) {
    if (std::optional<Layout> layout = differingLayout(use.get(), target))
      relayouts.emplace_back(&use, *layout);
  }

  static Value createRelayout(OpBuilder &builder, Value value, const Layout &layout) {
    return createOp(builder, value.getLoc(), "tf.Relayout", value.getType(), value,
                    {{"layout", layoutToString(value.getContext(), asWritten(layout))}})
        ->getResult(0);
  }

  /// Gives a pin's users the value in another layout.
  static void relayoutAfter(TfOp pin, const Layout &layout) {
    OpBuilder builder(pin->getContext());
    builder.setInsertionPointAfter(pin);
    Value moved = createRelayout(builder, pin->getResult(0), layout);
    pin->getResult(0).replaceAllUsesExcept(moved, moved.getDefiningOp());
    insertPin(moved, layout);
  }

  LayoutGraph &graph;
  SymbolTable &symbols;
  std::vector<std::pair<OpOperand *, Layout>> relayouts;
  DenseMap<Value, Layout> layoutOnLeavingLoop;
};

} // namespace

LogicalResult completeLayouts(LayoutGraph &graph) {
  if (failed(fillGaps(graph)))
    return failure();
  for (TfOp op : graph.forwarders)
    if (op.is("tf.IfRegion") || op.is("tf.CaseRegion"))
      alignBranches(graph, op);
  // A relayout may name a layout that does not divide its tensor.
  return success(llvm::all_of(graph.values, [&](Value value) {
    return succeeded(requireFit(value, graph.layoutOf(value).value_or(Layout())));
  }));
}

void recordLayouts(LayoutGraph &graph, SymbolTable &symbols) {
  Recorder recorder(graph, symbols);
  for (TfOp op : graph.forwarders)
    recorder.planRelayouts(op);
  recorder.write();
}

} // namespace shardcheck::passes
