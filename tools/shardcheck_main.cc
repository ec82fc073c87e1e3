#include "fuzz/faults/faults.h"
#include "fuzz/rewrites/rewrites.h"
#include "support/parallel.h"
#include "support/printable.h"
#include "support/whole_file.h"
#include "tools/command_line.h"

#include "llvm/Support/Process.h"

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace shardcheck;

namespace {

[[noreturn]] void exitWithoutMemory() {
  std::fputs("shardcheck: the machine has no memory left\n", stderr);
  std::_Exit(static_cast<int>(Verdict::Refused));
}

/// Lowers the default limit to what the process can get, so that it refuses instead of dying.
Limits limitsOfMachine() {
  Limits limits;
  int64_t &limit = limits.memoryBytes.value;
  limit = std::min(limit, sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  if (rlimit cap{}; getrlimit(RLIMIT_AS, &cap) == 0 && std::cmp_less(cap.rlim_cur, limit))
    limit = static_cast<int64_t>(cap.rlim_cur);
  return limits;
}

} // namespace

// jemalloc keeps freed pages, or each large tensor would fault its own in anew. It must then
// be willing to cut a small block from a large free one, or it takes new pages without end.
// NOLINTNEXTLINE(readability-identifier-naming,misc-use-internal-linkage)
extern "C" const char *const malloc_conf = "dirty_decay_ms:-1,lg_extent_max_active_fit:48";

int main(int argc, const char **argv) {
  static constexpr const CommandInfo *commands[] = {
      &checkCommand,   &runCommand,     &diffCommand,     &auditCommand, &proveCommand,
      &explainCommand, &conformCommand, &generateCommand, &fuzzCommand,  &campaignCommand,
      &reduceCommand,  &exportCommand,  &opsCommand,
  };
  // A closed pipe, or a cap on a file's size, is then an error of the write, which is reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  bool wantsColor = llvm::sys::Process::GetEnv("NO_COLOR").value_or("").empty();
  for (llvm::raw_fd_ostream *stream : {&llvm::outs(), &llvm::errs()})
    stream->enable_colors(wantsColor && stream->has_colors());
  faults::registerFaultyPipeline();
  rewrites::registerHonestRewrites();
  programName() = argv[0];
  std::set_new_handler(exitWithoutMemory);
  llvm::install_bad_alloc_error_handler([](void *, const char *, bool) { exitWithoutMemory(); });

  auto parsed = parseCommandLine(llvm::ArrayRef(argv, argc), commands, limitsOfMachine());
  if (const int *status = std::get_if<int>(&parsed))
    return *status;
  Verdict verdict = Verdict::Refused;
  Command &command = *std::get<std::unique_ptr<Command>>(parsed);
  setNumThreads(std::min<int64_t>(command.threads, 1024));
  llvm::Error error = command.run().moveInto(verdict);
  error = llvm::joinErrors(std::move(error), writeWholeFile("-", ""));
  if (error) {
    printableErrs() << "shardcheck: " << llvm::toString(std::move(error)) << "\n";
    verdict = Verdict::Refused;
  }
  llvm::errs().clear_error();
  return static_cast<int>(verdict);
}
