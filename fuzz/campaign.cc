#include "fuzz/campaign.h"

#include "frontends/front_end.h"
#include "fuzz/generator.h"
#include "shardcheck/conformance/report/formats.h"
#include "shardcheck/ir/dialects.h"

namespace shardcheck {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds savingInterval{5};
constexpr std::chrono::seconds reducingBudget{120};

/// Everything about one run that its number decides.
struct Run {
  /// `generate --seed` gives the program again, and `check --seed` the inputs.
  uint64_t seed;
  OwnedModule program;
  CheckOptions check;
  TargetOptions target;
  /// Null for the campaign's usual target.
  std::unique_ptr<Target> variant;
};

class Campaign {
public:
  Campaign(const CampaignOptions &options, CampaignState &state) : options(options), state(state) {}

  llvm::Error run() {
    TargetOptions usual = options.target;
    usual.variesPartitioner = true;
    usual.confirmsKnown = !options.skipsKnown;
    usual.realRunsOneIn = usualRealRunsOneIn;
    if (llvm::Error error = Target::create(*context, usual).moveInto(target))
      return error;
    int64_t first = state.next;
    Clock::time_point started = Clock::now();
    llvm::Error failure = llvm::Error::success();
    auto wanted = [&](int64_t job) {
      return !failure && !isOver() && (!options.end || first + job < *options.end) &&
             (!options.time || Clock::now() - started < *options.time);
    };
    llvm::Error error = runJobs(
        options.workers, wanted, [&](int64_t job) { return encode(check(first + job)); },
        [&](int64_t, const JobResult &result) {
          if (!failure && !isOver())
            failure = record(reportOf(result));
        });
    return llvm::joinErrors(llvm::joinErrors(std::move(error), std::move(failure)), save());
  }

private:
  bool isOver() const {
    return StopRequest::made() || (options.stopsAtFirstFinding && !state.groups.empty());
  }

  Run makeRun(int64_t number) {
    bool isHlo = options.dialect == ProgramDialect::Hlo;
    Run run{.seed = (isHlo ? seedOfHloRun : seedOfRun)(options.seed, number),
            .check = {options.compare},
            .target = options.target};
    run.check.compare.seed = run.seed;
    if (isHlo) {
      run.program = llvm::expectedToOptional(generateHloProgram(*context, run.seed, options.ops))
                        .value_or(nullptr);
      return run;
    }
    Choices choose(run.seed);
    const CompilerOptions &compiler = options.target.compiler;
    bool isOurs = options.target.python.empty() && compiler.pipeline.empty() &&
                  compiler.command.empty() && !compiler.addPasses;
    // Our passes take less time than a few trials, so most programs make way for more programs.
    if (isOurs && options.compare.trials == CompareOptions().trials && run.seed / 16 % 8 != 0)
      run.check.compare.trials = 2;
    bool replicated =
        options.replicated || (isOurs && options.variesPipeline && run.seed % 16 == 0);
    run.program =
        (replicated ? generateReplicatedProgram : generateProgram)(*context, choose, options.ops);
    if (isOurs && options.variesPipeline && !replicated && choose.chance(30)) {
      run.target.compiler.pipeline = variants.choose(choose);
      run.variant = llvm::cantFail(Target::create(*context, run.target));
    }
    return run;
  }

  /// Runs in a worker.
  Report check(int64_t number) {
    Run run = makeRun(number);
    if (!run.program)
      return inconclusive("the generated program is past a limit");
    Report report = (run.variant ? run.variant : target)->check(*run.program, run.check);
    report.details["features"] = featuresOf(*run.program);
    return report;
  }

  llvm::Error record(const Report &report) {
    if (llvm::Error error = usageErrorOf(report))
      return error;
    // A live compiler is known not to take every program.
    bool isKnownLimit = !options.target.python.empty() && outcomeOf(report) == Outcome::Refused;
    if (isFailure(outcomeOf(report)) && !isKnownLimit) {
      if (llvm::Error error = recordFailure(report))
        return error;
      // Its reduction was cut short, so the run is left to be done again.
      if (StopRequest::made())
        return llvm::Error::success();
    }
    ++state.next;
    state.tally.add(report);
    state.reach.add(report);
    options.onProgress(state);
    return Clock::now() > lastSaved + savingInterval ? save() : llvm::Error::success();
  }

