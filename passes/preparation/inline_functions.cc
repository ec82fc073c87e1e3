#include "passes/declarations.h"
#include "passes/support/emitter.h"
#include "passes/support/functions.h"
#include "passes/support/pins.h"
#include "shardcheck/support/limits.h"

#include "mlir/IR/IRMapping.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORINLINEFUNCTIONS
#define GEN_PASS_DEF_EXECUTORTOFUNCTIONALCONVERSION
#include "passes/passes.h.inc"

namespace {

/// A small file can double its size with each level of calls.
constexpr int64_t maxInlinedOps = 1 << 22;

Value asPredicate(Emitter &emit, Value condition) {
  Type scalarBool = RankedTensorType::get({}, emit.builder().getI1Type());
  return condition.getType() == scalarBool ? condition
                                           : emit.value("tf.ToBool", scalarBool, condition);
}

/// What can take the place of `old`. Two values that were pinned apart must not become one.
Value standIn(OpBuilder &builder, Value old, Value replacement) {
  if (!pinOf(old))
    return replacement;
  return createOp(builder, old.getLoc(), "tf.Identity", replacement.getType(), replacement)
      ->getResult(0);
}

/// Replaces values with others that are defined before `place`.
void replaceValues(Operation *place, ValueRange olds, ValueRange replacements) {
  OpBuilder builder(place);
  for (auto [old, replacement] : llvm::zip(olds, replacements))
    old.replaceAllUsesWith(standIn(builder, old, replacement));
}

/// Replaces a graph with the ops of its islands, whose order already respects their dependences.
void flattenGraph(tf_executor::GraphOp graph) {
  for (auto island : graph.getOps<tf_executor::IslandOp>()) {
    Block *body = island.getBody();
    for (auto [output, yielded] : llvm::zip(island.getOutputs(), body->back().getOperands()))
      output.replaceAllUsesWith(yielded);
    graph->getBlock()->getOperations().splice(graph->getIterator(), body->getOperations(),
                                              body->begin(), body->back().getIterator());
  }
  replaceValues(graph, graph.getResults(), graph.getBody()->back().getOperands());
  graph.erase();
}

/// Lets a loop use the values that it never changes from outside, where constants and variables
/// can be recognised.
void hoistUnchangedValues(Operation *loop) {
  Block &body = loop->getRegion(1).front();
  SmallVector<unsigned> changing;
  for (BlockArgument argument : body.getArguments()) {
    unsigned index = argument.getArgNumber();
    Value yielded = body.back().getOperand(index);
    while (TfOp(yielded.getDefiningOp()).is("tf.Identity"))
      yielded = yielded.getDefiningOp()->getOperand(0);
    if (yielded != argument) {
      changing.push_back(index);
      continue;
    }
    for (Region &region : loop->getRegions())
      replaceValues(loop, region.getArgument(index), loop->getOperand(index));
    replaceValues(loop, loop->getResult(index), loop->getOperand(index));
  }
  if (changing.size() == loop->getNumResults())
    return;

  body.back().setOperands(
      llvm::map_to_vector(changing, [&](unsigned index) { return body.back().getOperand(index); }));
  OpBuilder builder(loop);
  Operation *smaller = cloneControlFlowShell(builder, loop, changing);
  for (auto [from, to] : llvm::zip(loop->getRegions(), smaller->getRegions())) {
    to.front().getOperations().splice(to.front().end(), from.front().getOperations());
    for (auto [index, argument] : llvm::zip(changing, to.getArguments()))
      from.getArgument(index).replaceAllUsesWith(argument);
  }
  for (auto [index, result] : llvm::zip(changing, smaller->getResults()))
    loop->getResult(index).replaceAllUsesWith(result);
  loop->erase();
}

class Inliner {
public:
  explicit Inliner(ModuleOp module) : symbols(module) {}

  /// Leaves no call, graph or functional control flow in the function.
  LogicalResult flatten(func::FuncOp function) {
    if (sizeOfFlattened.contains(function))
      return success();
    if (llvm::is_contained(callStack, function))
      return function.emitOpError("calls itself, and recursion cannot be sharded");
    if (std::ssize(callStack) > limitsOf(function.getContext()).callDepth.value)
      return function.emitError(
          limitsOf(function.getContext()).callDepth.exceededBy(llvm::utostr(callStack.size())));
    callStack.push_back(function);
    if (function.getBody()
            .walk([&](Operation *op) -> WalkResult { return replace(op); })
            .wasInterrupted())
      return failure();
    callStack.pop_back();
    int64_t size = 0;
    function.walk([&](Operation *) { ++size; });
    sizeOfFlattened[function] = size;
    return success();
  }

private:
  LogicalResult replace(Operation *op) {
    if (auto graph = dyn_cast<tf_executor::GraphOp>(op)) {
      flattenGraph(graph);
      return success();
    }
    TfOp tf = op;
    if (isCall(tf))
      return replaceCall(tf);
    if (tf.is("tf.If"))
      return replaceBranches(tf, "tf.IfRegion",
                             {tf.stringAttr("then_branch"), tf.stringAttr("else_branch")});
    if (tf.is("tf.Case"))
      return replaceBranches(tf, "tf.CaseRegion", tf.stringsAttr("branches"));
    if (tf.is("tf.While"))
      return replaceLoop(tf);
    if (!isRegionControlFlow(tf))
      return success();
    if (failed(verifyControlFlow(tf)))
      return failure();
    if (tf.is("tf.WhileRegion"))
      hoistUnchangedValues(op);
    return success();
  }

