#include "shardcheck/conformance/check/checker.h"

#include "conformance/blame/blame.h"
#include "conformance/check/oracle.h"
#include "conformance/check/run_findings.h"
#include "conformance/check/stages.h"
#include "frontends/front_end.h"
#include "shardcheck/conformance/report/formats.h"
#include "support/source.h"

#include "mlir/IR/OperationSupport.h"

using namespace mlir;

namespace shardcheck {
namespace {

Report reportOf(Comparison comparison) {
  Report report{.verdict = comparison.verdict, .reason = comparison.reason};
  if (comparison.verdict == Verdict::Mismatch)
    report.findings.push_back(std::move(comparison.finding));
  report.details["trials"] = comparison.trials;
  if (comparison.coverage)
    report.details["coverage"] = std::move(*comparison.coverage);
  return report;
}

Report reportOf(const Compilation &failed) {
  using enum Compilation::Outcome;
  if (failed.outcome == Refused || failed.outcome == NotStarted) {
    return {.verdict = failed.lacksSupport ? Verdict::Inconclusive : Verdict::Refused,
            .reason = failed.message};
  }
  Finding finding{.kind =
                      failed.outcome == InvalidIr ? MismatchKind::InvalidIr : MismatchKind::Crash,
                  .pass = failed.pass,
                  .message = failed.message};
  return {.verdict = Verdict::Mismatch, .findings = {finding}};
}

llvm::json::Array resultLayoutsOf(const Signature &signature) {
  constexpr const char *unsharded = "unsharded";
  llvm::json::Array layouts;
  for (const Port &port : signature.results) {
    llvm::json::Array specs;
    for (const std::string &axes : port.placement.axisNames())
      specs.push_back(jsonText(axes.empty() ? unsharded : axes));
    while (port.shape && specs.size() < port.shape->size())
      specs.push_back(unsharded);
    layouts.push_back(std::move(specs));
  }
  return layouts;
}

/// Compiles again, keeping the module after each pass that changed it, and checks them all.
void blamePass(ModuleOp module, Compiler &compiler, const CompareOptions &options, Report &report) {
  std::vector<OwnedModule> modules;
  modules.emplace_back(module.clone());
  Stages stages{{"the input"}};
  std::optional<OperationFingerPrint> latest;
  compiler.compile(module, [&](Pass &pass, ModuleOp current) {
    if (OperationFingerPrint now(current); std::exchange(latest, now) != now) {
      stages.passes.push_back(pass.getName().str());
      modules.emplace_back(current.clone());
    }
  });
  stages.load = [&](size_t index) { return LoadedProgram::of(modules[index]->clone()); };
  StagesResult result = checkStages(stages, options);
  report.stages = std::move(result.stages);
  if (result.finding)
    report.findings = {std::move(*result.finding)};
}

/// Layouts come first: the values of a program that breaks their contract mean nothing to a caller.
Comparison compareWithLayouts(Oracle &oracle, const Program &before, const Program &after,
                              bool mustBePerDevice) {
  const FrontEnd &frontEnd = frontEndOf(before);
  // No dialect's promises bind a program of another.
  std::optional<ContractBreach> breach;
  if (&frontEnd == &frontEndOf(after))
    breach = frontEnd.contractOf(before.signature())->breachBy(after.signature(), mustBePerDevice);
  if (!breach)
    return oracle.compare(after);
  Comparison alone = oracle.checkReference();
  return alone.verdict == Verdict::Refused
             ? alone
             : Comparison{.verdict = Verdict::Mismatch, .finding = findingOf(std::move(*breach))};
}

void blameOpOf(const Program &before, const Program &after, Comparison &mismatch) {
  if (mismatch.finding.kind != MismatchKind::Layout)
    blameOp(before, after, mismatch);
  mismatch.finding.irBefore = frontEndOf(before).print(before.module());
  mismatch.finding.irAfter = frontEndOf(after).print(after.module());
}

/// Why two programs cannot be compared at all; empty if they can.
std::string signatureConflict(const Signature &before, const Signature &after) {
  auto counts = [](const Signature &s) {
    return counted(std::ssize(s.arguments), "argument") + " and " +
           counted(std::ssize(s.results), "result");
  };
  if (counts(before) != counts(after))
    return "the first program has " + counts(before) + ", but the second has " + counts(after);
  for (auto [mine, theirs] : llvm::zip(before.arguments, after.arguments)) {
    bool isStatic = mine.shape && llvm::none_of(*mine.shape, [](int64_t size) { return size < 0; });
    if (mine.name != theirs.name || mine.isVariable != theirs.isVariable ||
        (mine.dtype && theirs.dtype && mine.dtype != theirs.dtype) ||
        (isStatic && !theirs.admits(*mine.shape)))
      return llvm::formatv("{0} of the first program is {1}{2}, but {3} of the second is {4}{5}",
                           mine.name, mine.isVariable ? "a variable of " : "", mine.typeText(),
                           theirs.name, theirs.isVariable ? "a variable of " : "",
                           theirs.typeText());
  }
  return "";
}

} // namespace

CheckResult checkProgram(ModuleOp module, Compiler &compiler, const CheckOptions &options) {
  llvm::Expected<Program> reference = loadProgram(module);
  if (!reference)
    return {{.verdict = Verdict::Refused, .reason = llvm::toString(reference.takeError())}};
  // How much memory is needed can be said only of both programs.
  if (const std::optional<RunFailure> &obstacle = reference->whyNotRunnable();
      obstacle && !reference->lacksOnlyMemory())
    return {reportOf(Comparison::stoppedBy(*obstacle))};
  if (compiler.isDefault() && reference->signature().isPerDevice)
    return {{.verdict = Verdict::Refused,
             .reason = placeInFile(module.getLoc()) +
                       ": this program is expanded already; hold it against the global one with "
                       "`shardcheck diff`"}};

  Oracle oracle(*reference, options.compare);
  std::optional<double> bytesMoved;
  bool expands = compiler.isOutside() && !reference->signature().hasReplicas;
  Compilation compilation = compiler.compile(module, [&](Pass &pass, ModuleOp current) {
    bool partitions = frontEndOf(module).partitions(pass.getName());
    expands |= partitions;
    if (options.measureTraffic && partitions)
      if (auto expanded = llvm::expectedToOptional(loadProgram(current)))
        bytesMoved = oracle.bytesMovedBy(*expanded);
  });
  std::optional<Program> subject;
  if (compilation.module)
    if (llvm::Error error = loadProgram(*compilation.module).moveInto(subject))
      compilation = {Compilation::Outcome::InvalidIr, nullptr, llvm::toString(std::move(error))};

  CheckResult result{{}, compilation.outcome, std::move(compilation.module)};
  Report &report = result.report;
  if (subject) {
    Comparison comparison = compareWithLayouts(oracle, *reference, *subject, expands);
    bool blames = options.blame && comparison.verdict == Verdict::Mismatch;
    if (blames)
      blameOpOf(*reference, *subject, comparison);
    bytesMoved = bytesMoved.value_or(comparison.bytesMoved);
    CompareOptions again = options.compare;
    again.suspect = comparison.draw;
    report = reportOf(std::move(comparison));
    if (blames && !compiler.isOutside())
      blamePass(module, compiler, again, report);
    report.details["result_layouts"] = resultLayoutsOf(subject->signature());
    if (options.measureTraffic)
      report.details["bytes_moved"] = std::llround(*bytesMoved);
  } else {
    // No compiler is to blame for a program that has no meaning.
    Comparison alone = oracle.checkReference();
    report = alone.verdict == Verdict::Refused ? reportOf(alone) : reportOf(compilation);
  }
  report.details["compiler"] = nameOf(result.outcome);
  return result;
}

Report diffPrograms(ModuleOp first, ModuleOp second, const CompareOptions &options) {
  std::vector<Program> programs;
  for (ModuleOp module : {first, second}) {
    llvm::Expected<Program> program = loadProgram(module);
    if (!program)
      return {.verdict = Verdict::Refused, .reason = llvm::toString(program.takeError())};
    programs.push_back(std::move(*program));
  }
  const Program &before = programs.front();
  const Program &after = programs.back();
  std::string conflict = signatureConflict(before.signature(), after.signature());
  if (!conflict.empty())
    return {.verdict = Verdict::Refused, .reason = conflict};
  Oracle oracle(before, options, &after);
  Comparison comparison = compareWithLayouts(oracle, before, after, /*mustBePerDevice=*/false);
  if (comparison.verdict == Verdict::Mismatch)
    blameOpOf(before, after, comparison);
  return reportOf(std::move(comparison));
}

} // namespace shardcheck
