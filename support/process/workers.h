#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

#include <chrono>

// Work that may crash or hang, done in child processes.
namespace shardcheck {

struct JobResult {
  enum class End : uint8_t { Finished, Crashed, Hung };
  End end = End::Finished;
  /// What the job gave; or else how its process ended, with the last thing that it printed.
  std::string text;
  /// From when the job was handed out until it was collected.
  double seconds = 0;
};

struct WorkerOptions {
  int64_t count = 1;
  /// For each job.
  std::chrono::seconds timeout{120};
};

/// Runs `work(0)`, `work(1)`, ... for as long as `wanted` says so, and hands the results to `done`
/// in that order, in this process. A job sees this process as it was when its worker started.
/// Workers are replaced when they die, and now and then anyway, so that what jobs leave behind
/// cannot pile up. A `StopRequest` ends the jobs under way, without results. The error says why no
/// worker could be started.
llvm::Error runJobs(const WorkerOptions &options, llvm::function_ref<bool(int64_t)> wanted,
                    llvm::function_ref<std::string(int64_t)> work,
                    llvm::function_ref<void(int64_t, const JobResult &)> done);

/// One job, in a process of its own. A `StopRequest` makes it an error.
llvm::Expected<JobResult> runIsolated(std::chrono::seconds timeout,
                                      llvm::function_ref<std::string()> work);

/// While it lives, Ctrl-C and SIGTERM only set a flag, so that a long run can end in good order.
class StopRequest {
public:
  StopRequest();
  StopRequest(const StopRequest &) = delete;
  StopRequest &operator=(const StopRequest &) = delete;
  ~StopRequest();

  static bool made();

  /// From now on a request also ends the trial or the proof under way. After a positive number of
  /// seconds, one makes itself.
  static void cutWorkShort(unsigned seconds);
  static bool cutsWorkShort();
};

} // namespace shardcheck
