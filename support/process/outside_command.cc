#include "support/process/outside_command.h"

#include "support/error.h"
#include "support/literals.h"
#include "support/process/child.h"
#include "support/process/process_group.h"
#include "support/process/scratch_folder.h"
#include "support/process/workers.h"
#include "support/whole_file.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

namespace shardcheck {
namespace {

using End = CommandResult::End;

/// The statuses of a shell whose command cannot be executed, is not found, or was killed.
constexpr int notExecutableStatus = 126;
constexpr int notFoundStatus = 127;
constexpr int signalStatusBase = 128;

/// A pipe from a command. It keeps the first so many bytes, and drops the rest.
class Capture {
public:
  explicit Capture(size_t kept) : kept(kept) {
    if (pipe2(ends.data(), O_CLOEXEC) == 0)
      fcntl(ends[0], F_SETFL, O_NONBLOCK);
  }
  Capture(const Capture &) = delete;
  Capture &operator=(const Capture &) = delete;
  ~Capture() { llvm::for_each(ends, closeEnd); }

  /// -1 once it is closed, or if there is no pipe.
  int readingEnd() const { return ends[0]; }
  int writingEnd() const { return ends[1]; }
  void closeWritingEnd() { closeEnd(ends[1]); }

  /// Does not wait. False if there was nothing to read.
  bool readSome() {
    std::array<char, size_t{1} << 16> piece;
    ssize_t count = ends[0] < 0 ? -1 : read(ends[0], piece.data(), piece.size());
    if (count == 0)
      closeEnd(ends[0]);
    if (count <= 0)
      return false;
    size_t taken = std::min<size_t>(count, kept - text.size());
    overflowed |= std::cmp_less(taken, count);
    text.append(piece.data(), taken);
    return true;
  }

  std::string text;
  bool overflowed = false;

private:
  static void closeEnd(int &end) {
    if (end >= 0)
      close(std::exchange(end, -1));
  }

  size_t kept;
  std::array<int, 2> ends{-1, -1};
};

bool hasEnded(pid_t process) {
  siginfo_t ended{};
  return waitid(P_PID, process, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid != 0;
}

/// Reads until the shell ends. Its pipes may stay open for longer, in what it left running.
End watch(pid_t shell, Capture &output, Capture &errors, int seconds) {
  auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
  while (!output.overflowed && !hasEnded(shell)) {
    if (StopRequest::made())
      return End::Stopped;
    if (std::chrono::steady_clock::now() >= deadline)
      return End::TimedOut;
    std::array<pollfd, 2> pipes{{{.fd = output.readingEnd(), .events = POLLIN},
                                 {.fd = errors.readingEnd(), .events = POLLIN}}};
    bool isEnding = pipes[0].fd < 0 && pipes[1].fd < 0;
    poll(pipes.data(), pipes.size(), /*timeout=*/isEnding ? 1 : 50);
    output.readSome();
    errors.readSome();
  }
  for (Capture *capture : {&output, &errors})
    while (!capture->overflowed && capture->readSome()) {
    }
  return output.overflowed ? End::TooMuchOutput : End::Exited;
}

/// A pipeline has the status of its last command, so only the shell's own words tell of the others.
bool isMistyped(const CommandResult &result) {
  static const llvm::Regex complaint("^shardcheck-sh: .*(not found|Permission denied|No such "
                                     "file|[Ss]yntax error|unexpected EOF)",
                                     llvm::Regex::Newline);
  if (result.end != End::Exited || result.signal)
    return false;
  return result.status == notExecutableStatus || result.status == notFoundStatus ||
         (llvm::StringRef(result.output).trim().empty() && complaint.match(result.errors));
}

std::string replaced(llvm::StringRef text, llvm::StringRef from, llvm::StringRef to) {
  return llvm::join(llvm::split(text, from), to);
}

} // namespace

llvm::Expected<CommandResult> runOnText(llvm::StringRef command, llvm::StringRef text, int seconds,
                                        std::optional<size_t> keptOutput) {
  llvm::Expected<std::unique_ptr<ScratchFolder>> scratch = ScratchFolder::make();
  if (!scratch)
    return scratch.takeError();
  std::string folder = (*scratch)->path() + "/";
  std::string input = folder + "input.mlir";
  if (llvm::Error error = writeWholeFile(input, text))
    return error;
  llvm::Expected<std::unique_ptr<ProcessGroup>> group = ProcessGroup::make();
  if (!group)
    return group.takeError();

  constexpr size_t keptErrors = 2000;
  Capture output(keptOutput.value_or(0));
  Capture errors(keptErrors);
  if (output.readingEnd() < 0 || errors.readingEnd() < 0)
    return makeError("cannot make a pipe: {0}", std::strerror(errno));
  // The last line keeps the shell from becoming the command, so it reports a signal as a status.
  std::string script =
      "exec <" + shellWord(input) + "; " + replaced(command, "{}", shellWord(input)) + "\nexit $?";
  pid_t shell = -1;
  ChildOptions options{.streams = {ChildOptions::noStream,
                                   keptOutput ? output.writingEnd() : ChildOptions::noStream,
                                   errors.writingEnd()},
                       .group = (*group)->id()};
  if (llvm::Error error =
          startCommand({"/bin/sh", "-c", script, "shardcheck-sh"}, options).moveInto(shell))
    return makeError("cannot start /bin/sh: {0}", llvm::toString(std::move(error)));
  output.closeWritingEnd();
  errors.closeWritingEnd();

  CommandResult result{watch(shell, output, errors, seconds)};
  if (result.end != End::Exited) {
    (*group)->terminate();
    kill(shell, SIGKILL);
  }
  int status = waitForChild(shell);
  result.status = WIFSIGNALED(status) ? signalStatusBase + WTERMSIG(status) : WEXITSTATUS(status);
  if (result.status > signalStatusBase && result.status < signalStatusBase + NSIG)
    result.signal = result.status - signalStatusBase;
  result.output = std::move(output.text);
  // The scratch folder's name changes from run to run, and a report must not.
  result.errors =
      llvm::StringRef(replaced(replaced(errors.text, folder, ""), "\r\n", "\n")).rtrim();
  if (isMistyped(result))
    return makeError("cannot run the command {0}: {1}", shellWord(command),
                     result.errors.empty() ? "it exited with status " + llvm::itostr(result.status)
                                           : replaced(result.errors, "shardcheck-sh:", "sh:"));
  return result;
}

} // namespace shardcheck
