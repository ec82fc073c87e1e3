#include "frontends/dump_hook.h"

#include "support/whole_file.h"

#include "llvm/Support/Process.h"

namespace shardcheck {

llvm::Expected<std::vector<std::string>> installDumpHook(const DumpRequest &request) {
  constexpr const char *source =
#include "frontends/_dump_hook_source.inc"
      ;
  if (llvm::Error error = writeWholeFile(request.scratchFolder + "/sitecustomize.py", source))
    return error;
  std::string path = llvm::sys::Process::GetEnv("PYTHONPATH").value_or("");
  return std::vector{"PYTHONPATH=" + request.scratchFolder + (path.empty() ? "" : ":") + path,
                     "SHARDCHECK_DUMPS=" + request.folder};
}

DumpedCompilation unhookedProcess(llvm::StringRef whatHappened, llvm::StringRef otherWayToDump) {
  return {.name = "a process of the command",
          .whyUnfinished = (whatHappened +
                            ": its PYTHONPATH was replaced, or its Python ran with -I, -E or -S; "
                            "add to PYTHONPATH instead, or dump with " +
                            otherWayToDump + " and audit the folder")
                               .str()};
}

} // namespace shardcheck
