#include "conformance/audit/partitioning.h"

#include "conformance/check/proof_attempt.h"
#include "frontends/front_end.h"
#include "shardcheck/conformance/check/checker.h"

namespace shardcheck {
namespace {

bool isOfPartitioning(const DumpFile &file) {
  return !file.failed && llvm::any_of(frontEnds(), [&](const FrontEnd *frontEnd) {
    return frontEnd->partitions(file.pass);
  });
}

Report proveStages(const DumpedCompilation &compilation, const AuditOptions &options) {
  llvm::ArrayRef<DumpFile> files = compilation.files;
  // A pass with passes of its own inside leaves several files.
  size_t first = llvm::find_if(files, isOfPartitioning) - files.begin();
  size_t end = llvm::find_if(llvm::reverse(files), isOfPartitioning).base() - files.begin();
  if (first == 0 || first == files.size()) {
    std::string reason =
        !compilation.whyUnfinished.empty() ? compilation.whyUnfinished
        : compilation.isForOneDevice
            ? "it is for one device, so there is no partitioning to prove"
            : "the dumps from before and after its partitioning are not both there";
    Report report{.verdict = Verdict::Inconclusive, .reason = reason};
    addProofDetails({StuckAt{.reason = reason}}, report);
    return report;
  }
  const DumpFile &given = files[first - 1];
  const DumpFile &made = files[end - 1];
  options.onStage(end - 1);
  llvm::Expected<LoadedProgram> before = LoadedProgram::read(given.path, options.limits);
  if (!before)
    return {.verdict = Verdict::Refused, .reason = llvm::toString(before.takeError())};
  llvm::Expected<LoadedProgram> after =
      LoadedProgram::read(made.path, options.limits, {*before->module});
  if (!after)
    return {.verdict = Verdict::Refused, .reason = llvm::toString(after.takeError())};
  Report report = provePrograms(*before->module, *after->module, options.compare);
  for (Finding &finding : report.findings) {
    finding.pass = made.pass;
    finding.replay = options.replay(given.path, made.path);
  }
  return report;
}

} // namespace

Report provePartitioning(const DumpedCompilation &compilation, const AuditOptions &options) {
  Report report = proveStages(compilation, options);
  report.name = compilation.name;
  report.details.try_emplace("proved", false);
  return report;
}

} // namespace shardcheck
