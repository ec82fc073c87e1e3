#pragma once

#include "llvm/Support/Error.h"

#include <optional>
#include <string>

namespace shardcheck {

struct CommandResult {
  enum class End : uint8_t { Exited, TimedOut, TooMuchOutput, Stopped };
  End end = End::Exited;
  int status = 0;
  /// Set if a signal killed the command.
  std::optional<int> signal;
  std::string output;
  /// The start of its standard error.
  std::string errors;

  bool succeeded() const { return end == End::Exited && status == 0 && !signal; }
};

/// Runs a shell command with a text on its standard input; each `{}` in it stands for a file that
/// holds the text. It is killed, with all that it started, after so many seconds, past
/// `keptOutput` bytes, at a `StopRequest`, and when this process ends. Without `keptOutput`, its
/// output is dropped. The error says why it could not be run at all, as when it is mistyped.
llvm::Expected<CommandResult> runOnText(llvm::StringRef command, llvm::StringRef text, int seconds,
                                        std::optional<size_t> keptOutput);

} // namespace shardcheck