  llvm::Error recordFailure(const Report &report) {
    if (auto known = report.details.getString("known_finding"); known && options.skipsKnown) {
      ++state.skipped[known->str()];
      return llvm::Error::success();
    }
    std::string symptom = causeOf(report);
    // Where nothing is named, the symptom says too little to pass the program over.
    bool isTelling = llvm::StringRef(symptom).contains(':');
    for (FindingGroup &group : state.groups)
      if (isTelling && llvm::is_contained(group.symptoms, symptom)) {
        ++group.count;
        return llvm::Error::success();
      }

    Run run = makeRun(state.next);
    llvm::Expected<Failure> reduced =
        reduceFailure(*run.program, report, *(run.variant ? run.variant : target),
                      {run.check, options.workers.timeout, reducingBudget});
    if (!reduced || StopRequest::made())
      return reduced.takeError();
    std::string cause = causeOf(reduced->report);
    auto group = std::ranges::find(state.groups, cause, &FindingGroup::cause);
    if (group == state.groups.end())
      return addGroup({cause, {symptom}, 1, std::move(reduced->report)}, run, *reduced->program);
    ++group->count;
    if (!llvm::is_contained(group->symptoms, symptom))
      group->symptoms.push_back(symptom);
    return llvm::Error::success();
  }

  llvm::Error addGroup(FindingGroup group, const Run &run, mlir::ModuleOp reduced) {
    Report &report = group.report;
    report.name = options.folder ? options.folder->folderOf(group.cause) : group.cause;
    TargetOptions used = run.target;
    used.partitioner = report.details.getString("partitioner").value_or("");
    std::string replay =
        options.replay(report.name + "/" + programFileOf(options.dialect), used, run.check.compare);
    for (Finding &finding : report.findings)
      finding.replay = replay;
    if (report.findings.empty())
      report.reason += "\nreplay: " + replay;
    report.details.erase("features");
    report.details["outcome"] = nameOf(outcomeOf(report));
    report.details["ops"] = opsOf(reduced);
    report.details["run"] = state.next;
    report.details["program_seed"] = run.seed;
    const ProgramEditor &editor = editorOf(reduced);
    report.details["ops_before"] = editor.countOps(*run.program);
    report.details["ops_after"] = editor.countOps(reduced);
    if (options.folder) {
      std::map<std::string, std::string> files = filesOf(report, run, reduced);
      // Its script may be missing, so the run is left to be done again.
      if (StopRequest::made())
        return llvm::Error::success();
      if (llvm::Error error = options.folder->saveFinding(group.cause, files))
        return error;
    }
    options.onFinding(state.groups.emplace_back(std::move(group)));
    lastSaved = {};
    return llvm::Error::success();
  }

  std::map<std::string, std::string> filesOf(const Report &report, const Run &run,
                                             mlir::ModuleOp reduced) {
    std::map<std::string, std::string> files = target->reproducerOf(reduced, report, run.check);
    files[programFileOf(options.dialect)] = frontEndOf(reduced).print(reduced);
    files[programFileOf(options.dialect, "original")] = frontEndOf(reduced).print(*run.program);
    files["report.txt"] = toText(report);
    return files;
  }

  llvm::Error save() {
    lastSaved = Clock::now();
    return options.folder ? options.folder->save(state) : llvm::Error::success();
  }

  const CampaignOptions &options;
  CampaignState &state;
  std::unique_ptr<mlir::MLIRContext> context = createContext(options.limits);
  PipelineVariants variants{*context};
  std::unique_ptr<Target> target;
  Clock::time_point lastSaved = Clock::now();
};

} // namespace

llvm::Error runCampaign(const CampaignOptions &options, CampaignState &state) {
  return Campaign(options, state).run();
}

} // namespace shardcheck
