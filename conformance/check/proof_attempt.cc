#include "conformance/check/proof_attempt.h"

#include "conformance/check/oracle.h"
#include "conformance/report/wrong_tensor.h"
#include "reference/tensor/real_parts.h"
#include "shardcheck/conformance/report/formats.h"

namespace shardcheck {
namespace {

/// Enough for each op of a program, with a few questions to the solver on top.
int64_t stepsOfQuickProof(const Program &first, const Program &second) {
  constexpr int64_t stepsOfAnyProof = 3'000'000;
  constexpr int64_t stepsOfAnOp = 1'000;
  int64_t steps = stepsOfAnyProof;
  for (const Program *program : {&first, &second})
    program->module().walk([&](mlir::Operation *) { steps += stepsOfAnOp; });
  return steps;
}

bool isPlainReal(double x) { return std::isfinite(x) && (x != 0 || !std::signbit(x)); }
bool holdsPlainReals(const Tensor &tensor) {
  return llvm::all_of(realPartsOf(tensor), isPlainReal);
}

} // namespace

std::optional<Proof> attemptProof(const Program &first, const Program &second,
                                  const CompareOptions &options) {
  if (areTooLargeToRun(first, second))
    return prove(first, second);
  if (options.trials <= 1 || first.signature().isPerDevice)
    return std::nullopt;
  return prove(first, second, stepsOfQuickProof(first, second));
}

std::optional<Comparison> trySuspects(const Proof &proof, const Program &first,
                                      const Program &second, const CompareOptions &options) {
  if (proof.suspects.empty() || areTooLargeToRun(first, second))
    return std::nullopt;
  NamedTensors inputs = options.inputs ? *options.inputs : NamedTensors();
  size_t numGiven = inputs.size();
  for (const Port &port : first.signature().arguments) {
    std::vector<std::pair<Shape, Tensor>> elements;
    for (const auto &[argument, index, value] : proof.suspects)
      if (argument == port.name &&
          std::ranges::equal(index, *port.shape,
                             [](int64_t at, int64_t size) { return 0 <= at && at < size; }))
        elements.emplace_back(index,
                              Tensor::integer(*port.dtype, value).reshaped(Shape(index.size(), 1)));
    if (!elements.empty())
      inputs.try_emplace(port.name, Tensor::zeros(*port.dtype, *port.shape).withBlocks(elements));
  }
  if (inputs.size() == numGiven)
    return std::nullopt;
  CompareOptions guided = options;
  guided.inputs = std::make_shared<NamedTensors>(std::move(inputs));
  guided.trials = 2;
  guided.suspect.reset();
  Comparison comparison = Oracle(first, guided, &second).screen(second);
  comparison.draw.reset();
  return comparison.verdict == Verdict::Mismatch ? std::optional(std::move(comparison))
                                                 : std::nullopt;
}

Comparison verdictWithoutTrials(const Proof &proof, const Comparison &refusal) {
  if (proof.holds())
    return {Verdict::Agree, "too large to run, so rounding and infinities were not tried"};
  return {Verdict::Inconclusive,
          refusal.reason + "\nnor could it be proved: " + describe(*proof.stuckAt)};
}

bool contradictsProofs(const Comparison &comparison) {
  const Trial &trial = comparison.trial;
  const Finding &finding = comparison.finding;
  if (comparison.verdict != Verdict::Mismatch || comparison.isFaultOfReference ||
      finding.kind == MismatchKind::Layout || trial.precision != Precision::Wide ||
      !trial.forcing.empty() ||
      !llvm::all_of(llvm::make_second_range(trial.inputs), holdsPlainReals))
    return false;
  return !finding.tensor || (holdsPlainReals(finding.tensor->expected) &&
                             llvm::all_of(finding.tensor->actual.shards, holdsPlainReals));
}

std::string describe(const StuckAt &stuck) {
  return (stuck.source.empty() ? "" : stuck.source + ": ") +
         (stuck.op.empty() ? "" : stuck.op + ": ") + stuck.reason;
}

void addProofDetails(const Proof &proof, Report &report) {
  auto textOrNull = [](const std::string &text) { return text.empty() ? nullptr : jsonText(text); };
  report.details["proved"] = proof.holds();
  if (const std::optional<StuckAt> &stuck = proof.stuckAt)
    report.details["stuck_at"] = llvm::json::Object{{"op", textOrNull(stuck->op)},
                                                    {"source", textOrNull(stuck->source)},
                                                    {"reason", jsonText(stuck->reason)}};
}

void addProof(const Proof &proof, llvm::StringRef subject, bool isContradicted, Report &report) {
  if (report.verdict == Verdict::Refused)
    return;
  addProofDetails(proof, report);
  std::string line =
      subject.str() + (proof.holds() ? " is proved over the reals" : " is not proved");
  if (proof.holds() && isContradicted) {
    report.details["proved"] = false;
    report.details["false_proof"] = true;
    line = "a false proof: " + line + ", which this refutes. Please report that bug in shardcheck";
  } else if (report.verdict != Verdict::Agree && !proof.holds()) {
    return;
  }
  report.reason += (report.reason.empty() ? "" : "\n") + line;
}

} // namespace shardcheck
