#include "conformance/target/tensorflow_target.h"

#include "conformance/audit/audit.h"
#include "conformance/report/formats.h"
#include "conformance/target/comparer.h"
#include "conformance/target/outcome.h"
#include "conformance/target/restatement.h"
#include "frontends/front_end.h"
#include "frontends/tensorflow/dump_folder.h"
#include "frontends/tensorflow/export/script.h"

namespace shardcheck {
namespace {

/// A worker that is started when it is first needed, and again after it has died or in a forked
/// child.
class LazyWorker {
public:
  LazyWorker(const TargetOptions &options, bool dumps)
      : python(options.python), seconds(options.compiler.commandSeconds), dumps(dumps) {}

  llvm::Error start() {
    return worker && worker->isOurs() ? llvm::Error::success()
                                      : PythonWorker::start(python, dumps).moveInto(worker);
  }

  /// A worker that dies without an answer is not the script's fault, so that gets a second try.
  llvm::Expected<PythonAnswer> run(llvm::StringRef script, llvm::StringRef way) {
    for (bool isLastTry = false;; isLastTry = true) {
      if (llvm::Error error = start())
        return error;
      llvm::Expected<PythonAnswer> answer = worker->run(script, way, seconds);
      if (!answer)
        worker.reset();
      if (answer || isLastTry)
        return answer;
      llvm::consumeError(answer.takeError());
    }
  }

  const std::string &folder() const { return worker->folder(); }

private:
  std::string python;
  int seconds;
  bool dumps;
  std::unique_ptr<PythonWorker> worker;
};

class TensorFlowTarget final : public Target {
public:
  explicit TensorFlowTarget(const TargetOptions &options)
      : isUnsharded(options.isUnsharded), worker(options, false), dumper(options, true) {}

  llvm::Error start() { return worker.start(); }

  Report check(mlir::ModuleOp module, const CheckOptions &options) override {
    llvm::Expected<Report> report = tryCheck(module, options);
    return report ? std::move(*report) : inconclusive(llvm::toString(report.takeError()));
  }

  llvm::Expected<Report> checkIsolated(mlir::ModuleOp module, const CheckOptions &options,
                                       std::chrono::seconds) override {
    return check(module, options);
  }

private:
  /// Trial N has the inputs that `export` makes up from the seed plus N.
  llvm::Expected<Report> tryCheck(mlir::ModuleOp module, CheckOptions options) {
    llvm::Expected<Program> program = loadProgram(module);
    if (!program)
      return program.takeError();
    bool varies = options.compare.inputs.size() < program->signature().arguments.size();
    int64_t agreeing = 0;
    Report undecided;
    CompareOptions first = options.compare;
    for (int left = varies ? options.compare.trials : 1; left > 0; --left, ++options.compare.seed) {
      llvm::Expected<Report> report = checkOnce(*program, options);
      if (!report)
        return report;
      if (isFailure(outcomeOf(*report))) {
        report->details["inputs_seed"] = options.compare.seed;
        for (Finding &finding : report->findings)
          finding.irBefore = printModule(module);
        return report;
      }
      if (report->verdict == Verdict::Agree)
        ++agreeing;
      else if (undecided = *report; undecided.reason != undecidedByRounding)
        break;
    }
    if (agreeing == 0)
      return undecided;
    Report agreement{.reason = "no difference in " + counted(agreeing, "trial")};
    return isUnsharded ? agreement : auditAgreement(*program, first, agreement);
  }

  /// A few live runs are too slow to steer, and so miss what hides behind a predicate. The IR that
  /// they ran is not.
  llvm::Expected<Report> auditAgreement(const Program &program, const CompareOptions &options,
                                        const Report &agreement) {
    llvm::Expected<NamedTensors> inputs = Oracle(program, options).validInputs();
    llvm::Expected<std::string> script =
        inputs ? exportScript(program, *inputs) : inputs.takeError();
    if (!script)
      return script.takeError();
    Report audited = audit(*script, options.seed);
    if (audited.verdict == Verdict::Mismatch) {
      audited.findings.front().message +=
          "\nthis shows in DTensor's IR, and not on the inputs that it ran";
      return Report{.verdict = Verdict::Mismatch, .findings = std::move(audited.findings)};
    }
    bool leavesGap =
        audited.details.get("coverage") && audited.stages.back().verdict == Verdict::Inconclusive;
    return leavesGap ? inconclusive(audited.stages.back().reason) : agreement;
  }

