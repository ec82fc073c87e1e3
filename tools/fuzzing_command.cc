#include "tools/fuzzing_command.h"

#include "shardcheck/conformance/report/formats.h"
#include "support/error.h"
#include "support/literals.h"
#include "support/printable.h"

namespace shardcheck {

/// The share of programs that may be inconclusive in a run that agrees.
static constexpr double toleratedInconclusive = 0.05;

void FuzzingCommand::declare(Flags &flags) {
  flags.add("--runs", runs, "Stop after so many programs, those of a resumed run included");
  flags.add("--time", seconds, "Stop after so many seconds");
  flags.add("--start", start, "The number of the first run, to split one seed among machines", 0);
  flags.add("--ops", ops, "At least so many ops in each program; without it, a few");
  flags.add("--replicated", options.replicated, "Only replicated programs, for the TPU passes");
  flags
      .add("--out", folder,
           "Where findings and the run's state go; without it, the first free one of "
           "shardcheck-findings, shardcheck-findings-2, ...")
      .valueName("DIR");
  flags.add("--resume", resume, "Go on from the state in that folder");
  flags.add("--fixed-pipeline", fixedPipeline,
            "Do not drop, repeat or reorder our optional passes");
  dialect.declare(flags);
  flags.add("--skip-known", options.skipsKnown,
            "With --against xla: only count the failures that are in the catalogue");
  workers.declare(flags);
  compare.declare(flags);
  target.declare(flags);
  report.declare(flags);
}

llvm::Expected<Verdict> FuzzingCommand::run() {
  Summary summary{name, "groups"};
  if (llvm::Error error = prepare())
    return report.refuse(summary, std::move(error));
  StopRequest stop;
  llvm::Error error = doRuns(options, state);
  progress.clear();
  if (error)
    return report.refuse(summary, std::move(error));
  conclude(summary);
  return report.write(summary);
}

llvm::Error FuzzingCommand::prepare() {
  if (!compare.inputsPath.empty())
    return makeError("generated programs take no --inputs");
  options.limits = limits;
  if (llvm::Error error = checkRoomToGenerate(limits))
    return error;
  if (llvm::Error error = target.load().moveInto(options.target))
    return error;
  if (llvm::Error error = dialect.load(target.against).moveInto(options.dialect))
    return error;
  if (llvm::Error error = target.checkTakes(options.dialect))
    return error;
  if (options.replicated && options.dialect == ProgramDialect::Hlo)
    return makeError("--replicated is for TensorFlow's dialect");
  if (options.skipsKnown && target.against != "xla")
    return makeError("--skip-known needs --against xla");
  options.seed = compare.options.seed;
  options.compare = compare.options;
  options.end = runs > 0 ? std::optional(llvm::SaturatingAdd<uint64_t>(start, runs) & INT64_MAX)
                         : std::nullopt;
  options.time = seconds > 0 ? std::optional(std::chrono::duration<double>(seconds)) : std::nullopt;
  options.ops = ops;
  options.variesPipeline = !fixedPipeline;
  options.workers = workers.options(options.target);
  options.replay = [this](const std::string &file, const TargetOptions &used,
                          const CompareOptions &how) {
    CompareFlags trials = compare;
    trials.options = how;
    return trials.replayCheck(file, used);
  };
  options.onProgress = [this](const CampaignState &) { showProgress(); };
  options.onFinding = [this](const FindingGroup &group) {
    progress.clear();
    printReport(report.text(), group.report);
  };
  return loadState();
}

std::vector<std::string> FuzzingCommand::settings() const {
  std::vector<std::string> words = compare.words();
  llvm::append_range(words, TargetFlags::wordsFor(options.target));
  if (ops > 0)
    words.insert(words.end(), {"--ops", llvm::itostr(ops)});
  if (options.dialect == ProgramDialect::Hlo)
    words.insert(words.end(), {"--dialect", "hlo"});
  if (options.skipsKnown)
    words.emplace_back("--skip-known");
  if (options.replicated)
    words.emplace_back("--replicated");
  if (fixedPipeline)
    words.emplace_back("--fixed-pipeline");
  return words;
}

llvm::Error FuzzingCommand::loadState() {
  std::string wanted = shellCommand(settings()) + " --start " + llvm::itostr(start);
  llvm::Expected<CampaignClaim> claim =
      CampaignClaim::make(folder, {.settings = wanted, .next = start}, resume, limits);
  if (!claim)
    return claim.takeError();
  if (folder.empty() && claim->folder.path != CampaignClaim::defaultPath)
    printableErrs() << "this run's folder is " << claim->folder.path << "\n";
  options.folder = claim->folder;
  state = std::move(claim->state);
  lock = std::move(claim->lock);
  doneBefore = state.tally.total();
  return llvm::Error::success();
}

void FuzzingCommand::showProgress() {
  std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - started;
  progress.show(
      llvm::formatv("{0} programs, {1:f0} a second; {2}", state.tally.total(),
                    static_cast<double>(state.tally.total() - doneBefore) / elapsed.count(),
                    counted(std::ssize(state.groups), "finding")));
}

void FuzzingCommand::conclude(Summary &summary) const {
  llvm::raw_ostream &out = report.text();
  out << counted(state.tally.total(), "program") << ": " << state.tally.str() << "\n"
      << state.reach.str(options.dialect);
  for (const FindingGroup &group : state.groups) {
    out << group.report.name << ": " << counted(group.count, "program") << ": " << group.cause
        << "\n";
    Report &part = summary.parts.emplace_back(group.report);
    part.details["cause"] = group.cause;
    part.details["count"] = group.count;
  }
  for (const auto &[known, count] : state.skipped)
    out << "set aside: " << counted(count, "program") << ": known finding " << known << "\n";
  if (options.skipsKnown)
    summary.details["skipped"] = objectOf(state.skipped);
  state.tally.addTo(summary.details);
  summary.details["next_run"] = state.next;
  state.reach.addTo(summary.details);
  // Without a finding, what was refused is what a live compiler is known not to take.
  bool onlyLimits = state.groups.empty() &&
                    (state.tally.count(Outcome::Refused) > 0 || !state.skipped.empty()) &&
                    state.tally.count(Outcome::Right) > 0;
  summary.overall = onlyLimits ? Verdict::Agree : state.tally.verdict(toleratedInconclusive);
  // A rare op would otherwise vanish whole in the allowance.
  std::vector<std::string> unchecked = state.reach.unchecked();
  if (!unchecked.empty())
    out << "mostly inconclusive: " << llvm::join(unchecked, ", ") << "\n";
  if (!unchecked.empty() || state.tally.isInconclusiveBeyond(toleratedInconclusive))
    summary.overall = worseOf(*summary.overall, Verdict::Inconclusive);
}

} // namespace shardcheck
