#pragma once

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace shardcheck {

struct CommandResult {
  int status = 0;
  /// Set if a signal killed the command.
  std::optional<int> signal;
  bool timedOut = false;
  std::string output;
  /// The start of its standard error.
  std::string errors;
};

/// Runs a shell command with a text on its standard input; each `{}` in it stands for a file that
/// holds the text. After so many seconds, it is killed with all that it started.
CommandResult runOnText(llvm::StringRef command, llvm::StringRef text, int seconds);

} // namespace shardcheck
