#include "ir/annotations.h"
#include "passes/declarations.h"
#include "passes/expansion/expand_op.h"
#include "passes/rules/rules.h"
#include "passes/support/clusters.h"
#include "passes/support/constants.h"
#include "passes/support/functions.h"
#include "passes/support/pins.h"
#include "shardcheck/passes/passes.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORSPMDEXPANSION
#include "passes/passes.h.inc"

namespace {

using Layouts = SmallVector<Layout, 2>;

/// The layout that a pin gives a value; the empty layout if it has none.
Layout pinnedLayoutOf(Value value) {
  TfOp pin = pinOf(value);
  return pin ? withRank(pinnedLayout(pin), rankOf(value)) : Layout();
}

/// Builds the per-device program next to the global one, which keeps its types and constants for
/// the rules to read, and replaces it in the end.
class ProgramExpander {
public:
  ProgramExpander(ModuleOp module, bool recordCauses, ArrayRef<std::string> printedOps)
      : module(module), state(module), recordCauses(recordCauses), printedOps(printedOps) {}

  LogicalResult run(func::FuncOp main) {
    Layouts layouts;
    for (BlockArgument argument : main.getArguments()) {
      FailureOr<Layout> declared = layoutOfArgument(main, argument.getArgNumber());
      if (failed(declared))
        return failure();
      layouts.push_back(withRank(*declared, rankOf(argument)));
    }
    if (failed(requireOneBlock(main)) || failed(expandFunction(main, layouts, Mesh())))
      return failure();

    NamedAttrList fallbacks;
    for (auto [name, count] : state.gatherFallbacks)
      fallbacks.append(name, Builder(module).getI64IntegerAttr(count));
    if (!fallbacks.empty())
      module->setAttr(annotation::gatherFallbacks, fallbacks.getDictionary(module.getContext()));
    return success();
  }

private:
  /// The layouts in which an expanded function takes and gives its values.
  struct Signature {
    Layouts arguments, results;
    bool isComplete = false;
  };

  /// An argument that no pin gives a layout has the one in `layouts`.
  LogicalResult expandFunction(func::FuncOp function, Layouts layouts, Mesh mesh) {
    Block &global = function.front();
    for (auto [argument, layout] : llvm::zip(global.getArguments(), layouts))
      if (Layout pinned = pinnedLayoutOf(argument); !pinned.isEmpty())
        layout = pinned;
    signatures[function].arguments = layouts;

    // In front, where the emitter looks for the device id.
    auto *local = new Block();
    function.getBody().push_front(local);
    FailureOr<Layouts> results = expandBlock(global, *local, layouts, {}, mesh);
    Block *discarded = failed(results) ? local : &global;
    discarded->dropAllDefinedValueUses();
    discarded->erase();
    if (failed(results))
      return failure();

    recordGlobalShapes(function, function.getFunctionType());
    updateSignature(function);
    if (function.getName() == "main") {
      recordArgumentLayouts(function, layouts);
      recordResultLayouts(function, *results);
    }
    signatures[function] = {layouts, *results, true};
    return success();
  }

  static void recordArgumentLayouts(func::FuncOp main, ArrayRef<Layout> layouts) {
    MLIRContext *context = main.getContext();
    SmallVector<DictionaryAttr> all;
    main.getAllArgAttrs(all);
    for (auto [dictionary, layout, type] : llvm::zip(all, layouts, main.getArgumentTypes())) {
      if (layout.isEmpty())
        continue;
      NamedAttrList attributes(dictionary);
      if (!attributes.get(annotation::argLayout) || !layout.isReplicated())
        attributes.set(annotation::argLayout, layoutToString(context, asWritten(layout)));
      if (isResource(type) && hasRank(type))
        attributes.set(annotation::resourceLocalShape, shapeAttrOf(type));
      dictionary = attributes.getDictionary(context);
    }
    main.setAllArgAttrs(all);
  }

  /// The op that makes a result says so too, but a later pass may fold that away.
  static void recordResultLayouts(func::FuncOp main, ArrayRef<Layout> layouts) {
    SmallVector<DictionaryAttr> all;
    main.getAllResultAttrs(all);
    for (auto [dictionary, layout] : llvm::zip(all, layouts)) {
      NamedAttrList attributes(dictionary);
      if (!layout.isEmpty())
        attributes.set(annotation::argLayout, layoutToString(main.getContext(), asWritten(layout)));
      dictionary = attributes.getDictionary(main.getContext());
    }
    main.setAllResultAttrs(all);
  }

