#include "conformance/target/tensorflow_target.h"

#include "conformance/audit/audit.h"
#include "conformance/audit/capture.h"
#include "conformance/check/differences.h"
#include "conformance/export/script.h"
#include "conformance/target/kernel_tolerance.h"
#include "conformance/target/outcome.h"
#include "conformance/target/python_worker.h"
#include "ir/whole_file.h"
#include "reference/tensor_text.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"

namespace shardcheck {
namespace {

using Judgement = Spread::Judgement;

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

/// One program on one set of inputs, and what our reference makes of them.
class Comparer {
public:
  Comparer(const Program &program, const NamedTensors &inputs)
      : program(program), trial{.precision = Precision::Declared} {
    for (const auto &[name, value] : inputs)
      trial.inputs[name] = value.rounded();
    ours = runTrial(program, trial, 0);
  }

  Report judge(const PythonAnswer &plain, const PythonAnswer &sharded) {
    if (ours.failure)
      return inconclusive(ours.failure->str());
    if (plain.outcome != "ran" || plain.outputs.size() != ours.outputs.size())
      return inconclusive("unsharded TensorFlow " + plain.outcome + ": " +
                          gistOfError(plain.message));
    if (std::optional<Report> ourFault = judgeReference(named(plain)))
      return *ourFault;
    if (sharded.outcome == "refused")
      return {.verdict = Verdict::Refused, .reason = gistOfError(sharded.message)};
    if (sharded.outcome != "ran")
      return failure(sharded.outcome == "hung" ? Outcome::Hung : Outcome::Crashed,
                     {.kind = MismatchKind::Crash, .message = sharded.message});
    if (program.hasRandomOps())
      return inconclusive("DTensor draws other random numbers for each shard, by design");
    return judgeSharding(named(plain), named(sharded));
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
        return inconclusive("the results jump with the slightest change of rounding");
      if (judgement == Judgement::Unexplained)
        return failure(Outcome::OurFault,
                       withInputs({.output = mine.name,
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
      return inconclusive("the results jump with the slightest change of rounding");
    if (judgement == Judgement::Rounding)
      return {.reason = "no difference in 1 trial"};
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

class TensorFlowTarget final : public Target {
public:
  TensorFlowTarget(std::string python, int seconds, std::unique_ptr<PythonWorker> worker)
      : python(std::move(python)), seconds(seconds), worker(std::move(worker)) {}

  Report check(mlir::ModuleOp module, const CheckOptions &options) override {
    llvm::Expected<Report> report = tryCheck(module, options);
    return report ? std::move(*report) : inconclusive(llvm::toString(report.takeError()));
  }

  llvm::Expected<Report> checkIsolated(mlir::ModuleOp module, const CheckOptions &options,
                                       std::chrono::seconds) override {
    return check(module, options);
  }

  /// Audits TensorFlow's dumps of the program, to name the pass and the op.
  void explain(mlir::ModuleOp module, const CheckOptions &options, Report &report) override {
    if (outcomeOf(report) != Outcome::Wrong)
      return;
    llvm::Expected<Report> audited = audit(module, options.compare);
    if (!audited) {
      report.reason = "no pass is named: " + llvm::toString(audited.takeError());
    } else if (audited->findings.empty()) {
      report.reason = "no pass is named: in the dumps, " + audited->reason;
    } else {
      report.findings.front().pass = audited->findings.front().pass;
      report.findings.front().op = audited->findings.front().op;
      report.findings.front().opDetail = audited->findings.front().opDetail;
    }
  }

private:
  llvm::Expected<Report> tryCheck(mlir::ModuleOp module, const CheckOptions &options) {
    llvm::Expected<Program> program = Program::load(module);
    if (!program)
      return program.takeError();
    llvm::Expected<NamedTensors> inputs = Oracle(*program, options.compare).validInputs();
    llvm::Expected<std::string> script =
        inputs ? exportScript(*program, *inputs) : inputs.takeError();
    if (!script)
      return script.takeError();
    if (!worker || !worker->isOurs())
      if (llvm::Error error = PythonWorker::start(python).moveInto(worker))
        return error;
    auto answers = worker->run(*script, seconds);
    if (!answers) {
      worker.reset();
      return answers.takeError();
    }
    return Comparer(*program, *inputs).judge((*answers)[0], (*answers)[1]);
  }

  llvm::Expected<Report> audit(mlir::ModuleOp module, const CompareOptions &options) const {
    llvm::SmallString<64> folder;
    if (std::error_code error = llvm::sys::fs::createUniqueDirectory("shardcheck-dumps", folder))
      return llvm::errorCodeToError(error);
    llvm::scope_exit removeFolder([&] { std::ignore = llvm::sys::fs::remove_directories(folder); });
    std::string path = (folder + "/reproduce.py").str();
    llvm::Expected<std::string> script = exportScript(module, options);
    if (llvm::Error error = script ? writeWholeFile(path, *script) : script.takeError())
      return error;
    std::vector<std::string> quietly = {"sh", "-c", R"(exec "$0" "$1" >/dev/null 2>&1)", python,
                                        path};
    if (llvm::Error error = captureDumps(quietly, folder, false, true).takeError())
      return error;
    auto compilations = findCompilations(folder);
    if (!compilations)
      return compilations.takeError();
    if (compilations->empty())
      return llvm::createStringError("TensorFlow dumped nothing");
    return auditCompilation(compilations->back(), {{.seed = options.seed},
                                                   [](const auto &, const auto &) { return ""; }});
  }

  std::string python;
  int seconds;
  std::unique_ptr<PythonWorker> worker;
};

} // namespace

llvm::Expected<std::unique_ptr<Target>> createTensorFlowTarget(const std::string &python,
                                                               int seconds) {
  auto worker = PythonWorker::start(python);
  if (!worker)
    return worker.takeError();
  return std::make_unique<TensorFlowTarget>(python, seconds, std::move(*worker));
}

} // namespace shardcheck
