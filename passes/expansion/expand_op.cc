#include "passes/expansion/expand_op.h"

#include "ir/annotations.h"
#include "passes/expansion/factor_choice.h"
#include "passes/expansion/relayout_plan.h"
#include "passes/preparation/shape_inference.h"
#include "passes/rules/local_op.h"
#include "passes/rules/rules.h"
#include "shardcheck/ir/dialects.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// Sets `_layout` on the ops that define `values`, unless they say something already.
void annotate(ArrayRef<Value> values, ArrayRef<Layout> layouts) {
  for (size_t i = 0; i < values.size(); ++i) {
    Operation *op = values[i].getDefiningOp();
    if (!op || op->getDiscardableAttr(annotation::layout))
      continue;
    size_t count = op->getNumResults();
    if (llvm::equal(op->getResults(), values.drop_front(i).take_front(count)))
      setResultLayouts(op, llvm::map_to_vector<1>(layouts.slice(i, count), asWritten));
  }
}

/// Whether the operands of a value's op give it another shape than its type says.
bool contradictsOperands(Value value) {
  auto result = dyn_cast<OpResult>(value);
  std::optional<Shape> inferred = result ? inferShape(result) : std::nullopt;
  return inferred && hasRank(value.getType()) &&
         failed(verifyCompatibleShape(*inferred, shapeOf(value)));
}

class OpExpander {
public:
  OpExpander(Emitter &emit, TfOp op, const ShardingRule &rule, ArrayRef<Layout> wanted, Mesh mesh,
             ExpansionState &state)
      : emit(emit), op(op), rule(rule), wanted(wanted), state(state), layouts{mesh},
        local{op, emit, state.symbols, mesh} {}

  void run() {
    collectLayouts();
    if (emit.hasFailed())
      return;
    if (fallsBackToGathering(rule, layouts))
      ++state.gatherFallbacks[op.name()];
    local.specOfFactor = chooseFactorSpecs(rule, layouts);
    prepareOperands();
    prepareResults();
    if (emit.hasFailed())
      return;

    bool isSharded = llvm::any_of(local.specOfFactor, [](Spec spec) { return spec.isSharded(); });
    bool usesHook = rule.expand && (isSharded || rule.expandsAlways);
    SmallVector<Layout, 1> computed = local.resultLayouts;
    Values results = usesHook ? rule.expand(local) : local.build();
    if (emit.hasFailed())
      return;
    for (auto [global, value] : llvm::zip_equal(op->getResults(), results))
      if (isSharded && contradictsOperands(value) && !contradictsOperands(global))
        emit.fail() << "expanding " << op.name() << " gave operands that do not make a "
                    << value.getType();
    state.causes.attribute(op, "works across the shards of an axis");
    storeScratchVariables();
    state.causes.attribute(op, "updates a variable in another layout than that has");
    joinPartialResults(results, computed, usesHook);
    state.causes.attribute(op, "reduces over a sharded axis");
    defineResults(results, computed);
    state.causes.attribute(op, op.info() && op.info()->family == "relayout"
                                   ? "asks for another layout"
                                   : "gives its result in another layout than that is to have");
  }

private:
  Layout fit(const Layout &layout, const TensorRule &tensor) {
    // A tensor of unknown rank has no axes here, and is gathered by its own layout.
    int64_t rank = std::ssize(tensor.factors);
    return fitLayout(emit, hasRank(tensor.type) ? layout : Layout(), layouts.mesh, rank);
  }

  void collectLayouts() {
    for (auto [operand, tensor] : llvm::zip(op->getOperands(), rule.operands)) {
      auto &forms = layouts.operands.emplace_back();
      for (const Shard &form : state.shards.formsIn(operand, emit.builder().getInsertionBlock()))
        forms.push_back(fit(form.layout, tensor));
    }
    for (auto [layout, tensor] : llvm::zip(wanted, rule.results)) {
      if (failed(localType(tensor.type, layout, emit.loc())))
        return emit.markFailed();
      layouts.results.push_back(fit(layout, tensor));
    }
  }

  void prepareOperands() {
    for (auto [operand, tensor, forms] :
         llvm::zip(op->getOperands(), rule.operands, layouts.operands)) {
      Shard shard = state.shards[operand];
      Layout needed = tensor.isRead          ? tensor.layoutFor(layouts.mesh, local.specOfFactor)
                      : hasRank(tensor.type) ? forms.front()
                                             : effectiveLayout(shard.layout);
      if (tensor.isRead && !isResource(tensor.type))
        shard.value = state.shards.inLayout(emit, operand, needed);
      else if (tensor.isRead && needed != forms.front())
        shard.value = loadScratchVariable(shard, needed);
      state.causes.attribute(op, "needs operand " + Twine(local.operands.size()) +
                                     " in another layout");
      local.operands.push_back(shard.value);
      local.operandLayouts.push_back(needed);
    }
  }

  void prepareResults() {
    for (const TensorRule &tensor : rule.results) {
      Layout layout = tensor.layoutFor(layouts.mesh, local.specOfFactor);
      FailureOr<Type> type = localType(tensor.type, layout, emit.loc());
      if (failed(type))
        return emit.markFailed();
      local.resultTypes.push_back(*type);
      local.resultLayouts.push_back(layout);
    }
  }