  /// Fills `local`, whose arguments get `arguments` as layouts. Its terminator hands on values in
  /// the layouts `yielded`, or in their own where that is empty. Gives those layouts.
  FailureOr<Layouts> expandBlock(Block &global, Block &local, ArrayRef<Layout> arguments,
                                 ArrayRef<Layout> yielded, Mesh mesh) {
    for (auto [argument, layout] : llvm::zip(global.getArguments(), arguments)) {
      FailureOr<Type> type = localType(argument.getType(), layout, argument.getLoc());
      if (failed(type))
        return failure();
      state.shards.define(argument, {local.addArgument(*type, argument.getLoc()), layout});
    }
    OpBuilder builder(module.getContext(), recordCauses ? &state.causes : nullptr);
    builder.setInsertionPointToEnd(&local);
    for (Operation &op : global.without_terminator()) {
      Emitter emit(builder, op.getLoc());
      if (failed(expandAnyOp(emit, &op, mesh)) || emit.hasFailed())
        return failure();
      state.causes.attribute(&op, "needs an operand in another layout");
    }

    Operation &terminator = global.back();
    Emitter emit(builder, terminator.getLoc());
    Layouts layouts(yielded);
    layouts.resize(terminator.getNumOperands());
    SmallVector<Value> values;
    for (auto [operand, layout] : llvm::zip(terminator.getOperands(), layouts)) {
      if (layout.isEmpty())
        layout = state.shards[operand].layout;
      values.push_back(state.shards.inLayout(emit, operand, layout));
      if (!TfOp(&terminator).is("tf.Yield"))
        values.back() = withRecordedLayout(emit, values.back(), layout, mesh);
    }
    state.causes.attribute(global.getParentOp(), "carries a value in another layout");
    builder.clone(terminator)->setOperands(values);
    return emit.hasFailed() ? FailureOr<Layouts>() : layouts;
  }

  /// The value, defined by an op that has its layout in `_layout`.
  static Value withRecordedLayout(Emitter &emit, Value value, const Layout &known, Mesh mesh) {
    bool isUnknown = known.isEmpty() && (isResource(value.getType()) || mesh.isEmpty());
    Layout layout = asWritten(known.isEmpty() ? Layout(mesh, Specs(rankOf(value))) : known);
    if (isUnknown || value.getDefiningOp<ClusterOp>())
      return value;
    llvm::Expected<Layout> recorded = readRecordedLayout(value);
    if (!recorded)
      emit.fail() << llvm::toString(recorded.takeError());
    else if (*recorded == layout)
      return value;
    Value copy = emit.unary("tf.Identity", value);
    setResultLayouts(copy.getDefiningOp(), layout);
    return copy;
  }

  LogicalResult expandAnyOp(Emitter &emit, TfOp op, Mesh mesh) {
    if (isPin(op))
      return expandPin(emit, op);
    if (auto cluster = dyn_cast<ClusterOp>(*op))
      return expandCluster(emit, cluster);
    if (isRegionControlFlow(op))
      return expandControlFlow(emit, op, mesh);
    if (isCall(op))
      return expandCall(emit, op, mesh);

    FailureOr<SmallVector<Layout, 1>> wanted = layoutsInAttribute(op);
    if (failed(wanted))
      return failure();
    for (auto [result, layout] : llvm::zip(op->getResults(), *wanted))
      layout = pinOf(result) ? pinnedLayoutOf(result) : withRank(layout, rankOf(result));
    if (!hasRule(op) && isUnrelatedToLayouts(op, *wanted))
      return copyUnchanged(emit, op);
    for (auto [result, layout] : llvm::zip(op->getResults(), *wanted))
      if (layout.isEmpty() && !isConstantOp(op) && !isResource(result.getType()))
        return emit.fail() << "No attached layout found for op : " << op.name();

    if (op.is("tf.AssignVariableOp"))
      inferVariableLayout(emit, op);
    expandOp(emit, op, *wanted, mesh, state);
    if (!emit.hasFailed() && llvm::is_contained(printedOps, op.name()))
      for (Value result : op->getResults())
        printValue(emit, state.shards[result].value);
    return success();
  }

