#include "conformance/target/live_target.h"

#include "conformance/audit/audit.h"
#include "conformance/target/comparer.h"
#include "conformance/target/outcome.h"
#include "frontends/script_export.h"
#include "shardcheck/conformance/report/formats.h"

namespace shardcheck {
namespace {

/// A program on one set of inputs, as its framework runs it.
struct LiveScript {
  const Program &program;
  NamedTensors inputs;
  std::string text;

  static llvm::Expected<LiveScript> of(const Program &program,
                                       llvm::Expected<NamedTensors> inputs) {
    if (!inputs)
      return inputs.takeError();
    llvm::Expected<ScriptWriter> write = scriptWriterOf(program.module());
    llvm::Expected<std::string> text = write ? (*write)(program, *inputs) : write.takeError();
    if (!text)
      return text.takeError();
    return LiveScript{program, std::move(*inputs), std::move(*text)};
  }

  const Limits &limits() const { return limitsOf(program.module()->getContext()); }
};

class LiveTarget final : public Target {
public:
  LiveTarget(std::unique_ptr<LiveCompiler> compiler, bool isUnsharded)
      : compiler(std::move(compiler)), isUnsharded(isUnsharded) {}

  Report check(mlir::ModuleOp module, const CheckOptions &options) override {
    if (const FrontEnd &owner = frontEndOf(module); &owner != &compiler->frontEnd())
      return {.verdict = Verdict::Refused,
              .reason = llvm::formatv("{0} runs only its own programs, and this one is {1}'s",
                                      compiler->names().framework, owner.name())};
    llvm::Expected<Report> report = tryCheck(module, options.compare);
    return report ? std::move(*report) : inconclusive(llvm::toString(report.takeError()));
  }

