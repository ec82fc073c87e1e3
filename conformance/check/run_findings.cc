#include "conformance/check/run_findings.h"

#include "reference/tensor/tensor_text.h"
#include "support/source.h"

namespace shardcheck {

std::vector<std::string> describeInputs(const Program &program, const NamedTensors &inputs) {
  std::vector<std::string> lines;
  mlir::func::FuncOp entry = program.signature().entry;
  for (const Port &port : program.signature().arguments)
    if (inputs.contains(port.name) && !entry.getArgument(port.position).use_empty())
      lines.push_back(port.name + " = " + tensorText(inputs.at(port.name)));
  return lines;
}

Finding findingAt(const Site &site, MismatchKind kind, const std::string &message) {
  Finding finding{.kind = kind, .message = message};
  if (site.op) {
    finding.op = site.op.name().str();
    finding.source = sourceOf(site.op->getLoc());
  }
  if (!site.mesh.isEmpty())
    finding.device = site.device;
  if (site.op && kind != MismatchKind::Deadlock)
    finding.message = finding.op +
                      (finding.device ? " on " + describeDevice(site.mesh, site.device) : "") +
                      ": " + message;
  return finding;
}

void judgeFailure(const RunFailure &failure, const TrialRun &run, int64_t referenceSteps,
                  Comparison &result) {
  using enum RunFailure::Kind;
  int64_t stepLimit = limits().loopSteps.value;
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

bool isOnPurpose(const RunFailure &failure) { return failure.site.op.is("tf.Assert"); }

bool isFaultOfProgram(const RunFailure &failure) {
  TfOp op = failure.site.op;
  if (failure.kind == RunFailure::Kind::Shape || failure.kind == RunFailure::Kind::Deadlock || !op)
    return true;
  return !isOnPurpose(failure) && llvm::all_of(op->getOperands(), [](mlir::Value operand) {
    return isFloating(dtypeOf(operand.getType()).value_or(DType::Bool)) ||
           TfOp(operand.getDefiningOp()).is("tf.Const");
  });
}

} // namespace shardcheck