  bool isUnrelatedToLayouts(TfOp op, ArrayRef<Layout> wanted) {
    auto isWhole = [&](Value operand) { return state.shards[operand].layout.isReplicated(); };
    return op->getNumRegions() == 0 && (!op.info() || op.info()->effect != Effect::OfBody) &&
           llvm::all_of(op->getOperands(), isWhole) &&
           llvm::all_of(wanted, [](const Layout &layout) { return layout.isEmpty(); });
  }

  SmallVector<Value> shardsOf(ValueRange globals) {
    return llvm::map_to_vector(globals, [&](Value global) { return state.shards[global].value; });
  }

  LogicalResult copyUnchanged(Emitter &emit, Operation *op) {
    Operation *copy = emit.builder().clone(*op);
    copy->setOperands(shardsOf(op->getOperands()));
    for (auto [global, local] : llvm::zip(op->getResults(), copy->getResults()))
      state.shards.define(global, {local, Layout()});
    return success();
  }

  LogicalResult expandPin(Emitter &emit, TfOp pin) {
    Value operand = pin->getOperand(0);
    Layout layout = withRank(pinnedLayout(pin), rankOf(operand));
    if (layout.isEmpty() || layout == state.shards[operand].layout)
      state.shards.alias(pin->getResult(0), operand);
    else
      state.shards.define(pin->getResult(0),
                          {state.shards.inLayout(emit, operand, layout), layout});
    return success();
  }

  /// A variable that comes in with `empty_layout` takes that of the value first assigned to it.
  void inferVariableLayout(Emitter &emit, TfOp assignment) {
    Value handle = assignment->getOperand(0);
    Shard variable = state.shards[handle];
    auto argument = dyn_cast<BlockArgument>(variable.value);
    Attribute declared = attributeOfArgument(variable.value, annotation::argLayout);
    llvm::Expected<Layout> given = layoutFromAttr(declared);
    if (!given) {
      emit.fail() << llvm::toString(given.takeError());
      return;
    }
    if (!declared || !given->isEmpty())
      return;
    if (variable.layout.isEmpty()) {
      Shard assigned = state.shards[assignment->getOperand(1)];
      variable.layout = assigned.layout;
      if (hasRank(assigned.value.getType()))
        argument.setType(withShape(argument.getType(), shapeOf(assigned.value)));
      state.shards.define(handle, variable);
    }
    Operation *owner = emit.builder().getInsertionBlock()->getParentOp();
    if (auto cluster = isa<ClusterOp>(owner) ? owner : owner->getParentOfType<ClusterOp>())
      recordIndexedLayout(cluster, annotation::inferredResourceIndices,
                          annotation::inferredResourceLayouts,
                          static_cast<int32_t>(argument.getArgNumber()),
                          layoutToString(module.getContext(), asWritten(variable.layout)));
  }

  static void printValue(Emitter &emit, Value value) {
    Builder &builder = emit.builder();
    Value text = emit.value("tf.StringFormat",
                            RankedTensorType::get({}, builder.getType<tf_type::StringType>()),
                            {emit.deviceId(), value},
                            {{"template", builder.getStringAttr("Core %s: %s")},
                             {"summarize", builder.getI64IntegerAttr(-1)}});
    emit.op("tf.PrintV2", {}, text);
  }

  void defineResults(Operation *global, Operation *local, ArrayRef<Layout> layouts) {
    for (auto [from, to, layout] : llvm::zip(global->getResults(), local->getResults(), layouts))
      state.shards.define(from, {to, layout});
    if (!isa<ClusterOp>(local))
      setResultLayouts(local, llvm::map_to_vector(layouts, asWritten));
  }

  LogicalResult expandCluster(Emitter &emit, ClusterOp cluster) {
    FailureOr<Mesh> mesh = meshOfCluster(cluster);
    if (failed(mesh))
      return failure();
    Operation *local = emit.builder().cloneWithoutRegions(*cluster.getOperation());
    Block &body = local->getRegion(0).emplaceBlock();
    Layouts arguments(cluster.getBody()->getNumArguments());
    FailureOr<Layouts> layouts = expandBlock(*cluster.getBody(), body, arguments, {}, *mesh);
    if (failed(layouts))
      return failure();
    for (auto [result, type] : llvm::zip(local->getResults(), body.back().getOperandTypes()))
      result.setType(type);
    defineResults(cluster, local, *layouts);
    return success();
  }

  LogicalResult setLocalResultTypes(Operation *local, ArrayRef<Layout> layouts) {
    for (auto [result, layout] : llvm::zip(local->getResults(), layouts)) {
      FailureOr<Type> type = localType(result.getType(), layout, local->getLoc());
      if (failed(type))
        return failure();
      result.setType(*type);
    }
    return success();
  }