  llvm::Expected<Report> checkIsolated(mlir::ModuleOp module, const CheckOptions &options,
                                       std::chrono::seconds) override {
    return check(module, options);
  }

private:
  /// Trial N has the inputs that `export` makes up from the seed plus N.
  llvm::Expected<Report> tryCheck(mlir::ModuleOp module, const CompareOptions &first) {
    llvm::Expected<Program> program = loadProgram(module);
    if (!program)
      return program.takeError();
    bool varies = (first.inputs ? first.inputs->size() : 0) < program->signature().arguments.size();
    int64_t agreeing = 0;
    Report undecided;
    CompareOptions options = first;
    for (int left = varies ? options.trials : 1; left > 0; --left, ++options.seed) {
      llvm::Expected<Judgement> judgement = checkOnce(*program, options);
      if (!judgement)
        return judgement.takeError();
      Report &report = judgement->report;
      if (isFailure(outcomeOf(report))) {
        report.details["inputs_seed"] = options.seed;
        for (Finding &finding : report.findings)
          finding.irBefore = compiler->frontEnd().print(module);
        return std::move(report);
      }
      if (report.verdict == Verdict::Agree)
        ++agreeing;
      else if (undecided = report; !judgement->otherInputsMayDecide)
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
    auto script = LiveScript::of(program, Oracle(program, options).validInputs());
    if (!script)
      return script.takeError();
    Report audited = audit(*script, options.seed);
    if (audited.verdict == Verdict::Mismatch) {
      audited.findings.front().message +=
          llvm::formatv("\nthis shows in {0}'s IR, and not on the inputs that it ran",
                        compiler->names().partitioner);
      return Report{.verdict = Verdict::Mismatch, .findings = std::move(audited.findings)};
    }
    bool leavesGap =
        audited.details.get("coverage") && audited.stages.back().verdict == Verdict::Inconclusive;
    return leavesGap ? inconclusive(audited.stages.back().reason) : agreement;
  }

  llvm::Expected<Judgement> checkOnce(const Program &program, const CompareOptions &options) {
    auto script = LiveScript::of(program, Oracle(program, options).validInputs());
    llvm::Expected<LiveAnswer> plain =
        script ? run(*script, LiveRun::Unsharded) : script.takeError();
    if (!plain)
      return plain.takeError();
    Comparer comparer(program, script->inputs, *compiler);
    Judgement judgement = comparer.judge(*plain);
    Report &report = judgement.report;
    if (outcomeOf(report) == Outcome::OurFault)
      if (std::optional<Restatement> restated = compiler->restate(program.module());
          restated && agreeOn(*restated, script->inputs))
        return Judgement{inconclusive(restated->reason)};
    if (isUnsharded || report.verdict != Verdict::Agree)
      return judgement;
    llvm::Expected<LiveAnswer> sharded = run(*script, LiveRun::Sharded);
    if (!sharded)
      return sharded.takeError();
    judgement = comparer.judge(*plain, *sharded);
    if (outcomeOf(report) == Outcome::Crashed)
      nameLastPass(*script, report.findings.front());
    if (!llvm::is_contained({Outcome::Wrong, Outcome::Hung}, outcomeOf(report)))
      return judgement;

    Report audited = audit(*script, options.seed);
    Finding &finding = report.findings.front();
    bool ran = sharded->end == LiveAnswer::End::Ran;
    if (!audited.findings.empty()) {
      finding.pass = audited.findings.front().pass;
      finding.op = audited.findings.front().op;
      finding.opDetail = audited.findings.front().opDetail;
    } else if (ran && comparer.isWithinKernelError(*plain, *sharded)) {
      return audited.verdict == Verdict::Agree ? Judgement() : Judgement::undecidedByRounding();
    } else {
      report.reason = "no pass is named: " + audited.reason.substr(0, audited.reason.find('\n'));
    }
    if (!options.inputs && ran)
      finding.message += "\n`shardcheck export --seed " + llvm::utostr(options.seed) +
                         "` writes a script with these inputs";
    return judgement;
  }

  llvm::Expected<LiveAnswer> run(const LiveScript &script, LiveRun way) {
    return compiler->run(script.text, way, script.limits());
  }

  /// Whether the reference and the unsharded framework agree on it.
  bool agreeOn(const Restatement &restated, const NamedTensors &inputs) {
    auto ours = llvm::expectedToOptional(loadProgram(*restated.forReference));
    auto theirs = llvm::expectedToOptional(loadProgram(*restated.forFramework));
    auto script = theirs ? llvm::expectedToOptional(LiveScript::of(*theirs, inputs)) : std::nullopt;
    auto plain = script ? llvm::expectedToOptional(run(*script, LiveRun::Unsharded)) : std::nullopt;
    return ours && plain &&
           Comparer(*ours, inputs, *compiler).judge(*plain).report.verdict == Verdict::Agree;
  }

  void nameLastPass(const LiveScript &script, Finding &crash) {
    if (auto dumps = llvm::expectedToOptional(compiler->dumpsOf(script.text, script.limits())))
      crash.message.insert(0, dumps->whyUnfinished.empty()
                                  ? "At run time: "
                                  : "Past " + dumps->files.back().pass + ": ");
  }

  Report audit(const LiveScript &script, uint64_t seed) {
    llvm::Expected<DumpedCompilation> dumps = compiler->dumpsOf(script.text, script.limits());
    if (!dumps)
      return inconclusive(llvm::toString(dumps.takeError()));
    return auditCompilation(*dumps, {.compare = {.seed = seed},
                                     .replay = [](const auto &, const auto &) { return ""; },
                                     .limits = script.limits()});
  }

  std::unique_ptr<LiveCompiler> compiler;
  bool isUnsharded;
};

} // namespace

llvm::Expected<std::unique_ptr<Target>> createLiveTarget(const TargetOptions &options) {
  auto compiler =
      startLiveCompiler(options.framework, {options.python, options.compiler.commandSeconds});
  if (!compiler)
    return compiler.takeError();
  return std::make_unique<LiveTarget>(std::move(*compiler), options.isUnsharded);
}

} // namespace shardcheck
