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
  static llvm::Expected<std::unique_ptr<PythonWorker>> start(const std::string &python);
  PythonWorker(const PythonWorker &) = delete;
  PythonWorker &operator=(const PythonWorker &) = delete;
  ~PythonWorker();

  /// False in a forked child.
  bool isOurs() const;
  /// The unsharded run of an exported script, and the one on DTensor. An error is the worker's end.
  llvm::Expected<std::array<PythonAnswer, 2>> run(llvm::StringRef script, int seconds);

private:
  PythonWorker() = default;
  llvm::Expected<llvm::json::Object> readLine();

  int owner = -1;
  int process = -1;
  std::FILE *channel = nullptr;
};

} // namespace shardcheck
