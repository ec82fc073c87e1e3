#pragma once

#include "llvm/Support/Error.h"

#include <memory>
#include <sys/types.h>

namespace shardcheck {

/// A process group whose members end with this object, or soon after its process does, even by
/// SIGKILL. Ctrl-C passes them by.
class ProcessGroup {
public:
  static llvm::Expected<std::unique_ptr<ProcessGroup>> make();
  ProcessGroup(const ProcessGroup &) = delete;
  ProcessGroup &operator=(const ProcessGroup &) = delete;
  /// Kills what is left at once.
  ~ProcessGroup();

  /// For `ChildOptions::group`.
  pid_t id() const { return guard; }
  /// Sends SIGTERM, gives the members a moment to clean up, and kills them.
  void terminate();

private:
  ProcessGroup() = default;

  pid_t owner = -1;
  pid_t guard = -1;
  int lifeline = -1;
};

} // namespace shardcheck
