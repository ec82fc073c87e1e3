#include "conformance/report/progress.h"
#include "conformance/suite/case_files.h"
#include "conformance/suite/scoreboard.h"
#include "frontends/front_end.h"
#include "shardcheck/conformance/report/formats.h"
#include "shardcheck/ir/dialects.h"
#include "support/printable.h"
#include "tools/case_flags.h"
#include "tools/shared_flags.h"

#include "llvm/Support/Regex.h"

namespace shardcheck {
namespace {

/// Runs in a worker.
Report checkCase(const Case &one, mlir::MLIRContext &context, Target &target,
                 const CheckOptions &options) {
  llvm::Expected<OwnedModule> module = one.build(context);
  if (!module)
    return {.verdict = Verdict::Refused, .reason = llvm::toString(module.takeError())};
  return target.check(**module, options);
}

class Conform final : public Command {
public:
  void declare(Flags &flags) override {
    selection.declare(flags);
    dialectFlag.declare(flags);
    flags
        .add("--expected-failures", expectedPath,
             "Names or patterns of cases that are known to fail")
        .valueName("PATH");
    flags.add("--list", list, "Print the names of the cases, and run nothing");
    flags.add("--print", print, "Print the programs, and run nothing");
    flags.add("--write-lit", litFolder, "Write the cases as lit tests, and run nothing")
        .valueName("DIR");
    flags
        .add("--write-scripts", scriptFolder,
             "Write the cases as TensorFlow scripts, and run nothing")
        .valueName("DIR");
    workers.declare(flags);
    compare.declare(flags);
    target.declare(flags);
    report.declare(flags);
  }

  llvm::Expected<Verdict> run() override {
    setLimits(*context, limits);
    if (llvm::Error error = prepare())
      return report.refuse(scores.summary, std::move(error));
    if (list || print || !litFolder.empty() || !scriptFolder.empty()) {
      if (llvm::Error error = show())
        return error;
      return Verdict::Agree;
    }
    if (llvm::Error error = runCases())
      return report.refuse(scores.summary, std::move(error));
    scores.conclude(std::ssize(cases), report.text());
    return report.write(scores.summary);
  }

private:
  llvm::Error prepare() {
    if (llvm::Error error = compare.load(limits).moveInto(options.compare))
      return error;
    if (llvm::Error error = target.load().moveInto(targetOptions))
      return error;
    if (!expectedPath.empty())
      if (llvm::Error error = scores.expect(expectedPath, limits.fileBytes))
        return error;
    if (llvm::Error error = dialectFlag.load(target.against).moveInto(dialect))
      return error;
    targetOptions.realRunsOneIn = usualRealRunsOneIn;
    return selection.load(compare.options.seed, limits, dialect).moveInto(cases);
  }

  llvm::Error checkTargetTakesSuites() const {
    for (const Suite &suite : allSuites())
      if (llvm::is_contained(selection.suites, suite.name))
        if (llvm::Error error = target.checkTakes(suite.dialect))
          return error;
    return selection.suites.empty() ? target.checkTakes(dialect) : llvm::Error::success();
  }

  llvm::Error show() {
    for (const Case &one : cases) {
      if (list)
        llvm::outs() << one.name << "\n";
      if (!print)
        continue;
      llvm::Expected<OwnedModule> module = one.build(*context);
      if (!module)
        return module.takeError();
      llvm::outs() << (&one == cases.data() ? "" : "// -----\n") << "// " << one.name << "\n"
                   << frontEndOf(**module).print(**module) << "\n";
    }
    if (!litFolder.empty())
      if (llvm::Error error = writeLitSuite(
              cases, litFolder, compare.commandFor({absoluteProgramName(), "check"}, targetOptions),
              limits))
        return error;
    std::vector<std::string> leftOut;
    if (!scriptFolder.empty())
      if (llvm::Error error =
              writeScripts(cases, scriptFolder, options.compare, limits).moveInto(leftOut))
        return error;
    for (const std::string &reason : leftOut)
      printableErrs() << "left out " << reason << "\n";
    return llvm::Error::success();
  }

  llvm::Error runCases() {
    if (llvm::Error error = checkTargetTakesSuites())
      return error;
    auto subject = Target::create(*context, targetOptions);
    if (!subject)
      return subject.takeError();
    StopRequest stop;
    Progress progress;
    llvm::Error badUsage = llvm::Error::success();
    llvm::Error error = runJobs(
        workers.options(targetOptions),
        [&](int64_t index) { return !badUsage && index < std::ssize(cases); },
        [&](int64_t index) {
          return encode(checkCase(cases[index], *context, **subject, options));
        },
        [&](int64_t index, const JobResult &result) {
          Report checked = reportOf(result);
          if (!badUsage)
            badUsage = usageErrorOf(checked);
          if (badUsage)
            return;
          Report &part = scores.add(cases[index], std::move(checked));
          part.seconds = result.seconds;
          for (Finding &finding : part.findings)
            finding.replay = replayOf(part.name);
          if (isFailure(outcomeOf(part)) && !part.isExpected) {
            progress.clear();
            printFailure(part);
          }
          progress.show(index + 1, std::ssize(cases), scores.tally().str());
        });
    return llvm::joinErrors(std::move(error), std::move(badUsage));
  }

  void printFailure(const Report &part) const {
    llvm::raw_ostream &out = report.text();
    if (!part.findings.empty())
      out << part.name << ": ";
    printReport(out, part);
    if (part.findings.empty())
      out << "  replay: " << replayOf(part.name) << "\n";
  }

  std::string replayOf(const std::string &name) const {
    std::vector<std::string> words{programName(), "conform", name.substr(0, name.find('/')),
                                   "--filter", "^" + llvm::Regex::escape(name) + "$"};
    if (selection.instances > 0)
      words.insert(words.end(), {"--instances", llvm::itostr(selection.instances)});
    return compare.commandFor(words, targetOptions);
  }

  CaseFlags selection;
  DialectFlag dialectFlag;
  ProgramDialect dialect = ProgramDialect::TensorFlow;
  std::string expectedPath;
  bool list = false;
  bool print = false;
  std::string litFolder;
  std::string scriptFolder;
  WorkerFlags workers;
  CompareFlags compare;
  TargetFlags target;
  ReportFlags report;

  std::unique_ptr<mlir::MLIRContext> context = createContext();
  TargetOptions targetOptions;
  CheckOptions options;
  std::vector<Case> cases;
  Scoreboard scores;
};

} // namespace

const CommandInfo conformCommand{
    "conform", "Run the built-in conformance suites through a compiler",
    "shardcheck conform ops --jobs 4 --junit report.xml", createCommand<Conform>};

} // namespace shardcheck