  llvm::Expected<Report> checkOnce(const Program &program, const CheckOptions &options) {
    llvm::Expected<NamedTensors> inputs = Oracle(program, options.compare).validInputs();
    llvm::Expected<std::string> script =
        inputs ? exportScript(program, *inputs) : inputs.takeError();
    llvm::Expected<PythonAnswer> plain =
        script ? worker.run(*script, "unsharded") : script.takeError();
    if (!plain)
      return plain.takeError();
    Comparer comparer(program, *inputs);
    Report report = comparer.judge(*plain);
    if (outcomeOf(report) == Outcome::OurFault)
      if (std::optional<Restatement> restated = restate(program.module());
          restated && agreeOn(*restated, *inputs))
        return inconclusive(restated->reason);
    if (isUnsharded || report.verdict != Verdict::Agree)
      return report;
    llvm::Expected<PythonAnswer> sharded = worker.run(*script, "sharded");
    if (!sharded)
      return sharded.takeError();
    report = comparer.judge(*plain, *sharded);
    if (outcomeOf(report) == Outcome::Crashed)
      nameLastPass(*script, report.findings.front());
    if (!llvm::is_contained({Outcome::Wrong, Outcome::Hung}, outcomeOf(report)))
      return report;

    Report audited = audit(*script, options.compare.seed);
    Finding &finding = report.findings.front();
    if (!audited.findings.empty()) {
      finding.pass = audited.findings.front().pass;
      finding.op = audited.findings.front().op;
      finding.opDetail = audited.findings.front().opDetail;
    } else if (sharded->outcome == "ran" && comparer.isWithinKernelError(*plain, *sharded)) {
      return audited.verdict == Verdict::Agree ? Report() : inconclusive(undecidedByRounding);
    } else {
      report.reason = "no pass is named: " + audited.reason.substr(0, audited.reason.find('\n'));
    }
    if (options.compare.inputs.empty() && sharded->outcome == "ran")
      finding.message += "\n`shardcheck export --seed " + llvm::utostr(options.compare.seed) +
                         "` writes a script with these inputs";
    return report;
  }

  /// Whether the reference and plain TensorFlow agree on it.
  bool agreeOn(const Restatement &restated, const NamedTensors &inputs) {
    auto ours = llvm::expectedToOptional(loadProgram(*restated.forReference));
    auto theirs = llvm::expectedToOptional(loadProgram(*restated.forTensorFlow));
    auto script = theirs ? llvm::expectedToOptional(exportScript(*theirs, inputs)) : std::nullopt;
    auto plain = script ? llvm::expectedToOptional(worker.run(*script, "unsharded")) : std::nullopt;
    return ours && plain && Comparer(*ours, inputs).judge(*plain).verdict == Verdict::Agree;
  }

  /// Runs the script again, for the IR after each pass.
  llvm::Expected<DumpedCompilation> dumpsOf(llvm::StringRef script) {
    if (llvm::Error error = dumper.run(script, "sharded").takeError())
      return error;
    auto compilations = findDTensorCompilations(dumper.folder(), Limits());
    if (!compilations)
      return compilations.takeError();
    if (compilations->empty())
      return llvm::createStringError("TensorFlow dumped nothing");
    return compilations->back();
  }

  void nameLastPass(llvm::StringRef script, Finding &crash) {
    if (std::optional<DumpedCompilation> dumps = llvm::expectedToOptional(dumpsOf(script)))
      crash.message.insert(0, dumps->whyUnfinished.empty()
                                  ? "At run time: "
                                  : "Past " + dumps->files.back().pass + ": ");
  }

  Report audit(llvm::StringRef script, uint64_t seed) {
    llvm::Expected<DumpedCompilation> dumps = dumpsOf(script);
    if (!dumps)
      return inconclusive(llvm::toString(dumps.takeError()));
    return auditCompilation(*dumps,
                            {{.seed = seed}, [](const auto &, const auto &) { return ""; }});
  }

  bool isUnsharded;
  LazyWorker worker;
  LazyWorker dumper;
};

} // namespace

llvm::Expected<std::unique_ptr<Target>> createTensorFlowTarget(const TargetOptions &options) {
  auto target = std::make_unique<TensorFlowTarget>(options);
  if (llvm::Error error = target->start())
    return error;
  return target;
}

} // namespace shardcheck
