#include "support/process/scratch_folder.h"

#include "support/error.h"
#include "support/process/child.h"

#include "llvm/Support/FileSystem.h"

#include <sys/socket.h>
#include <unistd.h>

namespace fs = llvm::sys::fs;

namespace shardcheck {

llvm::Expected<std::unique_ptr<ScratchFolder>> ScratchFolder::make() {
  llvm::SmallString<64> path;
  std::error_code error = fs::createUniqueDirectory("shardcheck", path);
  if (!error)
    error = fs::make_absolute(path);
  if (error)
    return makeError("cannot make a scratch folder: {0}", error.message());
  std::unique_ptr<ScratchFolder> folder(new ScratchFolder);
  folder->owner = getpid();
  folder->thePath = path.str();

  // A shell reads the other end of the lease, which stays open until its last holder is gone.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return makeError("cannot watch a scratch folder: {0}", std::strerror(errno));
  folder->theLease = ends[1];
  llvm::Error failure =
      startCommand({"/bin/sh", "-c", R"(command -p cat; command -p rm -rf "$TMPDIR")"},
                   {.streams = {ends[0], ChildOptions::noStream, ChildOptions::noStream},
                    .group = ChildOptions::newGroup,
                    .environment = {"TMPDIR=" + folder->thePath}})
          .moveInto(folder->watcher);
  close(ends[0]);
  if (failure)
    return makeError("cannot start /bin/sh: {0}", llvm::toString(std::move(failure)));
  return folder;
}

ScratchFolder::~ScratchFolder() {
  // A forked child leaves the folder to its parent.
  if (owner == getpid()) {
    std::ignore = fs::remove_directories(thePath);
    // Unlike closing, this ends the lease for all who hold it.
    shutdown(theLease, SHUT_WR);
    if (watcher > 0)
      waitForChild(watcher);
  }
  close(theLease);
}

} // namespace shardcheck
