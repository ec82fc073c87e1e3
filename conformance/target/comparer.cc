#include "conformance/target/comparer.h"

#include "conformance/check/run_findings.h"
#include "conformance/target/outcome.h"

namespace shardcheck {
namespace {

Judgement failedWith(Outcome outcome, Finding finding) {
  return {{.verdict = Verdict::Mismatch,
           .findings = {std::move(finding)},
           .details = llvm::json::Object{{"compiler", nameOf(outcome)}}}};
}

/// The op of a program that computes with only one, as most reduced programs do.
std::string soleOpOf(mlir::ModuleOp module, const LiveCompiler &compiler) {
  llvm::SetVector<llvm::StringRef> names;
  module.walk([&](mlir::Operation *op) {
    if (compiler.computes(op))
      names.insert(compiler.frontEnd().nameOf(op));
  });
  return names.size() == 1 ? names.front().str() : "";
}

} // namespace

Judgement Judgement::undecidedByRounding() {
  return {inconclusive("the difference might come from rounding alone"), true};
}

Comparer::Comparer(const Program &program, const NamedTensors &inputs, const LiveCompiler &compiler)
    : program(program), compiler(compiler), trial{.precision = Precision::Declared} {
  for (const auto &[name, value] : inputs)
    trial.inputs[name] = value.rounded();
  ours = runTrial(program, trial, 0);
}

Judgement Comparer::judge(const LiveAnswer &plain) {
  if (ours.failure)
    return {inconclusive(ours.failure->str())};
  if (plain.end != LiveAnswer::End::Ran || plain.outputs.size() > ours.outputs.size())
    return {inconclusive("unsharded " + compiler.names().framework + " " + nameOf(plain.end) +
                         ": " + plain.gist)};
  // A script does not report the checkpoints that it writes, which come last.
  ours.outputs.resize(plain.outputs.size());
  return judgeReference(named(plain));
}

Judgement Comparer::judge(const LiveAnswer &plain, const LiveAnswer &sharded) {
  using enum LiveAnswer::End;
  if (sharded.end == Untraceable)
    return {inconclusive(compiler.names().tracer + " does not take the program: " + sharded.gist)};
  if (sharded.end == Refused)
    return {{.verdict = Verdict::Refused, .reason = sharded.gist}};
  if (sharded.end != Ran)
    return failedWith(sharded.end == Hung ? Outcome::Hung : Outcome::Crashed,
                      {.kind = MismatchKind::Crash, .message = sharded.message});
  if (std::string why = compiler.whyIncomparable(program); !why.empty())
    return {inconclusive(why)};
  return judgeSharding(named(plain), named(sharded));
}

bool Comparer::isWithinKernelError(const LiveAnswer &plain, const LiveAnswer &sharded) const {
  NamedTensors expected = llvm::cantFail(joinOutputs(named(plain)));
  std::vector<Output> actual = named(sharded);
  Differences differences(expected, actual);
  return explainByRounding(program, trial, kernelError, differences) != CauseOfDifference::None;
}

std::vector<Output> Comparer::named(const LiveAnswer &answer) const {
  std::vector<Output> outputs = ours.outputs;
  for (auto [output, value] : llvm::zip(outputs, answer.outputs))
    output.value = value;
  return outputs;
}

Judgement Comparer::judgeReference(llvm::ArrayRef<Output> plain) {
  NamedTensors expected = llvm::cantFail(joinOutputs(ours.outputs));
  Differences differences(expected, plain);
  CauseOfDifference explanation = explainByRounding(program, trial, kernelError, differences);
  if (explanation == CauseOfDifference::Rounding)
    return {};
  if (explanation == CauseOfDifference::Jump)
    return Judgement::undecidedByRounding();
  Finding difference = differences.describe();
  LiveCompiler::Names names = compiler.names();
  std::string message = llvm::formatv(
      "shardcheck's reference differs from unsharded {0}, which is no fault of {1}\n{2} from {0}",
      names.framework, names.partitioner, difference.message);
  return failedWith(Outcome::OurFault, withInputs({.op = soleOpOf(program.module(), compiler),
                                                   .output = difference.output,
                                                   .message = message}));
}

Judgement Comparer::judgeSharding(llvm::ArrayRef<Output> plain, llvm::ArrayRef<Output> sharded) {
  NamedTensors expected = llvm::cantFail(joinOutputs(plain));
  Differences differences(expected, sharded);
  CauseOfDifference explanation = explainByRounding(program, trial, reorderingError, differences);
  if (explanation == CauseOfDifference::Jump)
    return Judgement::undecidedByRounding();
  if (explanation == CauseOfDifference::Rounding)
    return {};
  return failedWith(Outcome::Wrong, withInputs(differences.describe()));
}

Finding Comparer::withInputs(Finding finding) const {
  finding.inputs = describeInputs(program, trial.inputs);
  return finding;
}

} // namespace shardcheck
