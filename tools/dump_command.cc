#include "tools/dump_command.h"

#include "conformance/audit/capture.h"
#include "conformance/report/progress.h"
#include "frontends/front_end.h"
#include "shardcheck/conformance/report/formats.h"
#include "support/error.h"
#include "support/literals.h"
#include "support/printable.h"

#include "llvm/Support/FileSystem.h"

namespace fs = llvm::sys::fs;

namespace shardcheck {

void DumpCommand::declareFlags(Flags &flags) {
  flags.add("--keep-dumps", keptFolder, "Keep the command's dumps in this new or empty folder")
      .valueName("DIR");
  flags.add("--eager", withOneDevice, "Audit what JAX compiles for one device, too");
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

llvm::Error DumpCommand::checkFolder(const CompareOptions &compareOptions) {
  std::vector<DumpedCompilation> compilations;
  for (const FrontEnd *frontEnd : frontEnds()) {
    auto found = frontEnd->findCompilations(folder, limits);
    if (!found)
      return found.takeError();
    llvm::append_range(compilations, *found);
  }
  // Beside a sharded program, those for one device only prepare its arguments.
  auto isForOneDevice = std::mem_fn(&DumpedCompilation::isForOneDevice);
  size_t unsharded = 0;
  if (!withOneDevice && !llvm::all_of(compilations, isForOneDevice))
    unsharded = std::erase_if(compilations, [](const DumpedCompilation &compilation) {
      return compilation.isForOneDevice && compilation.whyUnfinished.empty();
    });
  Progress progress;
  size_t tinyAndRight = 0;
  for (auto [number, compilation] : llvm::enumerate(compilations)) {
    AuditOptions options{compareOptions, std::bind_front(&CompareFlags::replayDiff, &compare),
                         limits, [&](size_t stage) {
                           progress.show(stage, std::ssize(compilation.files),
                                         llvm::formatv("compilation {0} of {1}: {2}", number + 1,
                                                       compilations.size(),
                                                       compilation.files[stage].pass));
                         }};
    options.findsAllCauses = true;
    Report &part = summary.parts.emplace_back(check(compilation, options));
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
  llvm::Error error =
      captureDumps(command, folder, &report.text() == &printableErrs()).moveInto(failure);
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
