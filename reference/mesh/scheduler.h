#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"

#include <coroutine>
#include <list>
#include <queue>
#include <string>
#include <utility>

namespace mlir {
class Operation;
}

namespace shardcheck {

/// A coroutine that starts when it is awaited or spawned. An exception ends the whole run, so it
/// goes straight to the caller of `Scheduler::run`.
class [[nodiscard]] Task {
public:
  // NOLINTBEGIN(readability-identifier-naming): the language fixes these names.
  struct promise_type {
    struct ResumeCaller : std::suspend_always {
      std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> self) noexcept {
        return self.promise().caller;
      }
    };
    Task get_return_object() {
      return Task(std::coroutine_handle<promise_type>::from_promise(*this));
    }
    std::suspend_always initial_suspend() { return {}; }
    ResumeCaller final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { throw; }

    std::coroutine_handle<> caller = std::noop_coroutine();
  };

  bool await_ready() const { return false; }
  std::coroutine_handle<> await_suspend(std::coroutine_handle<> caller) {
    handle.promise().caller = caller;
    return handle;
  }
  void await_resume() const {}
  // NOLINTEND(readability-identifier-naming)

  Task(Task &&other) noexcept : handle(std::exchange(other.handle, nullptr)) {}
  ~Task() {
    if (handle)
      handle.destroy();
  }

private:
  friend class Scheduler;
  explicit Task(std::coroutine_handle<promise_type> handle) : handle(handle) {}

  std::coroutine_handle<promise_type> handle;
};

struct Device;

/// Why a fiber is blocked, for the report of a deadlock.
struct Wait {
  const Device *device;
  mlir::Operation *op;
  /// `for device 1 (x=1)`
  llvm::function_ref<std::string()> reason;
};

/// Runs fibers on one thread, each until it blocks; of those that can run, the lowest rank first.
class Scheduler {
public:
  struct Fiber {
    Task task;
    std::coroutine_handle<> resumeAt;
    uint64_t rank;
    const Wait *wait = nullptr;
    std::list<Fiber>::iterator self;
  };

  void spawn(Task task, uint64_t rank);
  /// The fiber that is running.
  Fiber &current() const { return *running; }
  /// Lets a blocked fiber go on.
  void wake(Fiber &fiber);

  /// `co_await` this to stop until woken. A fiber that waits for its own children gives no `wait`.
  auto block(const Wait *wait = nullptr) {
    struct Block : std::suspend_always {
      // NOLINTNEXTLINE(readability-identifier-naming): the language fixes this name.
      void await_suspend(std::coroutine_handle<> here) { fiber.resumeAt = here; }
      Fiber &fiber;
    };
    running->wait = wait;
    return Block{{}, *running};
  }
  /// `co_await` this to let the other fibers of the same rank run first.
  auto giveWay() {
    wake(*running);
    return block();
  }

  /// Runs until no fiber can. Then all have ended, or else there is a deadlock.
  void run();
  const std::list<Fiber> &unfinished() const { return fibers; }

private:
  struct Ready {
    uint64_t rank;
    uint64_t arrival;
    Fiber *fiber;
    bool operator<(const Ready &other) const {
      return std::tie(rank, arrival) > std::tie(other.rank, other.arrival);
    }
  };

  std::list<Fiber> fibers;
  std::priority_queue<Ready> ready;
  uint64_t arrivals = 0;
  Fiber *running = nullptr;
};

} // namespace shardcheck
