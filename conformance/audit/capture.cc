#include "conformance/audit/capture.h"

#include "frontends/dump_hook.h"
#include "frontends/front_end.h"
#include "support/error.h"
#include "support/process/child.h"
#include "support/process/scratch_folder.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

namespace shardcheck {

llvm::Expected<std::string> captureDumps(llvm::ArrayRef<std::string> command,
                                         llvm::StringRef folder, bool outputToErrors) {
  llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName(command.front());
  if (!program || !llvm::sys::fs::can_execute(*program))
    return makeError("cannot run '{0}': there is no such program", command.front());
  // The command may change its folder.
  llvm::SmallString<64> absolute(folder);
  if (std::error_code error = llvm::sys::fs::make_absolute(absolute))
    return makeError("{0}: {1}", folder, error.message());

  // The command may use the terminal, so it stays in our process group, and Ctrl-C reaches it.
  ChildOptions options{.signalAtOurEnd = SIGTERM};
  if (outputToErrors)
    options.streams[STDOUT_FILENO] = STDERR_FILENO;
  auto scratch = ScratchFolder::make();
  if (!scratch)
    return scratch.takeError();
  DumpRequest request{absolute.str().str(), (*scratch)->path()};
  if (llvm::Error error = installDumpHook(request).moveInto(options.environment))
    return error;
  for (const FrontEnd *frontEnd : frontEnds())
    llvm::append_range(options.environment, frontEnd->dumpEnvironment(request));
  llvm::Expected<pid_t> child = startCommand(command, options);
  if (!child)
    return makeError("cannot run '{0}': {1}", command.front(), llvm::toString(child.takeError()));
  int status = waitForChild(*child);
  if (WIFSIGNALED(status))
    return std::string("was killed (") + strsignal(WTERMSIG(status)) + ")";
  return status == 0 ? "" : "exited with status " + std::to_string(WEXITSTATUS(status));
}

} // namespace shardcheck
