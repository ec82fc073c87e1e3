#include "conformance/audit/capture.h"

#include "ir/error.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

namespace shardcheck {

llvm::Expected<std::string> captureDumps(llvm::ArrayRef<std::string> command,
                                         llvm::StringRef folder, bool withEagerOps,
                                         bool outputToErrors) {
  llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName(command.front());
  if (!program || !llvm::sys::fs::can_execute(*program))
    return makeError("cannot run '{0}': there is no such program", command.front());
  // The command may change its folder.
  llvm::SmallString<64> absolute(folder);
  if (std::error_code error = llvm::sys::fs::make_absolute(absolute))
    return makeError("{0}: {1}", folder, error.message());

  std::string modules = llvm::sys::Process::GetEnv("TF_CPP_VMODULE").value_or("");
  std::vector<std::string> words{"env", "TF_DUMP_GRAPH_PREFIX=" + absolute.str().str(),
                                 "TF_CPP_VMODULE=" + modules + (modules.empty() ? "" : ",") +
                                     "dtensor_mlir_passes=5"};
  // At that level TensorFlow logs several lines for each pass.
  if (!llvm::sys::Process::GetEnv("TF_CPP_MIN_LOG_LEVEL"))
    words.emplace_back("TF_CPP_MIN_LOG_LEVEL=1");
  if (withEagerOps)
    words.emplace_back("DTENSOR_LOG_OP_BY_OP=*");
  words.insert(words.end(),
               {"sh", "-c", outputToErrors ? R"(exec "$@" >&2)" : R"(exec "$@")", "sh"});
  llvm::append_range(words, command);

  std::string problem;
  int status = llvm::sys::ExecuteAndWait("/usr/bin/env", llvm::to_vector_of<llvm::StringRef>(words),
                                         std::nullopt, {}, 0, 0, &problem);
  if (status == -1)
    return makeError("cannot run '{0}': {1}", command.front(), problem);
  if (status < 0)
    return "was killed (" + problem + ")";
  return status == 0 ? "" : "exited with status " + std::to_string(status);
}

} // namespace shardcheck
