// The replicas of a TPU computation, in both forms: ops marked with `_replication_info` or
// `_tpu_replicate`, and `tf_device.replicate`.

#include "frontends/tensorflow/actions.h"
#include "reference/mesh/replicas.h"
#include "shardcheck/ir/dialects.h"

#include "mlir/Transforms/RegionUtils.h"

namespace shardcheck {
namespace {

/// The name of the computation that an op is marked with; null if it has none. On a cluster, the
/// older attribute is how DTensor hands a per-device program to XLA, which makes no replicas.
mlir::Attribute computationOf(mlir::Operation *op) {
  mlir::Attribute legacy = op->getDiscardableAttr("_tpu_replicate");
  if (legacy && !mlir::isa<tf_device::ClusterOp, tf_device::ClusterFuncOp>(op))
    return legacy;
  return op->getDiscardableAttr("_replication_info");
}

bool isReplicatedInput(mlir::Value value) {
  return TfOp(value.getDefiningOp()).is("tf.TPUReplicatedInput");
}

/// Along each axis, into how many pieces a partitioned op cuts its tensor; empty if each core holds
/// all of it.
Shape partitionsOf(TfOp op, int64_t numCores) {
  if (op.name().ends_with("V2"))
    return Shape(llvm::ArrayRef<int64_t>(op.intsAttr("partition_dims")));
  int64_t axis = op.intAttr("partition_dim");
  require(axis < limitsOf(op->getContext()).nesting.value, "partition_dim is out of range");
  Shape counts(std::max<int64_t>(axis + 1, 0), 1);
  if (axis >= 0)
    counts.back() = numCores;
  return counts;
}

Tensor joinCores(TfOp op, Tensors pieces, Variables &variables) {
  require(!pieces.empty(), "there is nothing to join");
  Shape counts = partitionsOf(op, std::ssize(pieces));
  if (op.boolAttr("is_packed"))
    pieces.assign(numElements(counts), Tensor(pieces.front()));
  bool areHandles = pieces.front().dtype() == DType::Resource;
  if (counts.empty())
    return areHandles ? variables.joined(pieces, -1) : pieces.front();
  require(numElements(counts) == std::ssize(pieces), "the partitions do not fit {0} cores",
          pieces.size());
  for (int64_t axis = std::ssize(counts) - 1; axis >= 0; --axis) {
    Tensors joined;
    for (llvm::ArrayRef<Tensor> rest = pieces; !rest.empty(); rest = rest.drop_front(counts[axis]))
      joined.push_back(areHandles ? variables.joined(rest.take_front(counts[axis]), axis)
                                  : Tensor::concat(rest.take_front(counts[axis]), axis));
    pieces = std::move(joined);
  }
  return pieces.front();
}

Tensors splitToCores(TfOp op, const Tensor &whole) {
  Shape counts = partitionsOf(op, op->getNumResults());
  if (counts.empty())
    return Tensors(op->getNumResults(), whole);
  Tensors pieces{whole};
  for (auto [axis, count] : llvm::enumerate(counts))
    for (const Tensor &piece : std::exchange(pieces, {}))
      pieces.append(splitEvenly(piece, axis, count));
  return pieces;
}

void runReplicatedInput(const Step &step, const Context &context, Tensors &values) {
  require(!values.empty(), "there is no input");
  for (auto [index, replica] : llvm::enumerate(replicaFrames(context, std::ssize(values))))
    replica->slots[step.firstResult] = index < values.size() ? values[index] : Tensor();
  values.truncate(1);
}

void runPartitionedInput(const Step &step, const Context &context, Tensors &values) {
  Frame &frame = *context.frame;
  // Pieces that are replicated inputs make one whole for each replica.
  if (llvm::any_of(step.op->getOperands(), isReplicatedInput))
    for (auto [replica, own] : llvm::enumerate(frame.replicas))
      own->slots[step.firstResult] = joinCores(
          step.op,
          llvm::map_to_vector<1>(step.operands,
                                 [&](Slot slot) { return valueInReplica(frame, replica, slot); }),
          context.device.variables);
  values.assign(1, joinCores(step.op, values, context.device.variables));
}

/// Each replicated argument has an operand for each replica, and each packed one a single operand.
Task runReplicate(const Step &step, Context context, Tensors &values) {
  const Body &body = *step.bodies.front();
  int64_t count = TfOp(step.op).intAttr("n");
  int64_t extra = std::ssize(values) - std::ssize(body.arguments);
  require(count > 1 && extra >= 0 && extra % (count - 1) == 0, "the operands do not fit n = {0}",
          count);
  if (count > context.machine.limits.devices.value)
    throw LimitExceeded(context.machine.limits.devices, llvm::itostr(count));
  int64_t numReplicated = extra / (count - 1);
  std::vector<Tensors> replicas(count);
  for (auto [replica, arguments] : llvm::enumerate(replicas)) {
    for (int64_t argument = 0; argument < numReplicated; ++argument)
      arguments.push_back(values[argument * count + replica]);
    arguments.append(values.begin() + numReplicated * count, values.end());
  }
  Frames frames(count);
  for (std::unique_ptr<Frame> &frame : frames)
    frame = std::make_unique<Frame>(context.frame->slots);
  co_await forEachReplica(context, count, frames, [&](Context inner) {
    return runBody(body, inner, replicas[inner.peer]);
  });
  values.clear();
  for (size_t result = 0; result < body.yields.size(); ++result)
    for (const Tensors &results : replicas)
      values.push_back(results[result]);
}

bool isPerReplica(mlir::Value value, mlir::Attribute group) {
  TfOp definer = value.getDefiningOp();
  if (definer.is("tf.TPUPartitionedInput") || definer.is("tf.TPUPartitionedInputV2"))
    return llvm::any_of(definer->getOperands(), isReplicatedInput);
  return isReplicatedInput(value) ||
         (definer && !mlir::isa<tf_device::ClusterOp>(*definer) && computationOf(definer) == group);
}

/// What is nested in a marked op, and a cluster that is formed, is in a replica already.
bool runsOncePerReplica(mlir::Operation *op) {
  if (!computationOf(op) || handlesReplicas(op->getName().getStringRef()) ||
      mlir::isa<tf_device::ClusterOp>(op))
    return false;
  while ((op = op->getParentOp()))
    if (computationOf(op))
      return false;
  return true;
}

} // namespace

bool handlesReplicas(llvm::StringRef name) {
  return llvm::is_contained({"tf.TPUReplicateMetadata", "tf.TPUReplicatedInput",
                             "tf.TPUReplicatedOutput", "tf.TPUPartitionedInput",
                             "tf.TPUPartitionedInputV2", "tf.TPUPartitionedOutput",
                             "tf.TPUPartitionedOutputV2", "tf_device.replicate"},
                            name);
}

bool isReplicationOp(mlir::Operation *op) {
  return handlesReplicas(op->getName().getStringRef()) || computationOf(op) ||
         op->getDiscardableAttr("_xla_compile_device_type");
}

ReplicaMarks findReplicaMarks(mlir::ModuleOp module) {
  ReplicaMarks marks;
  llvm::DenseMap<mlir::Attribute, int64_t> counts;
  // A computation's metadata may stand anywhere in the block of its ops, or in an outer one.
  module.walk<mlir::WalkOrder::PreOrder>([&](mlir::Block *block) {
    for (TfOp op : llvm::make_pointer_range(*block))
      if (op.is("tf.TPUReplicateMetadata"))
        counts[computationOf(op)] = op.intAttr("num_replicas");
    for (mlir::Operation &op : *block) {
      if (counts.empty() || !runsOncePerReplica(&op))
        continue;
      mlir::Attribute group = computationOf(&op);
      ReplicaMark &mark = marks[&op];
      mark.numReplicas = std::max<int64_t>(counts.lookup(group), 0);
      llvm::SetVector<mlir::Value> uses(op.operand_begin(), op.operand_end());
      mlir::getUsedValuesDefinedAbove(op.getRegions(), uses);
      for (mlir::Value use : uses)
        (isPerReplica(use, group) ? mark.ownValues : mark.sharedValues).push_back(use);
    }
  });
  return marks;
}

Task runReplication(const Step &step, Context context, Tensors &values) {
  TfOp op = step.op;
  if (op.is("tf_device.replicate")) {
    co_await runReplicate(step, context, values);
  } else if (op.is("tf.TPUReplicatedInput")) {
    runReplicatedInput(step, context, values);
  } else if (op.is("tf.TPUReplicatedOutput")) {
    require(values.size() == 1, "expected one operand");
    values.clear();
    for (unsigned replica = 0; replica < step.numResults; ++replica)
      values.push_back(valueInReplica(*context.frame, replica, step.operands.front()));
  } else if (op.name().starts_with("tf.TPUPartitionedInput")) {
    runPartitionedInput(step, context, values);
  } else if (op.name().starts_with("tf.TPUPartitionedOutput")) {
    require(values.size() == 1, "expected one operand");
    values = splitToCores(op, values.front());
  }
}

} // namespace shardcheck
