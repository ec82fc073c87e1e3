#pragma once

#include "frontends/live_compiler.h"
#include "support/process/python_process.h"

namespace shardcheck {

/// A running `python/shardcheck/worker.py`. It belongs to the process that started it.
class PythonWorker {
public:
  /// With `dumps`, TensorFlow writes the IR after each pass, which makes it slower.
  static llvm::Expected<std::unique_ptr<PythonWorker>> start(const std::string &python, bool dumps);

  /// False in a forked child.
  bool isOurs() const { return process->isOurs(); }
  /// Runs an exported script in an empty folder. An error is the worker's end.
  llvm::Expected<LiveAnswer> run(llvm::StringRef script, LiveRun way, int seconds,
                                 const Limits &limits);
  /// The folder of the latest run, which holds its dumps until the next.
  const std::string &folder() const { return scratch; }

private:
  std::unique_ptr<PythonProcess> process;
  std::string scratch;
};

} // namespace shardcheck
