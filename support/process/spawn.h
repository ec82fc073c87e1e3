#pragma once

#include "llvm/ADT/StringRef.h"

#include <array>
#include <string>
#include <sys/types.h>
#include <vector>

namespace shardcheck {

/// Words as `exec` takes them. They must outlive the result.
std::vector<char *> nullTerminated(std::vector<std::string> &strings);

struct SpawnOptions {
  /// Its `TMPDIR`, if not ours.
  llvm::StringRef temporaryFolder;
  /// The process group that it joins; 0 is a new one.
  pid_t group = 0;
};

/// Starts a command on these standard streams, where -1 is none, and gives an `errno`.
int spawn(pid_t &process, std::vector<std::string> words, std::array<int, 3> streams,
          SpawnOptions options = {});

} // namespace shardcheck
