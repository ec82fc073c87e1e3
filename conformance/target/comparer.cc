#include "conformance/target/comparer.h"

#include "conformance/check/run_findings.h"
#include "conformance/target/kernel_tolerance.h"
#include "conformance/target/outcome.h"

namespace shardcheck {
namespace {

using Judgement = Spread::Judgement;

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

std::vector<Output> Comparer::named(const PythonAnswer &answer) const {
  std::vector<Output> outputs = ours.outputs;
  for (auto [output, value] : llvm::zip(outputs, answer.outputs))
    output.value = value;
  return outputs;
}

Judgement Comparer::explain(Differences &differences) {
  NamedTensors reference = llvm::cantFail(joinOutputs(ours.outputs));
  while (spread.runs < mostNudgedRuns)
    addNudgedRun(spread, program, trial, 0, reference,
                 {.precision = Precision::Declared,
                  .seed = static_cast<uint64_t>(spread.runs),
                  .triesEdges = spread.runs >= runsWithoutEdges});
  return differences.judge(spread, /*final=*/true);
}

std::optional<Report> Comparer::judgeReference(llvm::ArrayRef<Output> plain) {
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

Report Comparer::judgeSharding(llvm::ArrayRef<Output> plain, llvm::ArrayRef<Output> sharded) {
  NamedTensors expected = llvm::cantFail(joinOutputs(plain));
  Differences differences(expected, sharded);
  Judgement judgement = differences.empty() ? Judgement::Rounding : explain(differences);
  if (judgement == Judgement::Jump)
    return inconclusive(undecidedByRounding);
  if (judgement == Judgement::Rounding)
    return {};
  return failure(Outcome::Wrong, withInputs(differences.describe()));
}

Finding Comparer::withInputs(Finding finding) const {
  finding.inputs = describeInputs(program, trial.inputs);
  return finding;
}

} // namespace shardcheck
