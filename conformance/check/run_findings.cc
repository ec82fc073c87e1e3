#include "conformance/check/run_findings.h"

#include "frontends/front_end.h"
#include "reference/tensor/tensor_text.h"
#include "support/source.h"

namespace shardcheck {

std::vector<std::string> describeInputs(const Program &program, const NamedTensors &inputs) {
  std::vector<std::string> lines;
  for (const Port &port : program.signature().arguments)
    if (inputs.contains(port.name) && program.signature().uses(port))
      lines.push_back(port.name + (port.label.empty() ? "" : " (" + port.label + ")") + " = " +
                      tensorText(inputs.at(port.name)));
  return lines;
}

Finding findingAt(const Site &site, MismatchKind kind, const std::string &message) {
  Finding finding{.kind = kind, .message = message};
  if (site.op) {
    finding.op = opName(site.op);
    finding.source = sourceOf(site.op->getLoc());
  }
  if (!site.mesh.isEmpty())
    finding.device = site.device;
  if (site.op && kind != MismatchKind::Deadlock)
    finding.message = finding.op +
                      (finding.device ? " on " + site.mesh.describeDevice(site.device) : "") +
                      ": " + message;
  return finding;
}

Finding findingOf(ContractBreach breach) {
  return {.kind = MismatchKind::Layout,
          .op = std::move(breach.op),
          .opDetail = std::move(breach.opDetail),
          .source = std::move(breach.source),
          .output = std::move(breach.output),
          .expected = std::move(breach.expected),
          .actual = std::move(breach.actual),
          .message = std::move(breach.message)};
}

void judgeFailure(const RunFailure &failure, const TrialRun &run, int64_t referenceSteps,
                  int64_t stepLimit, Comparison &result) {
  using enum RunFailure::Kind;
  bool neverEnds = run.loopSteps > stepLimit && referenceSteps < stepLimit / 16;
  if (failure.kind == Unsupported || (failure.kind == Limit && !neverEnds)) {
    result = Comparison::stoppedBy(failure);
    return;
  }
  MismatchKind kind = MismatchKind::RuntimeError;
  if (failure.kind == Deadlock)
    kind = MismatchKind::Deadlock;
  else if (failure.kind == Shape || failure.kind == Input)
    kind = MismatchKind::Shape;
  result.verdict = Verdict::Mismatch;
  result.finding = findingAt(
      failure.site, kind,
      neverEnds ? llvm::formatv("the loop goes on past {0} steps, but the original takes {1}",
                                stepLimit, referenceSteps)
                : failure.message);
}

bool isOnPurpose(const RunFailure &failure) {
  return failure.site.semantics && failure.site.semantics->has(Trait::FailsOnPurpose);
}

bool isFaultOfProgram(const RunFailure &failure) {
  mlir::Operation *op = failure.site.op;
  if (failure.kind == RunFailure::Kind::Shape || failure.kind == RunFailure::Kind::Deadlock || !op)
    return true;
  return !isOnPurpose(failure) && llvm::all_of(op->getOperands(), [&](mlir::Value operand) {
    mlir::Operation *source = operand.getDefiningOp();
    const OpSemantics *semantics = source ? frontEndOf(op).semanticsOf(source) : nullptr;
    return isFloating(dtypeOf(operand.getType()).value_or(DType::Bool)) ||
           (semantics && semantics->action == Action::Constant);
  });
}

} // namespace shardcheck
