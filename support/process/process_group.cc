#include "support/process/process_group.h"

#include "support/error.h"
#include "support/process/child.h"

#include "llvm/Support/Errno.h"

#include <csignal>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace shardcheck {

llvm::Expected<std::unique_ptr<ProcessGroup>> ProcessGroup::make() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return makeError("cannot guard a process: {0}", std::strerror(errno));
  std::unique_ptr<ProcessGroup> group(new ProcessGroup);
  group->owner = getpid();
  group->lifeline = ends[1];
  // The group's leader is a shell that waits for the lifeline to close, as it does at any death.
  const char *script = "trap '' TERM; read line; kill -TERM 0; command -p sleep 0.3; kill -KILL 0";
  llvm::Error error =
      startCommand({"/bin/sh", "-c", script},
                   {.streams = {ends[0], ChildOptions::noStream, ChildOptions::noStream},
                    .group = ChildOptions::newGroup})
          .moveInto(group->guard);
  close(ends[0]);
  if (error)
    return makeError("cannot start /bin/sh: {0}", llvm::toString(std::move(error)));
  return group;
}

void ProcessGroup::terminate() {
  shutdown(lifeline, SHUT_WR);
  // The guard stays a zombie, so that no other group can take its number.
  siginfo_t ended{};
  llvm::sys::RetryAfterSignal(-1, ::waitid, P_PID, guard, &ended, WEXITED | WNOWAIT);
}

ProcessGroup::~ProcessGroup() {
  // A forked child leaves the group to its parent.
  if (owner == getpid() && guard > 0) {
    kill(-guard, SIGKILL);
    waitForChild(guard);
  }
  close(lifeline);
}

} // namespace shardcheck
