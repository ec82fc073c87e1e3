#include "support/process/child.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Errno.h"

#include <csignal>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace shardcheck {
namespace {

llvm::Error systemError(int number) {
  return llvm::errorCodeToError({number, std::generic_category()});
}

/// Words as `exec` takes them. They must outlive the result.
std::vector<char *> nullTerminated(std::vector<std::string> &strings) {
  std::vector<char *> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string &string : strings)
    pointers.push_back(string.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> ourEnvironmentWith(llvm::ArrayRef<std::string> changes) {
  std::vector<std::string> variables = changes;
  for (char **variable = environ; *variable; ++variable) {
    auto hasItsName = [&](llvm::StringRef change) {
      return change.split('=').first == llvm::StringRef(*variable).split('=').first;
    };
    if (llvm::none_of(changes, hasItsName))
      variables.emplace_back(*variable);
  }
  return variables;
}

void redirect(int stream, int source) {
  if (source == ChildOptions::ourStream)
    return;
  if (source == ChildOptions::noStream)
    source = open("/dev/null", O_RDWR | O_CLOEXEC);
  // `dup2` of a descriptor onto itself would leave it to be closed by `exec`.
  if (source == stream)
    fcntl(stream, F_SETFD, 0);
  else
    dup2(source, stream);
}

/// An exception must not unwind into the parent's code, hence `noexcept`.
[[noreturn]] void liveAsChild(llvm::function_ref<void()> function, const ChildOptions &options,
                              pid_t parent) noexcept {
  if (options.group && setpgid(0, *options.group) != 0)
    _exit(EXIT_FAILURE);
  if (options.signalAtOurEnd != 0) {
    prctl(PR_SET_PDEATHSIG, options.signalAtOurEnd);
    // The parent may have ended before that.
    if (getppid() != parent)
      _exit(EXIT_FAILURE);
  }
  for (auto [stream, source] : llvm::enumerate(options.streams))
    redirect(static_cast<int>(stream), source);
  function();
  _exit(EXIT_SUCCESS);
}

} // namespace

llvm::Expected<pid_t> startFunction(llvm::function_ref<void()> function,
                                    const ChildOptions &options) {
  pid_t parent = getpid();
  pid_t child = fork();
  if (child < 0)
    return systemError(errno);
  if (child == 0)
    liveAsChild(function, options, parent);
  return child;
}

llvm::Expected<pid_t> startCommand(std::vector<std::string> words, const ChildOptions &options) {
  std::vector<std::string> variables = ourEnvironmentWith(options.environment);
  std::vector<char *> arguments = nullTerminated(words);
  std::vector<char *> environment = nullTerminated(variables);
  // `exec` closes this pipe. If it fails, the child sends its `errno` through it.
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    return systemError(errno);
  auto execute = [&] {
    // We ignore these two, but a command in a pipeline counts on them.
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_DFL);
    execvpe(arguments[0], arguments.data(), environment.data());
    int reason = errno;
    llvm::sys::RetryAfterSignal(-1, ::write, ends[1], &reason, sizeof reason);
    _exit(EXIT_FAILURE);
  };
  llvm::Expected<pid_t> child = startFunction(execute, options);
  close(ends[1]);
  int reason = 0;
  llvm::sys::RetryAfterSignal(-1, ::read, ends[0], &reason, sizeof reason);
  close(ends[0]);
  if (!child || reason == 0)
    return child;
  waitForChild(*child);
  return systemError(reason);
}

std::optional<int> statusOfChild(pid_t child) {
  int status = 0;
  return ::waitpid(child, &status, WNOHANG) == 0 ? std::nullopt : std::optional(status);
}

int waitForChild(pid_t child) {
  int status = 0;
  llvm::sys::RetryAfterSignal(-1, ::waitpid, child, &status, 0);
  return status;
}

} // namespace shardcheck
