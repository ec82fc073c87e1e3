#include "conformance/audit/capture.h"

#include "frontends/front_end.h"
#include "support/error.h"
#include "support/process/spawn.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace shardcheck {

llvm::Expected<std::string> captureDumps(llvm::ArrayRef<std::string> command,
                                         llvm::StringRef folder, bool withEagerOps,
                                         bool outputToErrors) {
  llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName(command.front());
  if (!program || !llvm::sys::fs::can_execute(*program))
    return makeError("cannot run '{0}': there is no such program", command.front());
  // The command may change its folder.
  llvm::SmallString<64> absolute(folder);
  if (std::error_code error = llvm::sys::fs::make_absolute(absolute))
    return makeError("{0}: {1}", folder, error.message());

  std::vector<std::string> words{"env"};
  for (const FrontEnd *frontEnd : frontEnds())
    llvm::append_range(words, frontEnd->dumpEnvironment({absolute.str().str(), withEagerOps}));
  words.insert(words.end(),
               {"sh", "-c", outputToErrors ? R"(exec "$@" >&2)" : R"(exec "$@")", "sh"});
  llvm::append_range(words, command);

  std::vector<char *> pointers = nullTerminated(words);
  // The command may use the terminal, so it stays in our process group, and Ctrl-C reaches it.
  pid_t parent = getpid();
  pid_t process = fork();
  if (process == 0) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() == parent)
      execv("/usr/bin/env", pointers.data());
    _exit(EXIT_FAILURE);
  }
  int status = 0;
  if (process < 0 || llvm::sys::RetryAfterSignal(-1, ::waitpid, process, &status, 0) < 0)
    return makeError("cannot run '{0}': {1}", command.front(), std::strerror(errno));
  if (WIFSIGNALED(status))
    return std::string("was killed (") + strsignal(WTERMSIG(status)) + ")";
  return status == 0 ? "" : "exited with status " + std::to_string(WEXITSTATUS(status));
}

} // namespace shardcheck
