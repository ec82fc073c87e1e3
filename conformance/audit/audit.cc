#include "conformance/audit/audit.h"

#include "conformance/check/stages.h"
#include "conformance/inputs/coverage.h"
#include "conformance/report/formats.h"

namespace shardcheck {
namespace {

/// Why the compilation as a whole cannot agree, even if each stage that ran does.
std::vector<std::string> gapsOf(const DumpedCompilation &compilation, const StagesResult &result) {
  std::vector<std::string> gaps;
  if (!compilation.whyUnfinished.empty())
    gaps.push_back(compilation.whyUnfinished);
  if (result.startsPerDevice)
    gaps.emplace_back("no stage before expansion could be run, so expansion is not checked");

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

Report auditCompilation(const DumpedCompilation &compilation, const AuditOptions &options) {
  llvm::ArrayRef<DumpFile> files = compilation.files;
  Stages stages{
      .load = [&](size_t index) { return LoadedProgram::read(files[index].path, options.limits); },
      .onStage = options.onStage};
  // What a failed pass leaves is no program.
  for (const DumpFile &file : files.drop_back(files.back().failed))
    stages.passes.push_back(file.pass);
  StagesResult result = checkStages(stages, options.compare);
  std::vector<std::string> gaps = gapsOf(compilation, result);
  if (files.back().failed)
    result.stages.push_back({files.back().pass, std::nullopt, "the pass failed"});

  Report report{compilation.name};
  int64_t checked = llvm::count_if(result.stages, [](const StageResult &stage) {
    return stage.verdict == Verdict::Agree || stage.verdict == Verdict::Mismatch;
  });
  if (result.finding) {
    report.verdict = Verdict::Mismatch;
    result.finding->stage = llvm::formatv("stage {0} of {1}", result.guilty + 1, files.size());
    if (result.shown)
      result.finding->replay =
          options.replay(files[result.witness].path, files[*result.shown].path);
    report.findings.push_back(std::move(*result.finding));
  } else if (gaps.empty() && checked > 1) {
    report.reason = llvm::formatv("no difference at any of {0} stages, in {1} each", checked,
                                  counted(result.trials, "trial"));
    if (std::string reached = result.coverage ? summaryOf(*result.coverage) : ""; !reached.empty())
      report.reason += "; " + reached;
  } else {
    bool isBadInput =
        !result.stages.empty() && llvm::all_of(result.stages, [](const StageResult &s) {
          return s.verdict == Verdict::Refused;
        });
    report.verdict = isBadInput ? Verdict::Refused : Verdict::Inconclusive;
    gaps.push_back(llvm::formatv("{0} of {1} ran{2}", checked, counted(std::ssize(files), "stage"),
                                 checked > 1 ? ", with no difference" : ""));
    report.reason = isBadInput ? result.stages.front().reason : llvm::join(gaps, "\n");
  }
  report.stages = std::move(result.stages);
  report.details = llvm::json::Object{
      {"stages_checked", checked},
      {"stages_total", std::ssize(files)},
      {"bytes_moved",
       result.bytesMoved ? llvm::json::Value(std::llround(*result.bytesMoved)) : nullptr}};
  if (result.coverage)
    report.details["coverage"] = std::move(*result.coverage);
  return report;
}

} // namespace shardcheck
