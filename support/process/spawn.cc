#include "support/process/spawn.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"

#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

namespace shardcheck {

std::vector<char *> nullTerminated(std::vector<std::string> &strings) {
  std::vector<char *> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string &string : strings)
    pointers.push_back(string.data());
  pointers.push_back(nullptr);
  return pointers;
}

int spawn(pid_t &process, std::vector<std::string> words, std::array<int, 3> streams,
          SpawnOptions options) {
  std::vector<std::string> variables;
  if (!options.temporaryFolder.empty())
    variables.push_back(("TMPDIR=" + options.temporaryFolder).str());
  for (char **variable = environ; *variable; ++variable)
    if (options.temporaryFolder.empty() || !llvm::StringRef(*variable).starts_with("TMPDIR="))
      variables.emplace_back(*variable);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (auto [number, stream] : llvm::enumerate(streams))
    if (stream >= 0)
      posix_spawn_file_actions_adddup2(&files, stream, static_cast<int>(number));
    else
      posix_spawn_file_actions_addopen(&files, static_cast<int>(number), "/dev/null", O_RDWR, 0);
  // Another group than ours keeps Ctrl-C from it, and lets its children be ended with it.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setpgroup(&attributes, options.group);
  // We ignore these two, but a command in a pipeline counts on them.
  sigset_t restored;
  sigemptyset(&restored);
  sigaddset(&restored, SIGPIPE);
  sigaddset(&restored, SIGXFSZ);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  int failure = posix_spawnp(&process, words[0].c_str(), &files, &attributes,
                             nullTerminated(words).data(), nullTerminated(variables).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return failure;
}

} // namespace shardcheck
