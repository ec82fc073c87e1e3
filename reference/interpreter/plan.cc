#include "reference/interpreter/plan.h"

#include "support/error.h"
#include "support/source.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace shardcheck {
namespace {

void merge(StepEffects &into, StepEffects other) {
  into.waits |= other.waits;
  into.reads |= other.reads;
  into.writes |= other.writes;
}

StepEffects effectsOf(const OpSemantics &op) {
  return {.waits = op.action == Action::Collective || op.action == Action::Transfer,
          .reads = op.has(Trait::ReadsVariables),
          .writes = op.has(Trait::WritesVariables | Trait::HasOuterEffects)};
}

void addEdge(StepGraph &graph, unsigned from, unsigned to) {
  graph.successors[from].push_back(to);
  graph.predecessors[to].push_back(from);
}

/// Keeps each mesh's clusters in order, and any other step with effects in order with them all.
void orderWithinMeshes(const Body &body, StepGraph &graph) {
  SmallVector<std::pair<DeviceMesh, unsigned>> latest;
  for (auto [index, step] : llvm::enumerate(body.steps)) {
    if (!step.effects.any())
      continue;
    for (auto [mesh, earlier] : latest)
      if (mesh == step.mesh || mesh.isEmpty() || step.mesh.isEmpty())
        addEdge(graph, earlier, index);
    llvm::erase_if(latest, [&](auto entry) { return entry.first == step.mesh; });
    latest.emplace_back(step.mesh, index);
  }
}

class Planner {
public:
  Planner(Plan &plan, const Signature &signature, ModuleOp module)
      : plan(plan), dialect(plan.dialect), limits(limitsOf(module.getContext())), symbols(module),
        perDevice(signature.isPerDevice),
        marks(signature.hasReplicas ? dialect.replicaMarksIn(module) : ReplicaMarks()) {}

  const Body *planFunction(func::FuncOp function) {
    if (const Body *known = functions.lookup(function))
      return known;
    Body &body = plan.bodies.emplace_back();
    functions[function] = &body;
    // A recursive call sees these while the function is being planned.
    body.effects = {true, true, true};
    if (++depth > limits.callDepth.value)
      fail(function, limits.callDepth.exceededBy(llvm::itostr(depth)));
    else if (!function.getBody().hasOneBlock())
      fail(function, "a function that runs must have a body of one block");
    else {
      unsigned callerSlots = std::exchange(nextSlot, 0);
      planBlock(function.front(), body);
      body.frameSize = std::exchange(nextSlot, callerSlots);
    }
    --depth;
    return &body;
  }

  std::string error;

private:
  void fail(Operation *op, const Twine &message) {
    if (error.empty())
      error = (placeInFile(op->getLoc()) + ": " + message).str();
  }

  bool isData(Value value) const { return !dialect.isOrderToken(value.getType()); }

  Slot define(Value value) {
    noteDTypes(value);
    return slots[value] = nextSlot++;
  }

  /// No op rounds an argument, or what a variable or a list holds, so their dtypes are checked
  /// here.
  void noteDTypes(Value value) {
    if (value.use_empty() && isa<BlockArgument>(value) &&
        dtypeOf(value.getType()) != DType::Resource)
      return;
    Operation *owner = value.getDefiningOp();
    SmallVector<Type, 2> types{value.getType()};
    for (size_t index = 0; index < types.size(); ++index) {
      Type type = types[index];
      std::optional<DType> dtype = dtypeOf(type);
      if (dtype == DType::Resource || dtype == DType::Variant)
        llvm::append_range(types, contentsOf(type));
      else if (dtype)
        plan.hasNarrowFloats |= isFloating(*dtype) && realPartOf(*dtype) != DType::F64;
      // An op that gives such a tensor says so when it runs.
      else if ((!owner || index > 0) && plan.unsupported.empty()) {
        plan.unsupported.push_back(owner ? owner : value.getParentBlock()->getParentOp());
        plan.unsupportedType = type;
      }
    }
  }

