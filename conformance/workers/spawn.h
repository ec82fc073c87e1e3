#pragma once

#include "llvm/ADT/StringRef.h"

#include <array>
#include <string>
#include <sys/types.h>
#include <vector>

namespace shardcheck {

/// Starts a command on these standard streams, where -1 is none, and gives an `errno`.
int spawn(pid_t &process, std::vector<std::string> words, std::array<int, 3> streams,
          llvm::StringRef temporaryFolder);

} // namespace shardcheck
