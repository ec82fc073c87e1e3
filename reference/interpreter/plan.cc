#include "reference/interpreter/plan.h"

#include "ir/annotations.h"
#include "ir/dialects.h"
#include "support/error.h"
#include "support/source.h"

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace shardcheck {
namespace {

constexpr llvm::StringLiteral replicationInfo = "_replication_info";

bool isData(Value value) { return !isa<tf_executor::ControlType>(value.getType()); }

void merge(StepEffects &into, StepEffects other) {
  into.waits |= other.waits;
  into.reads |= other.reads;
  into.writes |= other.writes;
}

std::optional<Action> actionOf(TfOp op) {
  if (const OpInfo *info = op.info())
    return actionOf(*info);
  if (op.is("arith.constant"))
    return Action::Constant;
  if (op.is("tf_device.replicate"))
    return Action::Custom;
  if (isa<func::CallOp, tf_device::ClusterOp, tf_device::LaunchOp, tf_device::ClusterFuncOp,
          tf_executor::GraphOp, tf_executor::IslandOp>(*op))
    return Action::Call;
  return std::nullopt;
}

StepEffects effectsOf(TfOp op) {
  switch (op.info() ? op.info()->effect : Effect::None) {
  case Effect::ReadsVariables:
    return {.reads = true};
  case Effect::WritesVariables:
  case Effect::Other:
    return {.writes = true};
  case Effect::Collective:
  case Effect::Transfer:
    return {.waits = true};
  default:
    return {};
  }
}

void addEdge(StepGraph &graph, unsigned from, unsigned to) {
  graph.successors[from].push_back(to);
  graph.predecessors[to].push_back(from);
}

/// Keeps each mesh's clusters in order, and any other step with effects in order with them all.
void orderWithinMeshes(const Body &body, StepGraph &graph) {
  SmallVector<std::pair<Mesh, unsigned>> latest;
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
  Planner(Plan &plan, Operation *module, bool perDevice)
      : plan(plan), symbols(module), perDevice(perDevice) {}

  const Body *planFunction(func::FuncOp function) {
    if (const Body *known = functions.lookup(function))
      return known;
    Body &body = plan.bodies.emplace_back();
    functions[function] = &body;
    // A recursive call sees these while the function is being planned.
    body.effects = {true, true, true};
    if (++depth > limits().callDepth.value)
      fail(function, limits().callDepth.exceededBy(llvm::itostr(depth)));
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

  Slot define(Value value) {
    noteDTypes(value);
    return slots[value] = nextSlot++;
  }

  /// No op rounds an argument, or what a variable or a list holds, so their dtypes are checked
  /// here.
  void noteDTypes(Value value) {
    if (value.use_empty() && isa<BlockArgument>(value) && !isResource(value.getType()))
      return;
    Operation *owner = value.getDefiningOp();
    SmallVector<Type, 2> types{value.getType()};
    for (size_t index = 0; index < types.size(); ++index) {
      Type type = types[index];
      std::optional<DType> dtype = dtypeOf(type);
      if (dtype == DType::Resource)
        llvm::append_range(types,
                           cast<tf_type::ResourceType>(getElementTypeOrSelf(type)).getSubtypes());
      else if (dtype == DType::Variant)
        llvm::append_range(types,
                           cast<tf_type::VariantType>(getElementTypeOrSelf(type)).getSubtypes());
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
    if (nesting - depth > limits().nesting.value)
      return fail(block.getParentOp(), limits().nesting.exceededBy(llvm::itostr(nesting - depth)));
    for (BlockArgument argument : block.getArguments())
      body.arguments.push_back(define(argument));
    StepEffects effects;
    countReplicas(block);
    body.steps.reserve(block.getOperations().size());
    for (Operation &op : llvm::drop_end(block)) {
      positions[&op] = body.steps.size();
      planStep(&op, body.steps.emplace_back());
      merge(effects, body.steps.back().effects);
    }
    body.effects = effects;
    positions[&block.back()] = body.steps.size();
    body.yields = slotsOf(block.back().getOperands());

    // One device runs all meshes of a global program, and a receiver may stand before its sender.
    bool overlapsMeshes = !perDevice && llvm::any_of(body.steps, [](const Step &step) {
      return step.effects.waits && !step.mesh.isEmpty();
    });
    if (overlapsMeshes || isa<tf_executor::GraphOp>(block.getParentOp())) {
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

  void planStep(TfOp op, Step &step) {
    step.op = op;
    step.operands = slotsOf(op->getOperands());
    step.effects = effectsOf(op);
    if (std::optional<Action> action = actionOf(op)) {
      step.action = *action;
      planBodies(step);
    } else if (unsupportedNames.insert(op.name()).second) {
      plan.unsupported.push_back(op);
    }
    if (step.action == Action::Kernel && op.info()) {
      step.kernel = findKernel(*op.info());
      plan.hasRandomOps |= step.kernel && step.kernel->random;
    }
    step.firstResult = nextSlot;
    for (Value result : llvm::make_filter_range(op->getResults(), isData))
      define(result);
    step.numResults = nextSlot - step.firstResult;
    if (!replicaCounts.empty())
      planReplicas(step);
  }

  void planBodies(Step &step) {
    Operation *op = step.op;
    if (step.action == Action::Kernel || step.action == Action::Constant)
      return;
    for (FlatSymbolRefAttr name : calleesOf(op)) {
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
    if (runsOnOneMesh(op)) {
      llvm::Expected<Mesh> mesh = meshFromAttr(op->getDiscardableAttr(annotation::mesh));
      if (mesh)
        step.mesh = *mesh;
      else
        fail(op, llvm::toString(mesh.takeError()));
    }
  }

  void countReplicas(Block &block) {
    for (Operation &op : block)
      if (TfOp(&op).is("tf.TPUReplicateMetadata"))
        replicaCounts[op.getAttr(replicationInfo)] = TfOp(&op).intAttr("num_replicas");
  }

  void planReplicas(Step &step) {
    Attribute group = step.op->getAttr(replicationInfo);
    // What is nested in a marked op, and a cluster that is formed, is in a replica already.
    if (!group || step.action == Action::Custom || isa<tf_device::ClusterOp>(*step.op))
      return;
    for (Operation *outer = step.op->getParentOp(); outer; outer = outer->getParentOp())
      if (outer->hasAttr(replicationInfo))
        return;
    step.replicas = std::max<int64_t>(replicaCounts.lookup(group), 0);
    step.effects.waits = true;
    llvm::SetVector<Value> uses(step.op->operand_begin(), step.op->operand_end());
    getUsedValuesDefinedAbove(step.op->getRegions(), uses);
    for (Value use : uses)
      (isPerReplica(use, group) ? step.replicaUses : step.sharedUses).push_back(slots.lookup(use));
  }

  static bool isPerReplica(Value value, Attribute group) {
    TfOp definer = value.getDefiningOp();
    if (definer.is("tf.TPUPartitionedInput") || definer.is("tf.TPUPartitionedInputV2"))
      return llvm::any_of(definer->getOperands(), [](Value piece) {
        return TfOp(piece.getDefiningOp()).is("tf.TPUReplicatedInput");
      });
    return definer.is("tf.TPUReplicatedInput") ||
           (definer && !isa<tf_device::ClusterOp>(*definer) &&
            definer->getAttr(replicationInfo) == group);
  }

  Plan &plan;
  SymbolTable symbols;
  bool perDevice;
  DenseMap<Operation *, const Body *> functions;
  DenseMap<Value, Slot> slots;
  DenseMap<Operation *, unsigned> positions;
  DenseMap<Attribute, int64_t> replicaCounts;
  llvm::StringSet<> unsupportedNames;
  unsigned nextSlot = 0;
  int64_t depth = 0;
  int64_t nesting = 0;
};

} // namespace

std::optional<Action> actionOf(const OpInfo &op) {
  StringRef name = op.name;
  if (name == "tf.Const")
    return Action::Constant;
  if (findKernel(op))
    return Action::Kernel;
  if (op.effect == Effect::Collective)
    return Action::Collective;
  if (op.effect == Effect::Transfer || name == "tf._XlaCompileMlirPlaceholderProgramKey")
    return Action::Transfer;
  if (op.family == "checkpoint")
    return Action(99);
  if (name.starts_with("tf.TPUReplicate") || name.starts_with("tf.TPUPartitioned"))
    return Action::Custom;
  return llvm::StringSwitch<std::optional<Action>>(name)
      .Cases({"tf.PartitionedCall", "tf.StatefulPartitionedCall"}, Action::Call)
      .Cases({"tf.If", "tf.IfRegion"}, Action::If)
      .Cases({"tf.Case", "tf.CaseRegion"}, Action::Case)
      .Cases({"tf.While", "tf.WhileRegion"}, Action::While)
      .Default(std::nullopt);
}

SmallVector<FlatSymbolRefAttr> calleesOf(Operation *op) {
  SmallVector<FlatSymbolRefAttr> callees;
  auto add = [&](Attribute attr) {
    if (auto function = dyn_cast<tf_type::FuncAttr>(attr))
      attr = function.getName();
    if (auto symbol = dyn_cast<SymbolRefAttr>(attr))
      callees.push_back(FlatSymbolRefAttr::get(symbol.getLeafReference()));
  };
  for (StringRef name :
       {"callee", "func", "f", "then_branch", "else_branch", "cond", "body", "branches"}) {
    Attribute attr = op->getInherentAttr(name).value_or(nullptr);
    if (auto list = dyn_cast_if_present<ArrayAttr>(attr))
      llvm::for_each(list, add);
    else if (attr)
      add(attr);
  }
  return callees;
}

bool runsOnOneMesh(Operation *op) {
  return isa<tf_device::ClusterOp, tf_device::ClusterFuncOp>(op) ||
         TfOp(op).is("tf.StatefulPartitionedCall") || TfOp(op).is("tf.PartitionedCall");
}

bool isReplicationOp(Operation *op) {
  StringRef name = op->getName().getStringRef();
  return name.starts_with("tf.TPUReplicate") || name.starts_with("tf.TPUPartitioned") ||
         name == "tf_device.replicate" || op->getDiscardableAttr(replicationInfo) ||
         op->getDiscardableAttr("_xla_compile_device_type");
}

llvm::Expected<std::unique_ptr<Plan>> makePlan(func::FuncOp entry, bool perDevice) {
  auto plan = std::make_unique<Plan>();
  Planner planner(*plan, entry->getParentOp(), perDevice);
  plan->entry = planner.planFunction(entry);
  if (!planner.error.empty())
    return makeError("{0}", planner.error);
  return plan;
}

} // namespace shardcheck