  /// The layout in which control flow carries a result: the pinned one, or a loop's initial
  /// value's.
  Layout carriedLayout(TfOp op, unsigned index, Mesh mesh) {
    bool loops = op.is("tf.WhileRegion");
    Value carried = loops ? Value(op->getRegion(1).getArgument(index)) : op->getResult(index);
    Layout layout = pinnedLayoutOf(carried);
    if (layout.isEmpty() && loops)
      layout = state.shards[op->getOperand(index)].layout;
    // A handle keeps the layout that it has in the first branch.
    if (layout.isEmpty() && !isResource(carried.getType()))
      layout = Layout(mesh, Specs(rankOf(carried)));
    return layout;
  }

  LogicalResult expandControlFlow(Emitter &emit, TfOp op, Mesh mesh) {
    if (failed(verifyControlFlow(op)))
      return failure();
    bool loops = op.is("tf.WhileRegion");
    Layouts carried;
    for (unsigned index = 0; index < op->getNumResults(); ++index)
      carried.push_back(carriedLayout(op, index, mesh));
    Layouts predicate = {Layout(mesh, Specs(rankOf(predicateOf(op).get())))};

    SmallVector<Value> operands;
    for (auto [operand, layout] : llvm::zip(op->getOperands(), loops ? carried : predicate))
      operands.push_back(state.shards.inLayout(emit, operand, layout));
    state.causes.attribute(op, "carries a value in another layout");
    Operation *local = emit.builder().cloneWithoutRegions(*op);
    local->setOperands(operands);
    for (auto [from, to] : llvm::zip(op->getRegions(), local->getRegions())) {
      bool isCondition = loops && from.getRegionNumber() == 0;
      FailureOr<Layouts> yielded = expandBlock(from.front(), to.emplaceBlock(), carried,
                                               isCondition ? predicate : carried, mesh);
      if (failed(yielded))
        return failure();
      if (!loops)
        carried = *yielded;
    }
    defineResults(op, local, carried);
    return setLocalResultTypes(local, carried);
  }

  LogicalResult expandCall(Emitter &emit, TfOp call, Mesh mesh) {
    auto callee = state.symbols.lookup<func::FuncOp>(call.stringAttr(calleeAttrName(call)));
    if (signatures.contains(callee) && !signatures[callee].isComplete)
      return call->emitOpError("is recursive, and recursion cannot be sharded");
    if (failed(calleeOf(state.symbols, call)))
      return failure();
    if (!signatures.contains(callee)) {
      Layouts given;
      for (Value operand : call->getOperands())
        given.push_back(state.shards[operand].layout);
      if (failed(expandFunction(callee, given, mesh)))
        return failure();
    }
    Signature signature = signatures[callee];
    SmallVector<Value> operands;
    for (auto [operand, layout] : llvm::zip(call->getOperands(), signature.arguments))
      operands.push_back(state.shards.inLayout(emit, operand, layout));
    Operation *local = emit.builder().clone(*call);
    local->setOperands(operands);
    for (auto [result, type] : llvm::zip(local->getResults(), callee.getResultTypes()))
      result.setType(type);
    defineResults(call, local, signature.results);
    return success();
  }

  ModuleOp module;
  ExpansionState state;
  bool recordCauses;
  ArrayRef<std::string> printedOps;
  llvm::SmallDenseMap<Operation *, Signature> signatures;
};

struct SpmdExpansion : impl::DTensorSPMDExpansionBase<SpmdExpansion> {
  using Base::Base;

  void runOnOperation() override {
    if (failed(requireReadableMeshes(getOperation())))
      return signalPassFailure();
    func::FuncOp main = mainOf(getOperation());
    if (main && failed(ProgramExpander(getOperation(), recordCauses, *printedOps).run(main)))
      signalPassFailure();
  }
};

} // namespace
} // namespace shardcheck::passes

std::map<std::string, int64_t> shardcheck::gatherFallbacks(ModuleOp expanded) {
  std::map<std::string, int64_t> counts;
  if (auto recorded = expanded->getAttrOfType<DictionaryAttr>(annotation::gatherFallbacks))
    for (NamedAttribute entry : recorded)
      if (auto count = dyn_cast<IntegerAttr>(entry.getValue()))
        counts[entry.getName().str()] = count.getValue().getSExtValue();
  return counts;
}
