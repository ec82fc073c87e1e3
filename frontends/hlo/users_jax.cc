#include "frontends/hlo/users_jax.h"

#include "support/error.h"
#include "support/literals.h"
#include "support/process/outside_command.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

namespace shardcheck::hlo {
namespace {

constexpr const char *toolSource =
#include "frontends/_xla_tool_source.inc"
    ;

std::string usersPython() {
  if (std::optional<std::string> named = llvm::sys::Process::GetEnv(pythonVariable))
    return *named;
  std::string program = llvm::sys::fs::getMainExecutable(nullptr, nullptr);
  std::string beside = llvm::sys::path::parent_path(program).str() + "/python3";
  return llvm::sys::fs::can_execute(beside) ? beside : "python3";
}

llvm::Expected<std::string> runTool(std::vector<std::string> arguments, llvm::StringRef text,
                                    int seconds, const Limit &output) {
  arguments.insert(arguments.begin(), {usersPython(), "-c", toolSource});
  // `{}` would stand for a file, and two empty quotes part it.
  std::string command = llvm::join(llvm::split(shellCommand(arguments), "{}"), "{''}");
  llvm::Expected<CommandResult> done = runOnText(command, text, seconds, output.value);
  if (!done)
    return done.takeError();
  if (done->succeeded())
    return std::move(done->output);
  if (done->end == CommandResult::End::TooMuchOutput)
    return makeError("{0}", output.exceededBy("more than " + std::to_string(output.value)));
  if (done->end != CommandResult::End::Exited)
    return makeError("JAX gave no answer in {0} s", seconds);
  return makeError("{0}{1}", done->signal ? "XLA aborted: " : "",
                   llvm::StringRef(done->errors).trim());
}

} // namespace

bool looksLikeStableHlo(llvm::StringRef text) {
  return !text.contains("\"tf.") && text.contains("func.func") &&
         llvm::any_of(
             std::array{"= stablehlo.", "= \"stablehlo.", "mhlo.num_partitions", "sdy.mesh"},
             [&](llvm::StringRef mark) { return text.contains(mark); });
}

llvm::Expected<std::string> convertStableHlo(llvm::StringRef text, const Limits &limits) {
  constexpr int seconds = 600;
  return runTool({"convert"}, text, seconds, limits.fileBytes);
}

llvm::Error compileWithDumps(llvm::StringRef text, llvm::StringRef folder, int seconds) {
  return runTool({"compile", folder.str()}, text, seconds, Limits().fileBytes).takeError();
}

} // namespace shardcheck::hlo
