#include "conformance/audit/audit.h"

#include "conformance/audit/further_causes.h"
#include "conformance/check/proof_attempt.h"
#include "conformance/check/stages.h"
#include "conformance/inputs/coverage.h"
#include "shardcheck/conformance/report/formats.h"

#include "llvm/Support/MemoryBuffer.h"

namespace shardcheck {
namespace {

/// The positions of the files that differ from the one before them. Almost half of XLA's do not.
std::vector<size_t> changedFiles(llvm::ArrayRef<DumpFile> files) {
  std::vector<size_t> changed;
  std::unique_ptr<llvm::MemoryBuffer> previous;
  for (auto [index, file] : llvm::enumerate(files)) {
    // A file that cannot be read is reported when it is loaded.
    auto current = llvm::MemoryBuffer::getFile(file.path);
    if (!current || !previous || (*current)->getBuffer() != previous->getBuffer())
      changed.push_back(index);
    previous = current ? std::move(*current) : nullptr;
  }
  return changed;
}

void lookUpFinding(Finding &finding, mlir::Operation *op) {
  if (std::optional<KnownFinding> known = frontEndOf(op).knownFinding(finding.pass, op))
    nameKnownFinding(finding, *known);
}

/// The finding of a result whose stages are the `changed` ones of these files.
Finding placedFinding(StagesResult &result, llvm::ArrayRef<DumpFile> files,
                      llvm::ArrayRef<size_t> changed, const AuditOptions &options) {
  Finding finding = std::move(*result.finding);
  size_t guilty = changed[result.guilty];
  if (result.shown)
    finding.replay =
        options.replay(files[changed[result.witness]].path, files[changed[*result.shown]].path);
  if (finding.pass.empty())
    return finding;
  finding.stage = llvm::formatv("stage {0} of {1}", guilty + 1, files.size());
  if (!files[guilty].gapBefore.empty()) {
    finding.stage = "between " + files[guilty - 1].pass + " and " + finding.pass;
    finding.pass.clear();
    finding.message += "\nno pass is named, as " + files[guilty].gapBefore;
  }
  return finding;
}

/// Checks each text once, and gives a file that repeats the one before it the same verdict.
StagesResult checkFiles(const DumpedCompilation &compilation, const AuditOptions &options,
                        std::vector<Finding> &findings) {
  // What a failed pass leaves is no program.
  auto files = llvm::ArrayRef(compilation.files).drop_back(compilation.files.back().failed);
  std::vector<size_t> changed = changedFiles(files);
  std::optional<LoadedProgram> withPorts;
  if (compilation.stageWithPorts)
    withPorts = llvm::expectedToOptional(
        LoadedProgram::read(files[*compilation.stageWithPorts].path, options.limits));
  EarlierStage earlier{withPorts ? *withPorts->module : nullptr, compilation.portsAreFinal,
                       /*isAllThereIs=*/true};
  Stages stages{.load =
                    [&](size_t index) {
                      return LoadedProgram::read(files[changed[index]].path, options.limits,
                                                 earlier);
                    },
                .onStage = [&](size_t index) { options.onStage(changed[index]); },
                .onBlame = lookUpFinding};
  for (size_t index : changed)
    stages.passes.push_back(files[index].pass);

  StagesResult result = checkStages(stages, options.compare);
  if (result.finding) {
    std::vector<StagesResult> further;
    if (options.findsAllCauses && !result.finding->pass.empty())
      further = findFurtherCauses(stages, options.compare, result);
    findings.push_back(placedFinding(result, compilation.files, changed, options));
    for (StagesResult &cause : further) {
      result.stages[cause.guilty].verdict = Verdict::Mismatch;
      findings.push_back(placedFinding(cause, compilation.files, changed, options));
    }
  }
  std::vector<StageResult> distinct = std::exchange(result.stages, {});
  for (auto [index, file] : llvm::enumerate(files)) {
    size_t original = llvm::upper_bound(changed, index) - changed.begin() - 1;
    StageResult &stage = result.stages.emplace_back(distinct[original]);
    stage.pass = file.pass;
    if (stage.verdict == Verdict::Mismatch && changed[original] != index)
      stage.verdict.reset();
  }
  return result;
}

/// Why the compilation as a whole cannot agree, even if each stage that ran does.
std::vector<std::string> gapsOf(const DumpedCompilation &compilation, const StagesResult &result) {
  if (result.wasStopped)
    return {"the audit was stopped before it had checked all of this"};
  std::vector<std::string> gaps;
  if (!compilation.whyUnfinished.empty())
    gaps.push_back(compilation.whyUnfinished);
  for (const DumpFile &file : compilation.files)
    if (!file.gapBefore.empty())
      gaps.push_back("before the dump of " + file.pass + ", " + file.gapBefore);
  if (result.startsPerDevice)
    gaps.emplace_back("no global stage could be run, so partitioning is not checked");

  // Stages that cannot run mostly share their reason, but for the file's name in it.
  constexpr size_t shown = 3;
  size_t unchecked = 0;
  for (auto [index, stage] : llvm::enumerate(result.stages))
    if (!stage.reason.empty() && ++unchecked <= shown)
      gaps.push_back(llvm::formatv("stage {0} (after {1}) could not be checked: {2}", index + 1,
                                   stage.pass, stage.reason));
  if (unchecked > shown)
    gaps.push_back("nor could " + counted(unchecked - shown, "more stage"));
  return gaps;
}

} // namespace

void nameKnownFinding(Finding &finding, const KnownFinding &known) {
  finding.knownFinding = known.name;
  finding.workaround = known.workaround;
  finding.message += llvm::formatv("{0}{1}: {2}\nworkaround: {3}", knownFindingHint, known.name,
                                   known.summary, known.workaround);
}

Report auditCompilation(const DumpedCompilation &compilation, const AuditOptions &options) {
  llvm::ArrayRef<DumpFile> files = compilation.files;
  if (files.empty())
    return {compilation.name, Verdict::Inconclusive, compilation.whyUnfinished};
  Report report{compilation.name};
  StagesResult result = checkFiles(compilation, options, report.findings);
  std::vector<std::string> gaps = gapsOf(compilation, result);
  if (files.back().failed)
    result.stages.push_back({files.back().pass, std::nullopt, "the pass failed"});

  int64_t checked = llvm::count_if(result.stages, [](const StageResult &stage) {
    return stage.verdict == Verdict::Agree || stage.verdict == Verdict::Mismatch;
  });
  int64_t proved = llvm::count_if(result.stages, std::mem_fn(&StageResult::isProved));
  if (!report.findings.empty()) {
    report.verdict = Verdict::Mismatch;
  } else if (gaps.empty() && checked > 1) {
    report.reason =
        result.trials == 0
            ? llvm::formatv("all {0} stages are proved, and too large to run", checked).str()
            : llvm::formatv("no difference at any of {0} stages, in {1} each", checked,
                            counted(result.trials, "trial"))
                  .str();
    if (std::string reached = result.coverage ? summaryOf(*result.coverage) : ""; !reached.empty())
      report.reason += "; " + reached;
    if (auto trials =
            result.coverage ? result.coverage->getInteger("rationed_trials") : std::nullopt)
      report.reason += "\ntrials are costly here, so the last stage got " + llvm::itostr(*trials) +
                       "; --trials 9 runs the usual dozens";
  } else {
    bool isBadInput =
        !result.stages.empty() && llvm::all_of(result.stages, [](const StageResult &s) {
          return s.verdict == Verdict::Refused;
        });
    report.verdict = isBadInput ? Verdict::Refused : Verdict::Inconclusive;
    gaps.push_back(llvm::formatv("{0} of {1} {2}{3}", checked, counted(std::ssize(files), "stage"),
                                 result.trials == 0 && proved > 0 ? "could be checked" : "ran",
                                 checked > 1 ? ", with no difference" : ""));
    report.reason = isBadInput ? result.stages.front().reason : llvm::join(gaps, "\n");
  }
  report.stages = std::move(result.stages);
  report.details = llvm::json::Object{
      {"stages_checked", checked},
      {"stages_proved", proved},
      {"stages_total", std::ssize(files)},
      {"bytes_moved",
       result.bytesMoved ? llvm::json::Value(std::llround(*result.bytesMoved)) : nullptr}};
  if (result.coverage)
    report.details["coverage"] = std::move(*result.coverage);
  if (result.ofPartitioning)
    addProof(*result.ofPartitioning, "the partitioning", result.isProofContradicted, report);
  return report;
}

} // namespace shardcheck
