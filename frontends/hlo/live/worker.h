#pragma once

#include "frontends/live_partitioner.h"
#include "support/process/python_process.h"

namespace shardcheck::hlo {

/// The process of `python/shardcheck/_xla_worker.py`, which describes the messages. It is started
/// when it is first needed, and again after it has died or in a forked child.
class XlaWorker {
public:
  explicit XlaWorker(LiveOptions options) : options(std::move(options)) {}

  llvm::Error start();
  const std::string &release() const { return theRelease; }
  llvm::Expected<llvm::json::Object> ask(llvm::json::Object request);

private:
  LiveOptions options;
  std::string theRelease;
  std::unique_ptr<PythonProcess> process;
};

llvm::json::Value encodeArrays(llvm::ArrayRef<Tensor> arrays);
llvm::json::Value encodeBuffers(const DeviceBuffers &buffers);
/// Faults on an answer that does not fit the dtypes.
DeviceBuffers decodeBuffers(const llvm::json::Value &buffers, llvm::ArrayRef<DType> dtypes);
std::optional<LiveFailure> decodeFailure(const llvm::json::Object &answer);
llvm::StringRef nameOf(LiveFailure::Kind kind);

} // namespace shardcheck::hlo
