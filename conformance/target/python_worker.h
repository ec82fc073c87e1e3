#pragma once

#include "reference/interpreter/sharding.h"

#include "llvm/Support/JSON.h"

namespace shardcheck {

/// What one way of running a script gave.
struct PythonAnswer {
  /// `ran`, `refused`, `crashed` or `hung`
  std::string outcome;
  std::string message;
  std::vector<ShardedValue> outputs;
};

/// A running `python/shardcheck/worker.py`. It belongs to the process that started it.
class PythonWorker {
public:
  /// With `dumps`, TensorFlow writes the IR after each pass, which makes it slower.
  static llvm::Expected<std::unique_ptr<PythonWorker>> start(const std::string &python, bool dumps);
  PythonWorker(const PythonWorker &) = delete;
  PythonWorker &operator=(const PythonWorker &) = delete;
  ~PythonWorker();

  /// False in a forked child.
  bool isOurs() const;
  /// Runs an exported script `unsharded` or `sharded`, in an empty folder. An error is the worker's
  /// end.
  llvm::Expected<PythonAnswer> run(llvm::StringRef script, llvm::StringRef way, int seconds);
  /// The folder of the latest run, which holds its dumps until the next.
  const std::string &folder() const { return scratch; }

private:
  PythonWorker() = default;
  llvm::Expected<llvm::json::Object> readLine();

  std::string scratch;
  int owner = -1;
  int process = -1;
  std::FILE *channel = nullptr;
};

} // namespace shardcheck
