#include "conformance/report/progress.h"
#include "frontends/front_end.h"
#include "frontends/hlo/front_end.h"
#include "shardcheck/conformance/check/checker.h"
#include "shardcheck/ir/dialects.h"
#include "tools/shared_flags.h"
#include "tools/xla_compilation.h"

namespace shardcheck {
namespace {

class Check final : public Command {
public:
  void declare(Flags &flags) override {
    flags
        .add("FILE", files,
             "A global program: TensorFlow's MLIR, HLO, StableHLO, or - for standard input")
        .required();
    compare.declare(flags);
    target.declare(flags);
    report.declare(flags);
    declareThreads(flags);
  }

  llvm::Expected<Verdict> run() override {
    Summary summary{"check", "files"};
    std::unique_ptr<mlir::MLIRContext> context = createContext(limits);
    llvm::Expected<CompareOptions> compareOptions = compare.load(limits);
    if (!compareOptions)
      return report.refuse(summary, compareOptions.takeError());
    if (llvm::Error error = target.load().moveInto(targetOptions))
      return report.refuse(summary, std::move(error));
    auto subject = Target::create(*context, targetOptions);
    if (!subject)
      return report.refuse(summary, subject.takeError());

    CheckOptions options{.compare = std::move(*compareOptions),
                         .measureTraffic = !report.json.empty()};
    // A vector that grows would copy the reports.
    summary.parts.reserve(files.size());
    Progress progress;
    for (const std::string &file : files) {
      progress.show(std::ssize(summary.parts), std::ssize(files), file);
      Stopwatch stopwatch;
      llvm::Expected<Report> checked = checkFile(file, *context, **subject, options);
      Report &result = summary.parts.emplace_back(
          checked
              ? std::move(*checked)
              : Report{.verdict = Verdict::Refused, .reason = llvm::toString(checked.takeError())});
      result.name = nameOfFile(file);
      result.seconds = stopwatch.seconds();
      for (Finding &finding : result.findings)
        finding.replay = compare.replayCheck(file, targetOptions);
      progress.clear();
      // A finding starts with a line of Python, or with no place at all.
      if (files.size() > 1 && !result.findings.empty())
        report.text() << result.name << ":\n";
      report.print(result);
    }
    return report.write(summary);
  }

private:
  llvm::Expected<Report> checkFile(const std::string &path, mlir::MLIRContext &context,
                                   Target &subject, const CheckOptions &options) const {
    llvm::Expected<ProgramText> file = ProgramText::read(path, limits);
    if (!file)
      return file.takeError();
    // We have no passes for HLO, so XLA is the compiler under test.
    if (file->frontEnd == &hlo::frontEnd() && target.against.empty() &&
        target.compiler.pipeline.empty() && target.compiler.command.empty())
      return compileWithXla(*file, options.compare, limits, targetOptions.compiler.commandSeconds,
                            auditCompilation);
    llvm::Expected<OwnedModule> module = file->frontEnd->parse(file->text, file->name, context, {});
    if (!module)
      return module.takeError();
    return subject.check(**module, options);
  }

  std::vector<std::string> files;
  CompareFlags compare;
  TargetFlags target;
  TargetOptions targetOptions;
  ReportFlags report;
};

} // namespace

const CommandInfo checkCommand{
    "check", "Shard a global program, and compare it with the original on every device",
    "shardcheck check corpus/models/mlp.mlir --json report.json", createCommand<Check>};

} // namespace shardcheck
