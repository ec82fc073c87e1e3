#include "tools/dump_command.h"

#include "conformance/audit/capture.h"
#include "conformance/report/progress.h"
#include "frontends/front_end.h"
#include "shardcheck/conformance/report/formats.h"
#include "support/error.h"
#include "support/literals.h"
#include "support/printable.h"
#include "support/process/workers.h"

#include "llvm/Support/FileSystem.h"

namespace fs = llvm::sys::fs;

namespace shardcheck {
namespace {

/// Changes if a file is added, or was only half written.
std::string stateOfFiles(const DumpedCompilation &compilation) {
  std::string state;
  for (const DumpFile &file : compilation.files) {
    uint64_t size = 0;
    std::ignore = fs::file_size(file.path, size);
    state += file.path + " " + llvm::utostr(size) + " " + file.gapBefore + "\n";
  }
  return state;
}

} // namespace

void DumpCommand::declareFlags(Flags &flags) {
  flags.add("--keep-dumps", keptFolder, "Keep the command's dumps in this new or empty folder")
      .valueName("DIR");
  flags.add("--eager", withOneDevice, "Audit what JAX compiles for one device, too");
  flags.add("--time", seconds,
            "Stop after so many seconds, the command's own included; what is left is inconclusive");
  declareThreads(flags);
  compare.declare(flags);
  report.declare(flags);
}

llvm::Error DumpCommand::checkDumps() {
  const std::vector<std::string> &command = wordsAfterDashes();
  if (folder.empty() == command.empty())
    return makeError("give either a folder of dumps, or -- and a command");
  if (command.empty() && !keptFolder.empty())
    return makeError("--keep-dumps needs -- and a command");
  // The command itself may read any file, so its checkpoints are read wherever it put them.
  if (!command.empty())
    compare.options.allowedFolders.emplace_back("/");
  llvm::Expected<CompareOptions> options = compare.load(limits);
  if (!options)
    return options.takeError();
  StopRequest stop;
  StopRequest::cutWorkShort(std::min<int64_t>(seconds, INT32_MAX));
  if (llvm::Error error =
          command.empty() ? checkFolder(*options) : checkCommandRun(command, *options))
    return error;
  if (command.empty() && summary.parts.empty())
    return makeError("{0}: the folder holds no DTensor dumps, and none of XLA's; "
                     "TensorFlow writes them with "
                     "TF_DUMP_GRAPH_PREFIX=DIR TF_CPP_VMODULE=dtensor_mlir_passes=5, and "
                     "JAX with XLA_FLAGS='--xla_dump_to=DIR --xla_dump_hlo_as_text "
                     "--xla_dump_hlo_pass_re=.* --xla_dump_large_constants'",
                     folder);
  return llvm::Error::success();
}

llvm::Expected<std::vector<DumpedCompilation>>
DumpCommand::findCompilations(size_t &unsharded) const {
  std::vector<DumpedCompilation> compilations;
  for (const FrontEnd *frontEnd : frontEnds()) {
    auto found = frontEnd->findCompilations(folder, limits);
    if (!found)
      return found.takeError();
    llvm::append_range(compilations, *found);
  }
  // Beside a sharded program, those for one device only prepare its arguments.
  auto isForOneDevice = std::mem_fn(&DumpedCompilation::isForOneDevice);
  if (!withOneDevice && !llvm::all_of(compilations, isForOneDevice))
    unsharded = std::erase_if(compilations, [](const DumpedCompilation &compilation) {
      return compilation.isForOneDevice && compilation.whyUnfinished.empty();
    });
  return compilations;
}

Report DumpCommand::checkOne(const DumpedCompilation &compilation, const CompareOptions &options,
                             std::function<void(size_t)> onStage) {
  if (auto early = earlyReports.find(stateOfFiles(compilation)); early != earlyReports.end())
    return early->second;
  if (StopRequest::made())
    return {compilation.name, Verdict::Inconclusive, "the audit was stopped before it got to this"};
  Stopwatch stopwatch;
  Report part = check(compilation, {options, std::bind_front(&CompareFlags::replayDiff, &compare),
                                    limits, std::move(onStage), /*findsAllCauses=*/true});
  part.seconds = stopwatch.seconds();
  return part;
}

void DumpCommand::checkEarly(const CompareOptions &options) {
  using Clock = std::chrono::steady_clock;
  Clock::time_point start = Clock::now();
  if (threads == 1 || start < nextLook)
    return;
  size_t unsharded = 0;
  auto compilations = llvm::expectedToOptional(findCompilations(unsharded));
  // Looking must take only a small share of the time.
  Clock::duration pause =
      std::max<Clock::duration>(std::chrono::seconds(1), 50 * (Clock::now() - start));
  for (const DumpedCompilation &compilation :
       compilations.value_or(std::vector<DumpedCompilation>())) {
    std::string state = stateOfFiles(compilation);
    // What has not changed since the last look is very likely complete.
    if (!compilation.whyUnfinished.empty() || compilation.isForOneDevice || ++timesSeen[state] != 2)
      continue;
    // Another verdict may be for want of a file that is yet to come.
    if (Report early = checkOne(compilation, options, [](size_t) {});
        early.verdict <= Verdict::Mismatch)
      earlyReports[state] = std::move(early);
  }
  nextLook = Clock::now() + pause;
}

llvm::Error DumpCommand::checkFolder(const CompareOptions &options) {
  size_t unsharded = 0;
  std::vector<DumpedCompilation> compilations;
  if (llvm::Error error = findCompilations(unsharded).moveInto(compilations))
    return error;
  Progress progress;
  size_t tinyAndRight = 0;
  for (auto [number, compilation] : llvm::enumerate(compilations)) {
    Report &part = summary.parts.emplace_back(checkOne(compilation, options, [&](size_t stage) {
      progress.show(stage, std::ssize(compilation.files),
                    llvm::formatv("compilation {0} of {1}: {2}", number + 1, compilations.size(),
                                  compilation.files[stage].pass));
    }));
    progress.clear();
    if (compilation.isTiny && part.verdict == Verdict::Agree && compilations.size() > 2)
      ++tinyAndRight;
    else
      report.print(part);
  }
  if (tinyAndRight > 0)
    report.print({counted(tinyAndRight, "tiny compilation"), Verdict::Agree});
  if (unsharded > 0) {
    summary.details["unsharded_compilations"] = unsharded;
    report.text() << "Not audited: " << counted(unsharded, "compilation")
                  << " for one device; --eager audits those too\n";
  }
  return llvm::Error::success();
}

llvm::Error DumpCommand::makeFolder() {
  llvm::SmallString<64> path(keptFolder);
  std::error_code error = keptFolder.empty() ? fs::createUniqueDirectory("shardcheck-dumps", path)
                                             : fs::create_directories(path);
  folder = path.str();
  // A compiler would overwrite some of the files there, and leave the rest among its own.
  if (!error && fs::directory_iterator(folder, error) != fs::directory_iterator())
    return makeError("{0}: the folder for the dumps is not empty", folder);
  if (error)
    return makeError("{0}: cannot make a folder for the dumps: {1}", folder, error.message());
  return llvm::Error::success();
}

llvm::Error DumpCommand::checkCommandRun(llvm::ArrayRef<std::string> command,
                                         const CompareOptions &options) {
  if (llvm::Error error = makeFolder())
    return error;
  std::string failure;
  llvm::Error error = captureDumps(command, folder, &report.text() == &printableErrs(), [&] {
                        checkEarly(options);
                      }).moveInto(failure);
  if (!error)
    error = checkFolder(options);
  // A replay command needs its files.
  if (summary.verdict() == Verdict::Mismatch)
    report.text() << "The dumps are in " << folder << "\n";
  else if (keptFolder.empty())
    std::ignore = fs::remove_directories(folder);
  if (error)
    return error;

  std::string reason;
  if (!failure.empty())
    reason = "the command " + failure +
             (summary.parts.empty() ? " before it compiled anything"
                                    : ", so it may not have compiled everything");
  else if (summary.parts.empty())
    reason = "the command compiled no DTensor program, and nothing with JAX; call a jitted "
             "function, or run an op on DTensors";
  if (!reason.empty())
    report.print(
        summary.parts.emplace_back(Report{shellCommand(command), Verdict::Inconclusive, reason}));
  return llvm::Error::success();
}

} // namespace shardcheck
