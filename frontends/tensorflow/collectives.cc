// TensorFlow's collectives, in the terms of the simulated mesh.

#include "frontends/tensorflow/actions.h"
#include "frontends/tensorflow/placements.h"
#include "ir/annotations.h"
#include "reference/mesh/collective.h"

#include "llvm/ADT/StringSwitch.h"

namespace shardcheck {
namespace {

Collective::Kind kindOfCollective(llvm::StringRef name) {
  using enum Collective::Kind;
  return llvm::StringSwitch<Collective::Kind>(name)
      .Cases({"tf.DTensorAllGather", "tf.DTensorAllScatter", "tf.DTensorAllToAll"}, Reshard)
      .Cases({"tf.DTensorReduceScatter", "tf.XlaReduceScatter", "tf.CollectiveReduceScatterV2"},
             ReduceScatter)
      .Cases(
          {"tf.DTensorAllReduce", "tf.XlaAllReduce", "tf.CrossReplicaSum", "tf.CollectiveReduceV2"},
          AllReduce)
      .Cases({"tf.AllToAll", "tf.CollectiveAllToAllV2"}, AllToAll)
      .Case("tf.CollectiveGatherV2", AllGather)
      .Case("tf.CollectivePermute", Permute);
}

void readCombiner(TfOp op, Collective &collective) {
  llvm::StringRef name = op.is("tf.CrossReplicaSum")
                             ? "Add"
                             : op.stringAttr(op.attr("merge_op") ? "merge_op" : "reduce_op");
  auto combiner = llvm::StringSwitch<std::optional<Combiner>>(name)
                      .Cases({"Add", "Mean"}, Combiner::Sum)
                      .Case("Mul", Combiner::Product)
                      .Case("Max", Combiner::Max)
                      .Case("Min", Combiner::Min)
                      .Case("All", Combiner::All)
                      .Case("Any", Combiner::Any)
                      .Default(std::nullopt);
  require(combiner.has_value(), "there is no reduction '{0}'", name);
  collective.combiner = *combiner;
  collective.averages = name == "Mean" || op.stringAttr("final_op") == "Div";
}

Layout layoutOfOperand(const OpCall &call, llvm::StringRef name) {
  Layout layout = verifiedLayout(call.op->getAttr(name));
  require(toDeviceMesh(layout.mesh()) == call.host.deviceMesh(), "{0} is on another mesh", name);
  require(layout.rank() == call[0].rank(), "{0} has rank {1}, but the operand has rank {2}", name,
          layout.rank(), call[0].rank());
  return layout;
}

/// The specs of `layout` on the axes where `other` has another; unsharded on the rest.
Layout changesOf(const Layout &layout, const Layout &other) {
  Specs specs;
  for (auto [mine, theirs] : llvm::zip(layout.specs(), other.specs()))
    specs.push_back(mine == theirs ? Spec::unsharded() : mine);
  return {layout.mesh(), specs};
}

/// All-gather, all-scatter and all-to-all: join what the input layout splits and the output layout
/// does not, then keep the part that the output layout adds.
void readLayouts(const OpCall &call, Collective &collective) {
  TfOp op = call.op;
  Layout input = layoutOfOperand(call, "input_layout");
  Layout output = layoutOfOperand(call, "output_layout");
  Layout joins = changesOf(input, output);
  Layout splits = changesOf(output, input);
  require(joins.isReplicated() || !op.is("tf.DTensorAllScatter"),
          "the output layout is less sharded than the input layout");
  require(splits.isReplicated() || !op.is("tf.DTensorAllGather"),
          "the output layout is more sharded than the input layout");
  Shape axes;
  for (Spec spec : joins.specs())
    if (std::optional<int64_t> axis = input.mesh().dimIndex(spec.name()))
      axes.push_back(*axis);
  collective.groups = Groups::alongAxes(call.host.deviceMesh(), axes);
  collective.from = toPlacement(joins);
  collective.to = toPlacement(splits);
}

/// One row of ids for each group. XLA takes an empty assignment for one group of all.
Groups groupsOfAssignment(const Tensor &assignment, int64_t numPeers) {
  if (assignment.size() == 0)
    return Groups::ofAll(numPeers);
  require(assignment.rank() == 2, "the group assignment must have rank 2");
  std::vector<std::vector<int64_t>> lists;
  for (llvm::ArrayRef<int64_t> ids = assignment.ints(); !ids.empty();
       ids = ids.drop_front(assignment.dim(1)))
    lists.push_back(ids.take_front(assignment.dim(1)).vec());
  return Groups::fromLists(std::move(lists), numPeers);
}

/// Faults where the run time would refuse the op.
Collective::Keys keysOf(const OpCall &call) {
  using enum DType;
  TfOp op = call.op;
  for (const Tensor &key : call.operands.slice(1, 3))
    require(key.rank() == 0, "the group size and the keys must be scalars, but one has rank {0}",
            key.rank());
  DType dtype = call[0].dtype();
  require(llvm::is_contained({F16, F32, F64, I32, I64}, dtype) ||
              (dtype == BF16 && !op.is("tf.CollectiveGatherV2")),
          "TensorFlow has no kernel of this op for {0}", nameOf(dtype));
  Collective::Keys keys{call[1].only<int64_t>(), call[2].only<int64_t>(), call[3].only<int64_t>()};
  auto mesh = llvm::expectedToOptional(Mesh::parse(call.host.deviceMesh().key()));
  if (!mesh || mesh->deviceType() != "CPU")
    return keys;
  require(!op.is("tf.CollectiveReduceScatterV2"), "this op needs NCCL, so it does not run on CPUs");
  require(!op.is("tf.CollectiveAllToAllV2") ||
              (call[0].rank() > 0 && call[0].dim(0) == keys.groupSize),
          "on CPUs, the first axis must have the group's size, {0}", keys.groupSize);
  return keys;
}

} // namespace

bool reducesAcrossDevices(llvm::StringRef name) {
  Collective::Kind kind = kindOfCollective(name);
  return kind == Collective::Kind::AllReduce || kind == Collective::Kind::ReduceScatter;
}

Collective describeCollective(const OpCall &call, int64_t numPeers) {
  using enum Collective::Kind;
  TfOp op = call.op;
  Collective collective{kindOfCollective(op.name())};
  if (reducesAcrossDevices(op.name()))
    readCombiner(op, collective);
  if (collective.kind == Reshard) {
    readLayouts(call, collective);
  } else if (op.info()->operands[1].name == "group_size") {
    collective.keys = keysOf(call);
  } else if (collective.kind == Permute) {
    require(call[1].rank() == 2 && call[1].dim(1) == 2, "expected rows of a source and a target");
    collective.groups = Groups::ofAll(numPeers);
    for (llvm::ArrayRef<int64_t> ids = call[1].ints(); !ids.empty(); ids = ids.drop_front(2))
      collective.pairs.emplace_back(ids[0], ids[1]);
  } else {
    collective.groups = groupsOfAssignment(call[1], numPeers);
    if (collective.kind == ReduceScatter)
      collective.splitAxis = call[2].only<int64_t>();
  }
  if (op.is("tf.AllToAll")) {
    int64_t size = std::ssize(collective.groups.members.front());
    require(op.intAttr("split_count") == size, "split_count is not the group's size, {0}", size);
    collective.splitAxis = op.intAttr("split_dimension");
    collective.concatAxis = op.intAttr("concat_dimension");
  }
  return collective;
}

} // namespace shardcheck