  void planBlock(Block &block, Body &body) {
    // Text was held to this limit when it was read, but bytecode was not.
    llvm::SaveAndRestore deeper(nesting, nesting + 1);
    if (nesting - depth > limits.nesting.value)
      return fail(block.getParentOp(), limits.nesting.exceededBy(llvm::itostr(nesting - depth)));
    for (BlockArgument argument : block.getArguments())
      body.arguments.push_back(define(argument));
    StepEffects effects;
    body.steps.reserve(block.getOperations().size());
    for (Operation &op : llvm::drop_end(block)) {
      positions[&op] = body.steps.size();
      planStep(&op, body.steps.emplace_back());
      merge(effects, body.steps.back().effects);
    }
    body.effects = effects;
    llvm::SmallDenseMap<const Body *, unsigned> calls;
    for (Step &step : body.steps)
      if (step.bodies.size() == 1)
        step.earlierCalls = calls[step.bodies.front()]++;
    positions[&block.back()] = body.steps.size();
    body.yields = slotsOf(block.back().getOperands());

    // One device runs all meshes of a global program, and a receiver may stand before its sender.
    bool overlapsMeshes = !perDevice && llvm::any_of(body.steps, [](const Step &step) {
      return step.effects.waits && !step.mesh.isEmpty();
    });
    if (overlapsMeshes || dialect.runsInAnyOrder(block.getParentOp())) {
      body.graph.emplace();
      body.graph->successors.resize(body.steps.size());
      body.graph->predecessors.resize(body.steps.size());
    }
    if (overlapsMeshes)
      orderWithinMeshes(body, *body.graph);
    for (BlockArgument argument : block.getArguments())
      followUses(argument, block, body, std::nullopt);
    for (auto [index, step] : llvm::enumerate(body.steps))
      for (Value result : step.op->getResults())
        followUses(result, block, body, index);
  }

  /// Records who waits for a value, and when it can be freed. In a graph, a step frees its own
  /// results once its successors have run.
  void followUses(Value value, Block &block, Body &body, std::optional<unsigned> definer) {
    unsigned end = body.steps.size();
    unsigned last = definer.value_or(body.graph ? end : 0);
    for (Operation *user : value.getUsers()) {
      unsigned position = positions.lookup(block.findAncestorOpInBlock(*user));
      last = std::max(last, position);
      if (body.graph && definer && position < end)
        addEdge(*body.graph, *definer, position);
    }
    if (!isData(value))
      return;
    if (last >= end)
      body.liveAtEnd.push_back(slots.lookup(value));
    else
      body.steps[body.graph ? *definer : last].lastUses.push_back(slots.lookup(value));
  }

  SmallVector<Slot, 3> slotsOf(ValueRange values) {
    SmallVector<Slot, 3> found;
    for (Value value : values)
      if (isData(value))
        found.push_back(slots.lookup(value));
    return found;
  }

  void planStep(Operation *op, Step &step) {
    step.op = op;
    step.operands = slotsOf(op->getOperands());
    step.semantics = dialect.semanticsOf(op);
    if (step.semantics) {
      step.effects = effectsOf(*step.semantics);
      plan.hasOuterEffects |= step.semantics->has(Trait::HasOuterEffects);
      plan.hasRandomOps |= step.semantics->random.has_value();
      if (step.semantics->hasBodies() || step.action() == Action::Custom)
        planBodies(step);
    } else if (unsupportedNames.insert(dialect.nameOf(op)).second) {
      plan.unsupported.push_back(op);
    }
    step.firstResult = nextSlot;
    for (Value result : op->getResults())
      if (isData(result))
        define(result);
    step.numResults = nextSlot - step.firstResult;
    if (auto mark = marks.find(op); mark != marks.end()) {
      step.replicas = mark->second.numReplicas;
      step.effects.waits = true;
      step.replicaUses = slotsOf(mark->second.ownValues);
      step.sharedUses = slotsOf(mark->second.sharedValues);
    }
  }

  void planBodies(Step &step) {
    Operation *op = step.op;
    for (FlatSymbolRefAttr name : dialect.calleesOf(op)) {
      if (auto callee = symbols.lookup<func::FuncOp>(name.getAttr()))
        step.bodies.push_back(planFunction(callee));
      else
        fail(op, "there is no function @" + name.getValue());
    }
    for (Region &region : op->getRegions()) {
      if (!region.hasOneBlock() || region.front().empty()) {
        fail(op, "each region must have one block, with a terminator");
        continue;
      }
      Body &body = plan.bodies.emplace_back();
      planBlock(region.front(), body);
      step.bodies.push_back(&body);
    }
    for (const Body *body : step.bodies)
      merge(step.effects, body->effects);
    step.mesh = dialect.meshOf(op);
  }

  Plan &plan;
  const DialectSemantics &dialect;
  const Limits &limits;
  SymbolTable symbols;
  bool perDevice;
  ReplicaMarks marks;
  DenseMap<Operation *, const Body *> functions;
  DenseMap<Value, Slot> slots;
  DenseMap<Operation *, unsigned> positions;
  llvm::StringSet<> unsupportedNames;
  unsigned nextSlot = 0;
  int64_t depth = 0;
  int64_t nesting = 0;
};

} // namespace

llvm::Expected<std::unique_ptr<Plan>> makePlan(const Signature &signature,
                                               const DialectSemantics &dialect) {
  auto plan = std::make_unique<Plan>(dialect);
  Planner planner(*plan, signature, signature.entry->getParentOfType<ModuleOp>());
  plan->entry = planner.planFunction(signature.entry);
  if (!planner.error.empty())
    return makeError("{0}", planner.error);
  return plan;
}

} // namespace shardcheck
