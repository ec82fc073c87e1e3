#pragma once

#include "support/process/process_group.h"
#include "support/process/scratch_folder.h"

#include "llvm/Support/JSON.h"

#include <chrono>

namespace shardcheck {

/// A Python program that reads and writes one JSON object a line. It belongs to the process that
/// started it, and ends with this, along with all that it started. Its temporary files go into a
/// folder of its own, which is deleted however it ends.
class PythonProcess {
public:
  /// Waits for its first message, the greeting. One with the key `error` says what Python lacks.
  static llvm::Expected<std::unique_ptr<PythonProcess>>
  start(const std::string &python, const char *source, llvm::ArrayRef<std::string> arguments = {});
  PythonProcess(const PythonProcess &) = delete;
  PythonProcess &operator=(const PythonProcess &) = delete;
  ~PythonProcess();

  const llvm::json::Object &greeting() const { return theGreeting; }
  /// False in a forked child.
  bool isOurs() const;

  /// If the program has ended, `receive` says so.
  void send(llvm::json::Object message) const;
  /// Whether `receive` would go ahead. A signal cuts the wait short.
  bool awaitMessage(std::chrono::milliseconds longest) const;
  llvm::Expected<llvm::json::Object> receive();
  /// Closes its input, and gives it so long to clean up and end.
  void finish(std::chrono::seconds longest);

private:
  PythonProcess() = default;
  bool readMore();

  int owner = -1;
  int process = -1;
  int channel = -1;
  std::unique_ptr<ScratchFolder> scratch;
  std::unique_ptr<ProcessGroup> group;
  std::string unread;
  llvm::json::Object theGreeting;
};

} // namespace shardcheck
