#include "conformance/target/comparer.h"

#include "conformance/check/run_findings.h"
#include "conformance/target/outcome.h"

namespace shardcheck {
namespace {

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

} // namespace

Comparer::Comparer(const Program &program, const NamedTensors &inputs)
    : program(program), trial{.precision = Precision::Declared} {
  for (const auto &[name, value] : inputs)
    trial.inputs[name] = value.rounded();
  ours = runTrial(program, trial, 0);
}

Report Comparer::judge(const PythonAnswer &plain) {
  if (ours.failure)
    return inconclusive(ours.failure->str());
  if (plain.outcome != "ran" || plain.outputs.size() > ours.outputs.size())
    return inconclusive("unsharded TensorFlow " + plain.outcome + ": " +
                        gistOfError(plain.message));
  // A script does not report the checkpoints that it writes, which come last.
  ours.outputs.resize(plain.outputs.size());
  return judgeReference(named(plain)).value_or(Report());
}

Report Comparer::judge(const PythonAnswer &plain, const PythonAnswer &sharded) {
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

bool Comparer::isWithinKernelError(const PythonAnswer &plain, const PythonAnswer &sharded) const {
  NamedTensors expected = llvm::cantFail(joinOutputs(named(plain)));
  std::vector<Output> actual = named(sharded);
  Differences differences(expected, actual);
  return explainByRounding(program, trial, kernelError, differences) != CauseOfDifference::None;
}

std::vector<Output> Comparer::named(const PythonAnswer &answer) const {
  std::vector<Output> outputs = ours.outputs;
  for (auto [output, value] : llvm::zip(outputs, answer.outputs))
    output.value = value;
  return outputs;
}

std::optional<Report> Comparer::judgeReference(llvm::ArrayRef<Output> plain) {
  NamedTensors expected = llvm::cantFail(joinOutputs(ours.outputs));
  Differences differences(expected, plain);
  CauseOfDifference explanation = explainByRounding(program, trial, kernelError, differences);
  if (explanation == CauseOfDifference::Rounding)
    return std::nullopt;
  if (explanation == CauseOfDifference::Jump)
    return inconclusive(undecidedByRounding);
  Finding difference = differences.describe();
  return failure(Outcome::OurFault,
                 withInputs({.op = soleOpOf(program.module()),
                             .output = difference.output,
                             .message = "shardcheck's reference differs from unsharded TensorFlow, "
                                        "which is no fault of DTensor\n" +
                                        difference.message + " from TensorFlow"}));
}

Report Comparer::judgeSharding(llvm::ArrayRef<Output> plain, llvm::ArrayRef<Output> sharded) {
  NamedTensors expected = llvm::cantFail(joinOutputs(plain));
  Differences differences(expected, sharded);
  CauseOfDifference explanation = explainByRounding(program, trial, reorderingError, differences);
  if (explanation == CauseOfDifference::Jump)
    return inconclusive(undecidedByRounding);
  if (explanation == CauseOfDifference::Rounding)
    return {};
  return failure(Outcome::Wrong, withInputs(differences.describe()));
}

Finding Comparer::withInputs(Finding finding) const {
  finding.inputs = describeInputs(program, trial.inputs);
  return finding;
}

} // namespace shardcheck
