#include "support/process/workers.h"

#include "support/error.h"
#include "support/process/child.h"
#include "support/stopwatch.h"

#include "llvm/Support/Errno.h"

#include <csignal>
#include <cstring>

#include <map>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace shardcheck {
namespace {

using Clock = std::chrono::steady_clock;
using Work = llvm::function_ref<std::string(int64_t)>;

constexpr int64_t jobsPerWorker = 1000;

volatile std::sig_atomic_t stopRequested = 0;
bool stopsAtOnce = false;

bool sendAll(int socket, const void *data, size_t size) {
  for (size_t sent = 0; sent < size;) {
    ssize_t count = llvm::sys::RetryAfterSignal(
        -1, ::send, socket, static_cast<const char *>(data) + sent, size - sent, MSG_NOSIGNAL);
    if (count <= 0)
      return false;
    sent += count;
  }
  return true;
}

bool receiveAll(int socket, void *data, size_t size) {
  for (size_t received = 0; received < size;) {
    ssize_t count = llvm::sys::RetryAfterSignal(
        -1, ::read, socket, static_cast<char *>(data) + received, size - received);
    if (count <= 0)
      return false;
    received += count;
  }
  return true;
}

/// The life of a worker.
void serve(int socket, Work work) {
  for (int64_t job = 0; receiveAll(socket, &job, sizeof job);) {
    std::string text = work(job);
    size_t size = text.size();
    text.insert(0, reinterpret_cast<const char *>(&size), sizeof size);
    sendAll(socket, text.data(), text.size());
  }
}

class Worker {
public:
  Worker() = default;
  Worker(const Worker &) = delete;
  Worker &operator=(const Worker &) = delete;
  ~Worker() { stop(); }

  llvm::Error give(int64_t nextJob, Work work, std::chrono::seconds timeout) {
    if (jobsLeft == 0)
      if (llvm::Error error = restart(work))
        return error;
    --jobsLeft;
    job = nextJob;
    deadline = Clock::now() + timeout;
    onJob = {};
    // If the worker is dead, `collect` finds that out.
    sendAll(socket, &nextJob, sizeof nextJob);
    return llvm::Error::success();
  }

  /// Call it once the socket is readable, or else the deadline has passed.
  JobResult collect(bool readable) {
    job.reset();
    if (!readable) {
      stop();
      return {JobResult::End::Hung, "no answer within the time limit"};
    }
    size_t size = 0;
    if (receiveAll(socket, &size, sizeof size))
      if (std::string text(size, '\0'); receiveAll(socket, text.data(), size))
        return {JobResult::End::Finished, std::move(text)};
    std::string lastWords = lastLogLine();
    int status = stop();
    std::string cause = WIFSIGNALED(status) ? strsignal(WTERMSIG(status))
                                            : "Exit status " + std::to_string(WEXITSTATUS(status));
    return {JobResult::End::Crashed, lastWords.empty() ? cause : cause + ": " + lastWords};
  }

