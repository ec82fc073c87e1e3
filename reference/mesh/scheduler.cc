#include "reference/mesh/scheduler.h"

namespace shardcheck {

void Scheduler::spawn(Task task, uint64_t rank) {
  std::coroutine_handle<> start = task.handle;
  Fiber &fiber = fibers.emplace_back(Fiber{std::move(task), start, rank});
  fiber.self = std::prev(fibers.end());
  wake(fiber);
}

void Scheduler::wake(Fiber &fiber) {
  fiber.wait = nullptr;
  ready.push({fiber.rank, arrivals++, &fiber});
}

void Scheduler::run() {
  while (!ready.empty()) {
    running = ready.top().fiber;
    ready.pop();
    running->resumeAt.resume();
    if (running->task.handle.done())
      fibers.erase(running->self);
  }
}

} // namespace shardcheck