  Value readInLayout(const Shard &variable, const Layout &layout) {
    Value value =
        emit.value("tf.ReadVariableOp", valueTypeOf(variable.value.getType()), variable.value);
    return emitRelayout(emit, {value, variable.layout}, layout);
  }

  /// A variable cannot change its layout, so an op that needs another works on a copy.
  Value loadScratchVariable(const Shard &variable, const Layout &layout) {
    if (!hasRank(variable.value.getType())) {
      emit.fail() << "the type of a sharded variable must give its shape";
      return variable.value;
    }
    Value contents = readInLayout(variable, layout);
    std::string name = "dtensor_scratch_" + std::to_string(state.numScratchVariables++);
    Value scratch =
        emit.value("tf.VarHandleOp", withShape(variable.value.getType(), shapeOf(contents)), {},
                   {{"shared_name", emit.builder().getStringAttr(name)}});
    emit.op("tf.AssignVariableOp", {}, {scratch, contents});
    scratchVariables.emplace_back(Shard{scratch, layout}, variable);
    return scratch;
  }

  void storeScratchVariables() {
    for (const auto &[scratch, variable] : scratchVariables) {
      if (op.info()->effect == Effect::WritesVariables)
        emit.op("tf.AssignVariableOp", {},
                {variable.value, readInLayout(scratch, variable.layout)});
      emit.op("tf.DestroyResourceOp", {}, scratch.value);
    }
  }

  void joinPartialResults(Values &results, MutableArrayRef<Layout> computed, bool usesHook) {
    Specs partial = partialDimensions(rule, local.specOfFactor);
    for (auto [value, layout, target, tensor] :
         llvm::zip(results, computed, layouts.results, rule.results)) {
      if (!partial.empty()) {
        size_t factor =
            llvm::find(local.specOfFactor, partial.front()) - local.specOfFactor.begin();
        Combiner combiner = rule.factors[factor].combiner;
        ReductionPlan plan = planReduction(layout, partial, target, tensor.type);
        for (auto [dim, axis] : plan.reduceScatters)
          value = emit.reduceScatter(value, layouts.mesh, dim, axis, combiner);
        if (!plan.allReduce.empty())
          value = emit.allReduce(value, layouts.mesh, plan.allReduce, combiner);
        layout = plan.layout;
      }
      if (usesHook && rule.finish)
        value = rule.finish(emit, value);
    }
  }

  void defineResults(ArrayRef<Value> results, MutableArrayRef<Layout> computed) {
    for (auto [layout, target, asked, tensor] :
         llvm::zip(computed, layouts.results, wanted, rule.results))
      if (layout == target && (hasRank(tensor.type) || asked.isReplicated()))
        layout = asked;
    annotate(results, computed);
    for (auto [global, value, layout, asked] :
         llvm::zip(op->getResults(), results, computed, wanted)) {
      Value placed = emitRelayout(emit, {value, layout}, asked);
      checkShape(global, placed, asked);
      state.shards.define(global, {placed, asked});
      state.shards.remember(global, {value, layout});
    }
  }

  void checkShape(Value global, Value shard, const Layout &layout) {
    // The prefixes of a checkpoint are as many as the devices that write it.
    if (emit.hasFailed() || !hasRank(global.getType()) || !hasRank(shard.getType()) ||
        op.is("tf.DTensorShardedPrefix"))
      return;
    Shape expected = localShape(shapeOf(global), layout);
    if (failed(verifyCompatibleShape(expected, shapeOf(shard))))
      emit.fail() << "expanding " << op.name() << " gave a " << shard.getType()
                  << ", but a shard of " << global.getType() << " in layout (" << layout.describe()
                  << ") is a " << withShape(global.getType(), expected);
  }

  Emitter &emit;
  TfOp op;
  const ShardingRule &rule;
  ArrayRef<Layout> wanted;
  ExpansionState &state;
  OpLayouts layouts;
  LocalOp local;
  /// Each with the variable that it stands in for.
  SmallVector<std::pair<Shard, Shard>, 0> scratchVariables;
};

Mesh meshOf(TfOp op, ArrayRef<Layout> wanted, Mesh cluster, const ShardMap &shards) {
  for (const Layout &layout : wanted)
    if (!layout.isEmpty())
      return layout.mesh();
  for (Value operand : op->getOperands())
    if (Layout layout = shards[operand].layout;
        !layout.isEmpty() && (cluster.isEmpty() || !layout.isReplicated()))
      return layout.mesh();
  return cluster;
}

} // namespace

void expandOp(Emitter &emit, TfOp op, ArrayRef<Layout> wanted, Mesh cluster,
              ExpansionState &state) {
  FailureOr<ShardingRule> rule = ruleFor(op);
  if (failed(rule))
    return emit.markFailed();
  OpExpander(emit, op, *rule, wanted, meshOf(op, wanted, cluster, state.shards), state).run();
}

} // namespace shardcheck::passes
