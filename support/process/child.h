#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

#include <array>
#include <optional>
#include <string>
#include <sys/types.h>
#include <vector>

// The one way to start a child process.
namespace shardcheck {

/// How a child is set up before it runs.
struct ChildOptions {
  /// A stream that is `/dev/null`, and one that stays as it is in this process.
  static constexpr int noStream = -1;
  static constexpr int ourStream = -2;
  /// A group that the child leads.
  static constexpr pid_t newGroup = 0;

  /// The descriptors that become its standard input, output and error.
  std::array<int, 3> streams{ourStream, ourStream, ourStream};
  /// Another process group than ours keeps Ctrl-C from it, and lets its own children be ended with
  /// it. Without one it stays in ours, and so may use the terminal.
  std::optional<pid_t> group;
  /// What it is sent when this process ends; 0 for nothing.
  int signalAtOurEnd = 0;
  /// For a command: `NAME=VALUE`, each in place of our variable of that name.
  std::vector<std::string> environment;
};

/// Starts a program, which is looked up in `PATH`. The error is the system's reason.
llvm::Expected<pid_t> startCommand(std::vector<std::string> words, const ChildOptions &options);

/// Runs a function in a copy of this process, which ends when the function returns.
llvm::Expected<pid_t> startFunction(llvm::function_ref<void()> function,
                                    const ChildOptions &options);

/// Waits for a child to end, and gives its status as `waitpid` does.
int waitForChild(pid_t child);
/// The same without waiting; absent if it still runs.
std::optional<int> statusOfChild(pid_t child);

} // namespace shardcheck
