#include "frontends/hlo/collectives.h"

#include "frontends/hlo/devices.h"
#include "frontends/hlo/kernels/applied_computation.h"
#include "reference/mesh/collective.h"

#include "llvm/ADT/StringSwitch.h"

namespace shardcheck::hlo {
namespace {

using Lists = std::vector<std::vector<int64_t>>;

/// What the numbers in an op's groups or pairs stand for.
struct Numbering {
  /// How many different numbers there are.
  int64_t count;
  /// The same groups exist so many times over, each time among other devices.
  int64_t repeats;
  /// A number is for so many consecutive devices, which start at `number * step + repeat * shift`.
  int64_t width;
  int64_t step;
  int64_t shift;
};

Numbering numberingOf(Op op) {
  auto [replicas, partitions, named] = DeviceGrid::of(op);
  if (!op->hasAttr("channel_id"))
    return {replicas, partitions, 1, partitions, 1};
  if (llvm::is_contained({"all-to-all", "collective-permute", "collective-broadcast"}, op.opcode()))
    return {partitions, replicas, 1, 1, partitions};
  if (op.flag("use_global_device_ids"))
    return {replicas * partitions, 1, 1, 1, 0};
  return {replicas, 1, partitions, partitions, 0};
}

/// An op that lists no groups has one of all. With `othersAlone`, a device need not be listed.
Groups groupsOf(Op op, int64_t numPeers, bool othersAlone = false) {
  Numbering numbering = numberingOf(op);
  Lists listed;
  for (llvm::ArrayRef<int64_t> numbers : op.lists("replica_groups"))
    if (!numbers.empty())
      listed.push_back(numbers.vec());
  if (listed.empty())
    listed = Groups::ofAll(numbering.count).members;
  Lists groups;
  std::vector<bool> isListed(numPeers);
  for (int64_t repeat = 0; repeat < numbering.repeats; ++repeat)
    for (const std::vector<int64_t> &numbers : listed) {
      std::vector<int64_t> &devices = groups.emplace_back();
      for (int64_t offset = 0; offset < numbering.width; ++offset)
        for (int64_t number : numbers) {
          require(number >= 0 && number < numbering.count,
                  "the replica groups name id {0}, but there are only {1}", number,
                  numbering.count);
          devices.push_back((number * numbering.step) + (repeat * numbering.shift) + offset);
          require(devices.back() < numPeers, "the op is for another mesh");
          isListed[devices.back()] = true;
        }
    }
  for (int64_t device = 0; othersAlone && device < numPeers; ++device)
    if (!isListed[device])
      groups.push_back({device});
  return Groups::fromLists(std::move(groups), numPeers);
}

int64_t onlyDimensionOf(Op op) {
  require(op.integers("dimensions").size() == 1, "expected one dimension");
  return op.integers("dimensions").front();
}

void readReducer(Op op, Collective &collective) {
  AppliedComputation reducer(op, "to_apply");
  std::optional<kernels::Fold> fold = reducer.fold();
  bool onBools = dtypeOf(op->getOperand(0).getType()) == DType::Bool;
  if (fold == kernels::Fold::Max || (fold == kernels::Fold::Sum && onBools))
    collective.combiner = Combiner::Max;
  else if (fold == kernels::Fold::Min || (fold == kernels::Fold::Product && onBools))
    collective.combiner = Combiner::Min;
  else if (fold == kernels::Fold::Sum || fold == kernels::Fold::Product)
    collective.combiner = fold == kernels::Fold::Sum ? Combiner::Sum : Combiner::Product;
  else
    collective.combineTwo = [reducer](const Tensor &a, const Tensor &b, KernelHost &host) {
      Tensors results = reducer.applyToElements({a, b}, host);
      require(results.size() == 1, "the reducer must give one value");
      return results.front();
    };
}

Collective::Kind kindOfOpcode(Op op) {
  using enum Collective::Kind;
  return llvm::StringSwitch<Collective::Kind>(op.opcode())
      .Case("all-reduce", AllReduce)
      .Case("reduce-scatter", ReduceScatter)
      .Case("all-gather", AllGather)
      .Case("all-to-all", op.integers("dimensions").empty() ? AllToAllOfOperands : AllToAll)
      .Default(Permute);
}

Collective describeExchange(const OpCall &call, int64_t numPeers) {
  using enum Collective::Kind;
  Op op = call.op;
  require(!call.operands.empty(), "there is nothing to exchange");
  bool broadcasts = op.opcode() == "collective-broadcast";
  Collective collective{kindOfOpcode(op), call.operands.size(), groupsOf(op, numPeers, broadcasts)};
  if (collective.kind == AllReduce || collective.kind == ReduceScatter)
    readReducer(op, collective);
  if (collective.kind == ReduceScatter || collective.kind == AllGather ||
      collective.kind == AllToAll)
    collective.splitAxis = collective.concatAxis = onlyDimensionOf(op);
  for (llvm::ArrayRef<int64_t> pair : op.lists("source_target_pairs")) {
    require(pair.size() == 2, "expected pairs of a source and a target");
    collective.pairs.emplace_back(pair[0], pair[1]);
  }
  if (broadcasts) {
    // The first of each group is its source, and a device in no group gets zeros.
    size_t listed = op.lists("replica_groups").size() * numberingOf(op).repeats;
    for (const std::vector<int64_t> &group :
         llvm::ArrayRef(collective.groups.members).take_front(listed == 0 ? numPeers : listed))
      for (int64_t target : group)
        collective.pairs.emplace_back(group.front(), target);
    collective.groups = Groups::ofAll(numPeers);
    collective.broadcasts = true;
  }
  return collective;
}

ShapeRef declaredShapeOf(mlir::Value value) {
  return mlir::cast<mlir::RankedTensorType>(value.getType()).getShape();
}

Collective describeManualBorder(const OpCall &call, int64_t numPeers) {
  Op op = call.op;
  std::optional<Sharding> sharding = shardingFromAttr(op->getAttr(outerShardingKey));
  if (!sharding || sharding->kind == Sharding::Kind::Unknown)
    throw Unsupported("the dump does not say how this value is cut for its manual region");
  ShapeRef before = declaredShapeOf(op->getOperand(0));
  ShapeRef after = declaredShapeOf(op->getResult(0));
  bool enters = entersManualRegion(op);
  ManualCut cut(*sharding, enters ? before : after, enters ? after : before, DeviceGrid::of(op));
  Collective collective{Collective::Kind::Reshard};
  (enters ? collective.to : collective.from) = cut.placement;
  collective.groups = enters ? Groups::ofEach(numPeers) : std::move(cut.holders);
  return collective;
}

Tensors partitionId(const OpCall &call) {
  return {Tensor::integer(call.resultDType(),
                          call.host.devicePosition() % DeviceGrid::of(call.op).partitions)};
}

Tensors replicaId(const OpCall &call) {
  return {Tensor::integer(call.resultDType(),
                          call.host.devicePosition() / DeviceGrid::of(call.op).partitions)};
}

/// Anything but a plain maximum, minimum or product is taken to round as a sum does.
Rounding roundingOfReducer(Op op) {
  mlir::func::FuncOp reducer = op.computation("to_apply");
  Rounding rounding = Rounding::Exact;
  for (Op step : llvm::make_pointer_range(reducer.front().without_terminator()))
    if (!llvm::is_contained({"maximum", "minimum", "and", "or", "convert", "copy", "custom-call"},
                            step.opcode()))
      rounding = std::max(rounding,
                          step.opcode() == "multiply" ? Rounding::Product : Rounding::Accumulation);
  return rounding;
}

} // namespace

bool entersManualRegion(Op op) {
  return llvm::is_contained(llvm::ArrayRef(manualBorderTargets).take_front(2), op.target());
}

bool leavesManualRegion(Op op) {
  return llvm::is_contained(llvm::ArrayRef(manualBorderTargets).take_back(2), op.target());
}

llvm::ArrayRef<llvm::StringRef> meshOpcodes() {
  static constexpr llvm::StringRef opcodes[] = {
      "all-gather",         "all-reduce",   "all-to-all",     "collective-broadcast",
      "collective-permute", "partition-id", "reduce-scatter", "replica-id"};
  return opcodes;
}

const OpSemantics *findMeshSemantics(Op op) {
  auto exchange = [](Trait traits, Rounding rounding, auto describe) {
    return OpSemantics{.traits = traits,
                       .rounding = rounding,
                       .action = Action::Collective,
                       .collective = describe};
  };
  static const OpSemantics moves =
      exchange(Trait::MovesElements, Rounding::Exact, describeExchange);
  static const OpSemantics adds =
      exchange(Trait::KeepsPositive, Rounding::Accumulation, describeExchange);
  static const OpSemantics multiplies =
      exchange(Trait::KeepsPositive, Rounding::Product, describeExchange);
  static const OpSemantics entrance =
      exchange(Trait::MovesElements | Trait::Reshards, Rounding::Exact, describeManualBorder);
  static const OpSemantics exit =
      exchange(entrance.traits | Trait::JoinsShards, Rounding::Exact, describeManualBorder);
  static const OpSemantics partition{.kernel = partitionId, .traits = Trait::ReadsDeviceId};
  static const OpSemantics replica{.kernel = replicaId, .traits = Trait::ReadsDeviceId};
  llvm::StringRef opcode = op.opcode();
  if (opcode == "custom-call" && op->getNumOperands() == 1 && op->getNumResults() == 1)
    return entersManualRegion(op) ? &entrance : leavesManualRegion(op) ? &exit : nullptr;
  if (!llvm::is_contained(meshOpcodes(), opcode))
    return nullptr;
  if (opcode == "partition-id" || opcode == "replica-id")
    return opcode == "partition-id" ? &partition : &replica;
  Rounding rounding = op->hasAttr("to_apply") ? roundingOfReducer(op) : Rounding::Exact;
  if (rounding == Rounding::Exact)
    return &moves;
  return rounding == Rounding::Product ? &multiplies : &adds;
}

} // namespace shardcheck::hlo
