#include "passes/propagation/layout_propagation.h"

#include "passes/propagation/compact_view.h"
#include "passes/propagation/record_layouts.h"
#include "passes/support/clusters.h"
#include "passes/support/constants.h"
#include "passes/support/copies.h"
#include "passes/support/functions.h"
#include "passes/support/pins.h"
#include "shardcheck/support/limits.h"
#include "llvm/Support/Process.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORLAYOUTPROPAGATIONV2
#include "passes/passes.h.inc"

namespace {

constexpr int64_t defaultMaxChanges = 500;
/// A small file can double its calls with each level.
constexpr size_t maxCalls = 1 << 16;

int64_t maxChanges() {
  std::optional<std::string> text =
      llvm::sys::Process::GetEnv("DTENSOR_LAYOUT_PROPAGATION_MAX_STEPS");
  int64_t steps = 0;
  return text && llvm::to_integer(*text, steps) && steps > 0 ? steps : defaultMaxChanges;
}

/// Of two pins in a row, turns the second into an identity.
LogicalResult replaceRepeatedPin(TfOp op) {
  TfOp first = isPin(op) ? op->getOperand(0).getDefiningOp() : nullptr;
  if (!isPin(first))
    return success();
  if (failed(requireSameLayout(first, op)))
    return failure();
  replaceWithIdentity(op);
  return success();
}

/// Gives each call a function of its own, so that each can have its own layouts.
class CalleeCloner {
public:
  explicit CalleeCloner(SymbolTable &symbols) : symbols(symbols) {}

  /// `original` is the function that `function` is a copy of, or that itself.
  LogicalResult visit(func::FuncOp function, func::FuncOp original) {
    callStack.push_back(original);
    auto visitOp = [&](Operation *op) -> WalkResult {
      return isCall(op) ? visitCall(op) : success();
    };
    bool interrupted = function.walk(visitOp).wasInterrupted();
    callStack.pop_back();
    return failure(interrupted);
  }

private:
  LogicalResult visitCall(TfOp call) {
    FailureOr<func::FuncOp> callee = calleeOf(symbols, call);
    if (failed(callee))
      return failure();
    bool isTaken = originals.contains(*callee);
    func::FuncOp original = isTaken ? originals.at(*callee) : *callee;
    if (llvm::is_contained(callStack, original))
      return call->emitOpError("is recursive, and recursion cannot be sharded");
    if (std::ssize(callStack) > limitsOf(call->getContext()).callDepth.value)
      return call->emitError(
          limitsOf(call->getContext()).callDepth.exceededBy(llvm::utostr(callStack.size())));
    if (originals.size() == maxCalls)
      return call->emitOpError() << "is one of more than " << maxCalls << " calls";
    func::FuncOp own = *callee;
    if (isTaken) {
      own = callee->clone();
      own.setPrivate();
      call->setAttr(calleeAttrName(call), FlatSymbolRefAttr::get(symbols.insert(own)));
    }
    originals[own] = original;
    return visit(own, original);
  }

  SymbolTable &symbols;
  SmallVector<func::FuncOp> callStack;
  DenseMap<Operation *, func::FuncOp> originals;
};

/// Points at the users of those oscillating values that no other one feeds.
void noteOscillationRoots(InFlightDiagnostic &report, const LayoutGraph &graph,
                          ArrayRef<LayoutGraph::NodeId> oscillating) {
  DenseSet<LayoutGraph::NodeId> changing(oscillating.begin(), oscillating.end());
  auto isChanging = [&](const LayoutGraph::Sources &sources) {
    return llvm::any_of(sources, [&](LayoutGraph::NodeId id) { return changing.contains(id); });
  };
  SetVector<Operation *> users;
  for (LayoutGraph::NodeId id : oscillating) {
    const LayoutGraph::Node &node = graph.nodes[id];
    auto producesIt = [&](unsigned index) {
      return graph.ops[index].op == node.value.getDefiningOp();
    };
    if (llvm::any_of(node.neighbours, [&](unsigned index) {
          return producesIt(index) && llvm::any_of(graph.ops[index].operands, isChanging);
        }))
      continue;
    for (unsigned index : node.neighbours)
      if (!producesIt(index))
        users.insert(graph.ops[index].op);
  }
  for (Operation *user : users)
    report.attachNote(user->getLoc())
        << "an operand of " << user->getName() << " may need an explicit layout";
}

LogicalResult prepare(func::FuncOp main, SymbolTable &symbols) {
  Operation *module = main->getParentOp();
  auto visit = [](Operation *op) -> WalkResult { return replaceRepeatedPin(op); };
  if (failed(requireOneBlock(main)) || module->walk(visit).wasInterrupted())
    return failure();
  cloneConstantsPerUse(module);
  return CalleeCloner(symbols).visit(main, main);
}

struct LayoutPropagation : impl::DTensorLayoutPropagationV2Base<LayoutPropagation> {
  using Base::Base;

  void runOnOperation() override {
    if (failed(propagateLayouts(getOperation(), {settleOscillation, printRounds})))
      signalPassFailure();
  }
};

} // namespace

LogicalResult propagateLayouts(ModuleOp module, const DTensorLayoutPropagationV2Options &options,
                               LayoutInspector inspect) {
  func::FuncOp main = mainOf(module);
  if (!main)
    return success();
  SymbolTable symbols(module);
  if (failed(requireReadableMeshes(module)) || failed(prepare(main, symbols)))
    return failure();
  FailureOr<LayoutGraph> graph = LayoutGraph::build(main, symbols);
  if (failed(graph))
    return failure();

  std::function<void()> afterRound;
  if (options.printRounds && !module->hasAttr("dtensor.do_not_log"))
    afterRound = [&, round = 0]() mutable {
      llvm::errs() << "// Layouts after round " << ++round << "\n";
      printCompactView(llvm::errs(), module, *graph);
    };
  LayoutSolver solver(*graph, maxChanges(), afterRound);
  if (auto oscillating = solver.solve(); !oscillating.empty()) {
    InFlightDiagnostic report =
        options.settleOscillation ? emitWarning(main.getLoc()) : emitError(main.getLoc());
    report << "layout propagation does not settle: the layouts of " << oscillating.size()
           << " values keep changing";
    noteOscillationRoots(report, *graph, oscillating);
    if (!options.settleOscillation)
      return failure();
  }
  if (failed(completeLayouts(*graph)))
    return failure();
  if (inspect)
    inspect(*graph, solver);
  recordLayouts(*graph, symbols);
  return success();
}

} // namespace shardcheck::passes
