// The replicas of a TPU computation, in both forms: ops marked with `_replication_info`, and
// `tf_device.replicate`. Replicas are fibers on one device, each with a frame of its own.

#include "reference/interpreter/machine.h"

namespace shardcheck {
namespace {

struct Join {
  int64_t running;
  Scheduler::Fiber &parent;
};

Task runAndJoin(Task task, Join &join, Scheduler &scheduler) {
  co_await task;
  if (--join.running == 0)
    scheduler.wake(join.parent);
}

/// Runs `start(context)` for each replica, with the frame that `frames` holds for it.
Task forEachReplica(Context context, int64_t count, std::deque<Frame> &frames,
                    llvm::function_ref<Task(Context)> start) {
  Scheduler &scheduler = context.machine.scheduler;
  Join join{count, scheduler.current()};
  context.inReplica = true;
  context.numPeers = count;
  for (context.peer = 0; context.peer < count; ++context.peer) {
    context.frame = &frames[context.peer];
    scheduler.spawn(runAndJoin(start(context), join, scheduler), scheduler.current().rank);
  }
  co_await scheduler.block();
}

std::deque<Frame> &replicaFrames(Frame &frame, int64_t count) {
  if (count > limits().devices.value)
    throw LimitExceeded(limits().devices, llvm::itostr(count));
  while (std::ssize(frame.replicas) < count)
    frame.replicas.emplace_back().slots.resize(frame.slots.size());
  return frame.replicas;
}

/// A replica's own value, or else the one that all share.
const Tensor &valueIn(Frame &frame, int64_t replica, Slot slot) {
  bool hasOwn = replica < std::ssize(frame.replicas) && frame.replicas[replica][slot];
  return hasOwn ? frame.replicas[replica][slot] : frame[slot];
}

/// Along each axis, into how many pieces a partitioned op cuts its tensor; empty if each core holds
/// all of it.
Shape partitionsOf(TfOp op, int64_t numCores) {
  if (op.name().ends_with("V2"))
    return Shape(llvm::ArrayRef<int64_t>(op.intsAttr("partition_dims")));
  int64_t axis = op.intAttr("partition_dim");
  require(axis < limits().nesting.value, "partition_dim is out of range");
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

void runReplicatedInput(const Step &step, Frame &frame, Tensors &values) {
  require(!values.empty(), "there is no input");
  for (auto [index, replica] : llvm::enumerate(replicaFrames(frame, std::ssize(values))))
    replica[step.firstResult] = index < values.size() ? values[index] : Tensor();
  values.truncate(1);
}

void runPartitionedInput(const Step &step, const Context &context, Tensors &values) {
  Frame &frame = *context.frame;
  // Pieces that are replicated inputs make one whole for each replica.
  auto isReplicated = [](mlir::Value piece) {
    return TfOp(piece.getDefiningOp()).is("tf.TPUReplicatedInput");
  };
  if (llvm::any_of(step.op->getOperands(), isReplicated))
    for (auto [replica, own] : llvm::enumerate(frame.replicas))
      own[step.firstResult] =
          joinCores(step.op,
                    llvm::map_to_vector<1>(
                        step.operands, [&](Slot slot) { return valueIn(frame, replica, slot); }),
                    context.device.variables);
  values.assign(1, joinCores(step.op, values, context.device.variables));
}

/// Each replicated argument has an operand for each replica, and each packed one a single operand.
Task runReplicate(const Step &step, Context context, Tensors &values) {
  const Body &body = *step.bodies.front();
  int64_t count = step.op.intAttr("n");
  int64_t extra = std::ssize(values) - std::ssize(body.arguments);
  require(count > 1 && extra >= 0 && extra % (count - 1) == 0, "the operands do not fit n = {0}",
          count);
  if (count > limits().devices.value)
    throw LimitExceeded(limits().devices, llvm::itostr(count));
  int64_t numReplicated = extra / (count - 1);
  std::vector<Tensors> replicas(count);
  for (auto [replica, arguments] : llvm::enumerate(replicas)) {
    for (int64_t argument = 0; argument < numReplicated; ++argument)
      arguments.push_back(values[argument * count + replica]);
    arguments.append(values.begin() + numReplicated * count, values.end());
  }
  std::deque<Frame> frames(count, Frame{context.frame->slots});
  co_await forEachReplica(context, count, frames, [&](Context inner) {
    return runBody(body, inner, replicas[inner.peer]);
  });
  values.clear();
  for (size_t result = 0; result < body.yields.size(); ++result)
    for (const Tensors &results : replicas)
      values.push_back(results[result]);
}

Task runMarkedIn(const Step &step, Context context, Frame &shared) {
  Frame &own = *context.frame;
  // A value that is per replica in another computation is replica 0's here.
  Tensors hidden;
  for (Slot slot : step.sharedUses)
    hidden.push_back(std::exchange(own[slot], shared[slot]));
  // A packed input has a value in replica 0 alone.
  for (Slot slot : step.replicaUses)
    if (!own[slot])
      own[slot] = shared[slot];
  co_await runStep(step, context);
  for (auto [slot, value] : llvm::zip(step.sharedUses, hidden))
    own[slot] = std::move(value);
}

} // namespace

Task runReplication(const Step &step, Context context, Tensors &values) {
  TfOp op = step.op;
  if (op.is("tf_device.replicate")) {
    co_await runReplicate(step, context, values);
  } else if (op.is("tf.TPUReplicatedInput")) {
    runReplicatedInput(step, *context.frame, values);
  } else if (op.is("tf.TPUReplicatedOutput")) {
    require(values.size() == 1, "expected one operand");
    values.clear();
    for (unsigned replica = 0; replica < step.numResults; ++replica)
      values.push_back(valueIn(*context.frame, replica, step.operands.front()));
  } else if (op.name().starts_with("tf.TPUPartitionedInput")) {
    runPartitionedInput(step, context, values);
  } else if (op.name().starts_with("tf.TPUPartitionedOutput")) {
    require(values.size() == 1, "expected one operand");
    values = splitToCores(op, values.front());
  }
}

Task runMarked(const Step &step, Context context) {
  Frame &shared = *context.frame;
  context.enter(step);
  co_await forEachReplica(context, step.replicas, replicaFrames(shared, step.replicas),
                          [&](Context inner) { return runMarkedIn(step, inner, shared); });
  for (Slot slot = step.firstResult; slot < step.firstResult + step.numResults; ++slot)
    shared[slot] = shared.replicas.front()[slot];
}

} // namespace shardcheck
