// Runs steps that only their edges order. Pure steps run as soon as they can; each of the others
// is a fiber, so that the scheduler decides their order and one that blocks holds up no other.

#include "reference/interpreter/machine.h"

namespace shardcheck {
namespace {

struct GraphRun {
  const Body &body;
  const StepGraph &graph;
  Frame &frame;
  std::vector<unsigned> missingInputs;
  std::vector<unsigned> missingUsers;
  std::deque<unsigned> ready;
  size_t finished = 0;
  /// Set while the fiber that runs the graph waits for its children.
  Scheduler::Fiber *parent = nullptr;

  void finish(unsigned index) {
    ++finished;
    for (unsigned successor : graph.successors[index])
      if (--missingInputs[successor] == 0)
        ready.push_back(successor);
    for (unsigned predecessor : graph.predecessors[index])
      if (--missingUsers[predecessor] == 0)
        for (Slot slot : body.steps[predecessor].lastUses)
          frame[slot] = {};
  }
};

Task runChild(GraphRun &run, unsigned index, Context context) {
  co_await runStep(run.body.steps[index], context);
  run.finish(index);
  if (run.parent)
    context.machine.scheduler.wake(*std::exchange(run.parent, nullptr));
}

} // namespace

uint64_t Machine::rankFor(StepEffects effects, uint64_t positionInText) {
  if (options.schedule == 0)
    return positionInText + 1;
  // An edge that is missing between a read and a write shows only if one of them is held back for
  // as long as anything else can run, so two of every three schedules do that.
  bool heldBack = (options.schedule % 3 == 1 && effects.reads && !effects.writes) ||
                  (options.schedule % 3 == 2 && effects.writes);
  return (static_cast<uint64_t>(heldBack) << 32) + random();
}

Task runGraph(const Body &body, Context context) {
  assert(body.graph);
  Scheduler &scheduler = context.machine.scheduler;
  GraphRun run{body, *body.graph, *context.frame};
  for (unsigned index = 0; index < body.steps.size(); ++index) {
    run.missingInputs.push_back(run.graph.predecessors[index].size());
    run.missingUsers.push_back(run.graph.successors[index].size());
    if (run.missingInputs.back() == 0)
      run.ready.push_back(index);
  }
  // Starting steps has no effect of its own, so it must not be held back with them.
  uint64_t ownRank = std::exchange(scheduler.current().rank, 0);
  while (run.finished < body.steps.size()) {
    if (run.ready.empty()) {
      run.parent = &scheduler.current();
      co_await scheduler.block();
      continue;
    }
    unsigned index = run.ready.front();
    run.ready.pop_front();
    const Step &step = body.steps[index];
    if (step.effects.any()) {
      scheduler.spawn(runChild(run, index, context), context.machine.rankFor(step.effects, index));
    } else {
      co_await runStep(step, context);
      run.finish(index);
    }
  }
  scheduler.current().rank = ownRank;
}

} // namespace shardcheck