  /// Copies a function's ops to the builder's place, and gives the values that it returns.
  FailureOr<SmallVector<Value>> copyBody(OpBuilder &builder, Operation *user, StringRef name,
                                         ValueRange arguments, size_t numResults) {
    auto function = lookUpFunction(symbols, user, name, arguments.size(), numResults);
    if (failed(function) || failed(flatten(*function)))
      return failure();
    numInlinedOps += sizeOfFlattened[*function];
    if (numInlinedOps > maxInlinedOps)
      return user->emitOpError() << "would grow the program past " << maxInlinedOps << " ops";
    IRMapping mapping;
    for (auto [parameter, argument] : llvm::zip(function->getArguments(), arguments))
      mapping.map(parameter, standIn(builder, parameter, argument));
    for (Operation &op : function->front().without_terminator())
      builder.clone(op, mapping);
    return llvm::map_to_vector(function->front().back().getOperands(),
                               [&](Value value) { return mapping.lookup(value); });
  }

  LogicalResult replaceCall(TfOp call) {
    OpBuilder builder(call);
    auto results = copyBody(builder, call, call.stringAttr(calleeAttrName(call)),
                            call->getOperands(), call->getNumResults());
    if (failed(results))
      return failure();
    replaceValues(call, call->getResults(), *results);
    call->erase();
    return success();
  }

  /// Puts an op with `numRegions` empty regions in front of `op`, and hands it the users.
  static Operation *createRegionForm(TfOp op, StringRef name, ValueRange operands,
                                     size_t numRegions) {
    OperationState state(op->getLoc(), name, operands, op->getResultTypes());
    for (StringRef kept : {"is_stateless", "parallel_iterations", "shape_invariant", "_mesh"})
      if (Attribute value = op->getAttr(kept))
        state.addAttribute(kept, value);
    for (size_t i = 0; i < numRegions; ++i)
      state.addRegion()->emplaceBlock();
    Operation *regionForm = OpBuilder(op).create(state);
    op->replaceAllUsesWith(regionForm);
    return regionForm;
  }

  LogicalResult replaceBranches(TfOp op, StringRef name, ArrayRef<StringRef> branches) {
    if (branches.empty())
      return op->emitOpError("needs at least one branch");
    Emitter emit(op);
    Value selector = op.is("tf.If") ? asPredicate(emit, op->getOperand(0)) : op->getOperand(0);
    Operation *regionForm = createRegionForm(op, name, selector, branches.size());
    for (auto [region, branch] : llvm::zip(regionForm->getRegions(), branches)) {
      emit.builder().setInsertionPointToEnd(&region.front());
      auto results =
          copyBody(emit.builder(), op, branch, op->getOperands().drop_front(), op->getNumResults());
      if (failed(results))
        return failure();
      emit.op("tf.Yield", {}, *results);
    }
    op->erase();
    return success();
  }

  LogicalResult replaceLoop(TfOp op) {
    if (op->getNumOperands() != op->getNumResults())
      return op->emitOpError("must have as many operands as results");
    Emitter emit(op);
    Operation *loop = createRegionForm(op, "tf.WhileRegion", op->getOperands(), 2);
    for (Region &region : loop->getRegions()) {
      bool isCondition = region.getRegionNumber() == 0;
      for (Type type : op->getResultTypes())
        region.addArgument(type, op->getLoc());
      emit.builder().setInsertionPointToEnd(&region.front());
      auto results = copyBody(emit.builder(), op, op.stringAttr(isCondition ? "cond" : "body"),
                              region.getArguments(), isCondition ? 1 : op->getNumResults());
      if (failed(results))
        return failure();
      if (isCondition)
        results->front() = asPredicate(emit, results->front());
      emit.op("tf.Yield", {}, *results);
    }
    op->erase();
    hoistUnchangedValues(loop);
    return success();
  }

  SymbolTable symbols;
  SmallVector<func::FuncOp> callStack;
  DenseMap<Operation *, int64_t> sizeOfFlattened;
  int64_t numInlinedOps = 0;
};

struct InlineFunctions : impl::DTensorInlineFunctionsBase<InlineFunctions> {
  void runOnOperation() override {
    func::FuncOp main = mainOf(getOperation());
    if (!main)
      return;
    if (failed(requireOneBlock(main)) || failed(Inliner(getOperation()).flatten(main)))
      return signalPassFailure();
    updateSignature(main);
    for (auto function : llvm::make_early_inc_range(getOperation().getOps<func::FuncOp>()))
      if (function != main)
        function.erase();
  }
};

struct FlattenGraphs : impl::ExecutorToFunctionalConversionBase<FlattenGraphs> {
  void runOnOperation() override { getOperation()->walk(flattenGraph); }
};

} // namespace
} // namespace shardcheck::passes
