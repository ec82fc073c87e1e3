#include "reference/mesh/replicas.h"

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

Task forEachReplica(Context context, int64_t count, const Frames &frames,
                    llvm::function_ref<Task(Context)> start) {
  Scheduler &scheduler = context.machine.scheduler;
  Join join{count, scheduler.current()};
  context.inReplica = true;
  context.numPeers = count;
  for (context.peer = 0; context.peer < count; ++context.peer) {
    context.frame = frames[context.peer].get();
    scheduler.spawn(runAndJoin(start(context), join, scheduler), scheduler.current().rank);
  }
  co_await scheduler.block();
}

Frames &replicaFrames(const Context &context, int64_t count) {
  Frame &frame = *context.frame;
  if (count > context.machine.limits.devices.value)
    throw LimitExceeded(context.machine.limits.devices, llvm::itostr(count));
  while (std::ssize(frame.replicas) < count)
    frame.replicas.emplace_back(std::make_unique<Frame>())->slots.resize(frame.slots.size());
  return frame.replicas;
}

const Tensor &valueInReplica(Frame &frame, int64_t replica, Slot slot) {
  bool hasOwn = replica < std::ssize(frame.replicas) && frame.replicas[replica]->slots[slot];
  return hasOwn ? frame.replicas[replica]->slots[slot] : frame[slot];
}

Task runMarked(const Step &step, Context context) {
  Frame &shared = *context.frame;
  context.enter(step);
  co_await forEachReplica(context, step.replicas, replicaFrames(context, step.replicas),
                          [&](Context inner) { return runMarkedIn(step, inner, shared); });
  for (Slot slot = step.firstResult; slot < step.firstResult + step.numResults; ++slot)
    shared[slot] = shared.replicas.front()->slots[slot];
}

} // namespace shardcheck
