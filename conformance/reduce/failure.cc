#include "conformance/reduce/failure.h"

#include "conformance/check/oracle.h"
#include "conformance/reduce/reducer.h"
#include "conformance/target/outcome.h"
#include "frontends/front_end.h"

#include "llvm/ADT/ScopeExit.h"

namespace shardcheck {
namespace {

/// The op that shows a wrong value may change as the ops around it go.
std::string symptomOf(Report report) {
  for (Finding &finding : report.findings)
    finding.op.clear();
  report.details.erase("traits");
  return causeOf(report);
}

/// Many an edit makes a loop endless, which the usual limit would take long to show.
int64_t loopStepsFor(mlir::ModuleOp module, const CompareOptions &options) {
  constexpr int64_t margin = 64;
  int64_t usual = limitsOf(module.getContext()).loopSteps.value;
  std::optional<Program> program = llvm::expectedToOptional(loadProgram(module));
  std::optional<NamedTensors> inputs =
      program ? llvm::expectedToOptional(Oracle(*program, options).validInputs()) : std::nullopt;
  if (!inputs)
    return usual;
  Trial trial{.inputs = *inputs, .allowedFolders = options.allowedFolders};
  return std::min(usual, margin * (margin + runTrial(*program, trial, 0).loopSteps));
}

} // namespace

bool isValidProgram(mlir::ModuleOp module, const ProgramEditor &editor,
                    const CompareOptions &options) {
  std::optional<Program> program = llvm::expectedToOptional(loadProgram(module));
  return program && editor.placementsFit(program->signature().entry) &&
         Oracle(*program, options).checkReference().verdict == Verdict::Agree;
}

llvm::Expected<Failure> reduceFailure(mlir::ModuleOp program, const Report &report, Target &target,
                                      const ReduceOptions &options) {
  const ProgramEditor &editor = editorOf(program);
  auto deadline = std::chrono::steady_clock::now() + options.budget;
  mlir::MLIRContext &context = *program.getContext();
  llvm::scope_exit restore([&, usual = limitsOf(&context)] { setLimits(context, usual); });
  Limits shorter = limitsOf(&context);
  shorter.loopSteps.value = loopStepsFor(program, options.check.compare);
  setLimits(context, shorter);
  std::string symptom = symptomOf(report);
  Failure smallest{nullptr, report};
  llvm::Error errors = llvm::Error::success();
  bool onlyScreens = target.screens(report);
  auto stillFails = [&](mlir::ModuleOp candidate) {
    if (errors || std::chrono::steady_clock::now() > deadline)
      return false;
    if (!isValidProgram(candidate, editor, options.check.compare))
      return false;
    Report result;
    if (onlyScreens)
      result = target.screen(candidate, options.check);
    else
      errors = target.checkIsolated(candidate, options.check, options.timeout).moveInto(result);
    // The smallest program so far is still an answer.
    if (StopRequest::made()) {
      llvm::consumeError(std::exchange(errors, llvm::Error::success()));
      return false;
    }
    if (symptomOf(result) != symptom)
      return false;
    smallest.report = std::move(result);
    return true;
  };
  llvm::Error unreadable = reduceProgram(program, editor, stillFails).moveInto(smallest.program);
  // What has passed only the screening needs the whole check, or else the reduction starts again.
  if (!unreadable && std::exchange(onlyScreens, false)) {
    smallest.report = report;
    deadline = std::max(deadline, std::chrono::steady_clock::now() + options.timeout);
    if (!stillFails(*smallest.program))
      smallest.program = llvm::cantFail(reduceProgram(program, editor, stillFails));
  }
  if (llvm::Error error = llvm::joinErrors(std::move(errors), std::move(unreadable)))
    return error;
  return smallest;
}

} // namespace shardcheck