  std::optional<int64_t> job;
  Clock::time_point deadline;
  Stopwatch onJob;
  int socket = -1;

private:
  llvm::Error restart(Work work) {
    stop();
    std::array<int, 2> ends{};
    log = memfd_create("log", MFD_CLOEXEC);
    if (log < 0 || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
      return makeError("cannot start a worker process: {0}", std::strerror(errno));
    socket = ends[0];
    llvm::Error error =
        startFunction([&] { serve(ends[1], work); },
                      {.streams = {ChildOptions::ourStream, ChildOptions::ourStream, log},
                       .group = ChildOptions::newGroup,
                       .signalAtOurEnd = SIGKILL})
            .moveInto(process);
    close(ends[1]);
    if (error)
      return makeError("cannot start a worker process: {0}", llvm::toString(std::move(error)));
    jobsLeft = jobsPerWorker;
    return llvm::Error::success();
  }

  /// Returns the process's status.
  int stop() {
    int status = 0;
    if (process > 0) {
      kill(-process, SIGKILL);
      kill(process, SIGKILL);
      status = waitForChild(process);
    }
    for (int *file : {&socket, &log})
      if (*file >= 0)
        close(std::exchange(*file, -1));
    process = -1;
    jobsLeft = 0;
    return status;
  }

  std::string lastLogLine() const {
    std::array<char, 1024> tail{};
    off_t start = std::max<off_t>(lseek(log, 0, SEEK_END) - std::ssize(tail), 0);
    llvm::StringRef text(tail.data(),
                         std::max<ssize_t>(pread(log, tail.data(), tail.size(), start), 0));
    text = text.trim();
    return text.substr(text.rfind('\n') + 1).trim().str();
  }

  pid_t process = -1;
  int log = -1;
  int64_t jobsLeft = 0;
};

/// Waits until some busy worker is ready or overdue, and collects from all that are.
void collectSome(llvm::MutableArrayRef<Worker> workers, std::map<int64_t, JobResult> &results) {
  std::vector<pollfd> sockets;
  Clock::time_point soonest = Clock::time_point::max();
  for (const Worker &worker : workers) {
    sockets.push_back({.fd = worker.job ? worker.socket : -1, .events = POLLIN});
    soonest = worker.job ? std::min(soonest, worker.deadline) : soonest;
  }
  auto wait = std::chrono::ceil<std::chrono::milliseconds>(soonest - Clock::now());
  // A request to stop that came just before the wait does not cut it short.
  constexpr int64_t longestWait = 200;
  if (poll(sockets.data(), sockets.size(),
           static_cast<int>(std::clamp<int64_t>(wait.count(), 0, longestWait))) < 0)
    return;
  for (auto [worker, socket] : llvm::zip(workers, sockets))
    if (std::optional<int64_t> job = worker.job;
        job && (socket.revents != 0 || Clock::now() >= worker.deadline)) {
      results[*job] = worker.collect(socket.revents != 0);
      results[*job].seconds = worker.onJob.seconds();
    }
}

} // namespace

llvm::Error runJobs(const WorkerOptions &options, llvm::function_ref<bool(int64_t)> wanted,
                    Work work, llvm::function_ref<void(int64_t, const JobResult &)> done) {
  std::vector<Worker> workers(options.count);
  std::map<int64_t, JobResult> results;
  int64_t given = 0;
  int64_t delivered = 0;
  bool more = true;
  while ((more || delivered < given) && !StopRequest::made()) {
    for (Worker &worker : workers) {
      more = more && (worker.job || wanted(given));
      if (more && !worker.job)
        if (llvm::Error error = worker.give(given++, work, options.timeout))
          return error;
    }
    // The workers have their next jobs before the results of their last are dealt with.
    while (auto result = results.extract(delivered))
      done(delivered++, result.mapped());
    if (delivered < given)
      collectSome(workers, results);
  }
  return llvm::Error::success();
}

llvm::Expected<JobResult> runIsolated(std::chrono::seconds timeout,
                                      llvm::function_ref<std::string()> work) {
  std::optional<JobResult> only;
  if (llvm::Error error = runJobs(
          {.timeout = timeout}, [](int64_t job) { return job == 0; },
          [&](int64_t) { return work(); },
          [&](int64_t, const JobResult &result) { only = result; }))
    return error;
  if (!only)
    return makeError("stopped before the check had ended");
  return std::move(*only);
}

StopRequest::StopRequest() {
  stopRequested = 0;
  for (int signal : {SIGINT, SIGTERM, SIGALRM})
    std::signal(signal, [](int) { stopRequested = 1; });
}

StopRequest::~StopRequest() {
  alarm(0);
  stopsAtOnce = false;
  for (int signal : {SIGINT, SIGTERM, SIGALRM})
    std::signal(signal, SIG_DFL);
  stopRequested = 0;
}

bool StopRequest::made() { return stopRequested != 0; }

void StopRequest::cutWorkShort(unsigned seconds) {
  stopsAtOnce = true;
  alarm(seconds);
}

bool StopRequest::cutsWorkShort() { return stopsAtOnce && made(); }

} // namespace shardcheck
