#include "conformance/target/tensorflow_target.h"

#include "conformance/audit/audit.h"
#include "conformance/check/differences.h"
#include "conformance/export/script.h"
#include "conformance/report/formats.h"
#include "conformance/target/kernel_tolerance.h"
#include "conformance/target/outcome.h"
#include "conformance/target/python_worker.h"
#include "reference/tensor_text.h"

namespace shardcheck {
namespace {

using Judgement = Spread::Judgement;

constexpr llvm::StringLiteral undecidedByRounding = "the difference might come from rounding alone";

Report inconclusive(const llvm::Twine &reason) {
  return {.verdict = Verdict::Inconclusive, .reason = reason.str()};
}

Report failure(Outcome outcome, Finding finding) {
  return {.verdict = Verdict::Mismatch,
          .findings = {std::move(finding)},
          .details = llvm::json::Object{{"compiler", nameOf(outcome)}}};
}

/// The line of one of TensorFlow's errors that says what is wrong, without the stack around it.
std::string gistOfError(llvm::StringRef message) {
  if (size_t error = message.find("error: "); error != llvm::StringRef::npos)
    message = message.substr(error + strlen("error: "));
  for (llvm::StringRef line : llvm::split(message, '\n')) {
    line = line.rsplit("]: ").second.empty() ? line : line.rsplit("]: ").second;
    bool isFrame = line.starts_with(" ") || line.starts_with("Detected at") ||
                   line.ends_with(":") || line.starts_with("<stack");
    if (!line.empty() && !isFrame && !line.contains("root error(s)"))
      return line.split(" [[").first.str();
  }
  return message.trim().str();
}

/// The op of a program that computes with only one, as most reduced programs do.
std::string soleOpOf(mlir::ModuleOp module) {
  llvm::SetVector<llvm::StringRef> names;
  module.walk([&](mlir::Operation *operation) {
    TfOp op(operation);
    if (op.info() && op.info()->family != "relayout" && !op.is("tf.Const"))
      names.insert(op.name());
  });
  return names.size() == 1 ? names.front().str() : "";
}

/// One program on one set of inputs, and what our reference makes of them.
class Comparer {
public:
  Comparer(const Program &program, const NamedTensors &inputs)
      : program(program), trial{.precision = Precision::Declared} {
    for (const auto &[name, value] : inputs)
      trial.inputs[name] = value.rounded();
    ours = runTrial(program, trial, 0);
  }

  /// Whether the reference agrees with plain TensorFlow.
  Report judge(const PythonAnswer &plain) {
    if (ours.failure)
      return inconclusive(ours.failure->str());
    if (plain.outcome != "ran" || plain.outputs.size() > ours.outputs.size())
      return inconclusive("unsharded TensorFlow " + plain.outcome + ": " +
                          gistOfError(plain.message));
    // A script does not report the checkpoints that it writes, which come last.
    ours.outputs.resize(plain.outputs.size());
    return judgeReference(named(plain)).value_or(Report());
  }

  /// Once it does, whether DTensor agrees with both.
  Report judge(const PythonAnswer &plain, const PythonAnswer &sharded) {
    if (sharded.outcome == "untraceable")
      return inconclusive("tf.function does not take the program: " + gistOfError(sharded.message));
    if (sharded.outcome == "refused")
      return {.verdict = Verdict::Refused, .reason = gistOfError(sharded.message)};
    if (sharded.outcome != "ran")
      return failure(sharded.outcome == "hung" ? Outcome::Hung : Outcome::Crashed,
                     {.kind = MismatchKind::Crash, .message = sharded.message});
    if (program.hasRandomOps())
      return inconclusive("DTensor draws other random numbers for each shard, by design");
    return judgeSharding(named(plain), named(sharded));
  }

