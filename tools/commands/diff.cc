#include "frontends/front_end.h"
#include "shardcheck/conformance/check/checker.h"
#include "tools/shared_flags.h"

namespace shardcheck {
namespace {

class Diff final : public Command {
public:
  void declare(Flags &flags) override {
    flags.add("BEFORE", beforePath, "The program that is taken to be right").required();
    flags.add("AFTER", afterPath, "The program under test").required();
    compare.declare(flags);
    report.declare(flags);
    python.declare(flags);
    declareThreads(flags);
  }

  llvm::Expected<Verdict> run() override {
    Summary summary{"diff", "files"};
    llvm::Expected<CompareOptions> options = compare.load(limits);
    if (!options)
      return report.refuse(summary, options.takeError());
    llvm::Expected<LoadedProgram> before = LoadedProgram::read(beforePath, limits);
    if (!before)
      return report.refuse(summary, before.takeError());
    llvm::Expected<LoadedProgram> after = LoadedProgram::read(afterPath, limits, {*before->module});
    if (!after)
      return report.refuse(summary, after.takeError());

    Report &result =
        summary.parts.emplace_back(diffPrograms(*before->module, *after->module, *options));
    result.name = nameOfFile(afterPath);
    for (Finding &finding : result.findings)
      finding.replay = compare.replayDiff(beforePath, afterPath);
    report.print(result);
    return report.write(summary);
  }

private:
  std::string beforePath;
  std::string afterPath;
  CompareFlags compare;
  ReportFlags report;
  PythonFlag python;
};

} // namespace

const CommandInfo diffCommand{"diff", "Compare two programs, each at any stage",
                              "shardcheck diff global.mlir expanded.mlir --seed 3",
                              createCommand<Diff>};

} // namespace shardcheck
