#include "conformance/check/outside_command.h"

#include "conformance/report/formats.h"
#include "conformance/workers/scratch_folder.h"
#include "ir/whole_file.h"

#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

#include <csignal>

namespace shardcheck {
namespace {

/// The statuses of `timeout`, and of a shell whose command was killed.
constexpr int timedOutStatus = 124;
constexpr int couldNotRunStatus = 126;
constexpr int signalStatusBase = 128;

std::string contentsOf(const std::string &path) {
  auto file = llvm::MemoryBuffer::getFile(path);
  return file ? (*file)->getBuffer().str() : "";
}

CommandResult couldNotRun(const std::string &why) {
  return {.status = couldNotRunStatus, .errors = why};
}

} // namespace

CommandResult runOnText(llvm::StringRef command, llvm::StringRef text, int seconds) {
  llvm::ErrorOr<std::string> timeout = llvm::sys::findProgramByName("timeout");
  if (!timeout)
    return couldNotRun("the program `timeout` is missing");
  llvm::Expected<std::unique_ptr<ScratchFolder>> scratch = ScratchFolder::make();
  if (!scratch)
    return couldNotRun(llvm::toString(scratch.takeError()));
  std::string folder = (*scratch)->path() + "/";
  std::string input = folder + "input.mlir";
  std::string output = folder + "output";
  std::string errors = folder + "errors";
  if (llvm::Error error = writeWholeFile(input, text))
    return couldNotRun(llvm::toString(std::move(error)));

  // The last line keeps the shell from becoming the command, so it reports a signal as a status.
  std::string script = llvm::join(llvm::split(command, "{}"), shellWord(input)) + "\nexit $?";
  auto start = std::chrono::steady_clock::now();
  CommandResult result;
  result.status = llvm::sys::ExecuteAndWait(
      *timeout, {"timeout", "--kill-after=1", llvm::itostr(seconds), "sh", "-c", script},
      std::nullopt, {input, output, errors});
  result.timedOut = (result.status == timedOutStatus || result.status < 0) &&
                    std::chrono::steady_clock::now() - start >= std::chrono::seconds(seconds);
  if (result.status > signalStatusBase && result.status < signalStatusBase + NSIG)
    result.signal = result.status - signalStatusBase;
  else if (result.status < 0 && !result.timedOut)
    result.signal = 0;
  result.output = contentsOf(output);
  // The scratch folder's name changes from run to run, and a report must not.
  std::string said = contentsOf(errors);
  result.errors = llvm::join(llvm::split(said, folder), "");
  constexpr size_t keptErrors = 2000;
  result.errors = llvm::StringRef(result.errors).take_front(keptErrors).rtrim().str();
  return result;
}

} // namespace shardcheck