  /// Whether DTensor is no further from plain TensorFlow than TensorFlow's kernels may be from the
  /// truth. They are not even the same for each position in a tensor.
  bool isWithinKernelError(const PythonAnswer &plain, const PythonAnswer &sharded) const {
    KernelTolerance tolerance(program.module(), trial.inputs);
    try {
      for (auto [whole, parts] : llvm::zip(plain.outputs, sharded.outputs))
        for (auto [device, shard] : llvm::enumerate(parts.shards))
          if (!tolerance.difference(shard, shardOf(whole.shards.front(), parts.layout, device))
                   .empty())
            return false;
    } catch (const Fault &) {
      return false;
    }
    return true;
  }

private:
  std::vector<Output> named(const PythonAnswer &answer) const {
    std::vector<Output> outputs = ours.outputs;
    for (auto [output, value] : llvm::zip(outputs, answer.outputs))
      output.value = value;
    return outputs;
  }

  /// Forgets the differences that rounding explains.
  Judgement explain(Differences &differences) {
    constexpr int nudgedRuns = 48;
    NamedTensors reference = llvm::cantFail(joinOutputs(ours.outputs));
    while (spread.runs < nudgedRuns)
      addNudgedRun(spread, program, trial, 0, reference,
                   {Precision::Declared, static_cast<uint64_t>(spread.runs), false});
    return differences.judge(spread, /*final=*/true);
  }

  /// Absent if the reference agrees with plain TensorFlow.
  std::optional<Report> judgeReference(llvm::ArrayRef<Output> plain) {
    KernelTolerance tolerance(program.module(), trial.inputs);
    for (auto [mine, theirs] : llvm::zip(ours.outputs, plain)) {
      std::string difference =
          tolerance.difference(mine.value.shards.front(), theirs.value.shards.front());
      if (difference.empty())
        continue;
      NamedTensors expected = {{mine.name, mine.value.shards.front()}};
      Differences differences(expected, theirs);
      Judgement judgement = explain(differences);
      if (judgement == Judgement::Jump)
        return inconclusive(undecidedByRounding);
      if (judgement == Judgement::Unexplained)
        return failure(Outcome::OurFault,
                       withInputs({.op = soleOpOf(program.module()),
                                   .output = mine.name,
                                   .message = "shardcheck's reference differs from unsharded "
                                              "TensorFlow, which is no fault of DTensor\n" +
                                              mine.name + ": " + difference}));
    }
    return std::nullopt;
  }

  Report judgeSharding(llvm::ArrayRef<Output> plain, llvm::ArrayRef<Output> sharded) {
    NamedTensors expected = llvm::cantFail(joinOutputs(plain));
    Differences differences(expected, sharded);
    Judgement judgement = differences.empty() ? Judgement::Rounding : explain(differences);
    if (judgement == Judgement::Jump)
      return inconclusive(undecidedByRounding);
    if (judgement == Judgement::Rounding)
      return {};
    return failure(Outcome::Wrong, withInputs(differences.describe()));
  }

  Finding withInputs(Finding finding) const {
    for (const auto &[name, value] : trial.inputs)
      finding.inputs.push_back(name + " = " + tensorText(value));
    return finding;
  }

  const Program &program;
  Trial trial;
  TrialRun ours;
  Spread spread;
};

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
    llvm::Expected<Program> program = Program::load(module);
    if (!program)
      return program.takeError();
    bool varies = options.compare.inputs.size() < program->signature().arguments.size();
    int64_t agreeing = 0;
    Report undecided;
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
    return agreeing == 0 ? undecided
                         : Report{.reason = "no difference in " + counted(agreeing, "trial")};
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

  /// Runs the script again, for the IR after each pass.
  llvm::Expected<DumpedCompilation> dumpsOf(llvm::StringRef script) {
    if (llvm::Error error = dumper.run(script, "sharded").takeError())
      return error;
    auto compilations = findCompilations(dumper.folder());
    if (!compilations)
      return compilations.takeError();
    if (compilations->empty())
      return llvm::createStringError("TensorFlow dumped nothing");
    return compilations->back();
  }

  void nameLastPass(llvm::StringRef script, Finding &crash) {
    if (std::optional<DumpedCompilation> dumps = llvm::expectedToOptional(dumpsOf(script)))
      crash.message.insert(0, dumps->isComplete() ? "At run time: "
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
