#include "shardcheck/conformance/check/checker.h"

#include "conformance/blame/blame.h"
#include "conformance/check/oracle.h"
#include "conformance/check/proof_attempt.h"
#include "conformance/check/run_findings.h"
#include "conformance/check/stages.h"
#include "conformance/check/traffic.h"
#include "frontends/front_end.h"
#include "shardcheck/conformance/report/formats.h"
#include "support/source.h"

#include "mlir/IR/OperationSupport.h"

using namespace mlir;

namespace shardcheck {
namespace {

Report reportOf(Comparison comparison) {
  Report report{.verdict = comparison.verdict, .reason = std::move(comparison.reason)};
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

std::optional<ContractBreach> breachOf(const Program &before, const Program &after,
                                       bool mustBePerDevice) {
  const FrontEnd &frontEnd = frontEndOf(before);
  // No dialect's promises bind a program of another.
  if (&frontEnd != &frontEndOf(after))
    return std::nullopt;
  return frontEnd.contractOf(before.signature())->breachBy(after.signature(), mustBePerDevice);
}

/// Layouts come first: the values of a program that breaks their contract mean nothing to a caller.
Comparison compareWithLayouts(Oracle &oracle, const Program &before, const Program &after,
                              bool mustBePerDevice) {
  std::optional<ContractBreach> breach = breachOf(before, after, mustBePerDevice);
  if (!breach)
    return oracle.compare(after);
  Comparison alone = areTooLargeToRun(before, before) ? Comparison() : oracle.checkReference();
  return alone.verdict == Verdict::Refused
             ? alone
             : Comparison{.verdict = Verdict::Mismatch, .finding = findingOf(std::move(*breach))};
}

/// What the trials come to, with the help of a proof of the same two programs.
Comparison settledBy(const Proof &proof, Comparison tried, const Program &before,
                     const Program &after, const CompareOptions &options) {
  if (tried.verdict == Verdict::Mismatch)
    return tried;
  if (tried.isTooLarge)
    return verdictWithoutTrials(proof, tried);
  return trySuspects(proof, before, after, options).value_or(std::move(tried));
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

using ProgramPair = std::pair<Program, Program>;

llvm::Expected<ProgramPair> loadComparable(ModuleOp first, ModuleOp second) {
  llvm::Expected<Program> before = loadProgram(first);
  if (!before)
    return before.takeError();
  llvm::Expected<Program> after = loadProgram(second);
  if (!after)
    return after.takeError();
  if (std::string conflict = signatureConflict(before->signature(), after->signature());
      !conflict.empty())
    return llvm::createStringError(conflict);
  return ProgramPair(std::move(*before), std::move(*after));
}

struct CheckedOutput {
  Report report;
  /// As in the `Comparison`.
  std::shared_ptr<const InputDraw> draw;
  double bytesMoved;
};

/// Holds a compiler's output against a program, with a proof of the stage that its partitioning
/// pass left. Where the compiler shows no such stage, that is the output.
CheckedOutput checkOutput(Oracle &oracle, const Program &reference, const Program *expanded,
                          const Program &output, bool mustBePerDevice,
                          const CheckOptions &options) {
  std::optional<Proof> proof =
      attemptProof(reference, expanded ? *expanded : output, options.compare);
  Comparison comparison = compareWithLayouts(oracle, reference, output, mustBePerDevice);
  std::optional<Proof> ofOutput =
      comparison.isTooLarge && expanded ? prove(reference, output) : proof;
  if (ofOutput)
    comparison = settledBy(*ofOutput, std::move(comparison), reference, output, options.compare);
  bool isContradicted =
      proof && proof->holds() && contradictsProofs(comparison) &&
      (!expanded || contradictsProofs(oracle.compare(*expanded, comparison.draw)));
  if (options.blame && comparison.verdict == Verdict::Mismatch)
    blameOpOf(reference, output, comparison);
  CheckedOutput checked{.draw = comparison.draw, .bytesMoved = comparison.bytesMoved};
  checked.report = reportOf(std::move(comparison));
  if (proof)
    addProof(*proof, expanded ? "the expansion" : "the output", isContradicted, checked.report);
  return checked;
}

} // namespace

CheckResult checkProgram(ModuleOp module, Compiler &compiler, const CheckOptions &options) {
  llvm::Expected<Program> reference = loadProgram(module);
  if (!reference)
    return {{.verdict = Verdict::Refused, .reason = llvm::toString(reference.takeError())}};
  // What is too large to run may yet be proved.
  if (const std::optional<RunFailure> &obstacle = reference->whyNotRunnable();
      obstacle && !areTooLargeToRun(*reference, *reference))
    return {reportOf(Comparison::stoppedBy(*obstacle))};
  if (compiler.isDefault() && reference->signature().isPerDevice)
    return {{.verdict = Verdict::Refused,
             .reason = placeInFile(module.getLoc()) +
                       ": this program is expanded already; hold it against the global one with "
                       "`shardcheck diff`"}};

  Oracle oracle(*reference, options.compare);
  bool expands = compiler.isOutside() && !reference->signature().hasReplicas;
  std::optional<LoadedProgram> expanded;
  std::optional<double> bytesMoved;
  Compilation compilation = compiler.compile(module, [&](Pass &pass, ModuleOp current) {
    bool partitions = frontEndOf(module).partitions(pass.getName());
    expands |= partitions;
    if (partitions && options.measureTraffic)
      bytesMoved = declaredTraffic(current);
    if (partitions && ((options.measureTraffic && !bytesMoved) || options.compare.trials > 1 ||
                       areTooLargeToRun(*reference, *reference))) {
      expanded.reset();
      expanded = llvm::expectedToOptional(LoadedProgram::of(current.clone()));
    }
  });
  std::optional<Program> subject;
  if (compilation.module)
    if (llvm::Error error = loadProgram(*compilation.module).moveInto(subject))
      compilation = {Compilation::Outcome::InvalidIr, nullptr, llvm::toString(std::move(error))};

  CheckResult result{{}, compilation.outcome, std::move(compilation.module)};
  Report &report = result.report;
  if (subject) {
    CheckedOutput checked = checkOutput(oracle, *reference, expanded ? &expanded->program : nullptr,
                                        *subject, expands, options);
    report = std::move(checked.report);
    CompareOptions again = options.compare;
    again.suspect = checked.draw;
    if (options.blame && report.verdict == Verdict::Mismatch && !compiler.isOutside())
      blamePass(module, compiler, again, report);
    report.details["result_layouts"] = resultLayoutsOf(subject->signature());
    if (options.measureTraffic) {
      if (!bytesMoved && expanded)
        bytesMoved = oracle.bytesMovedBy(expanded->program);
      report.details["bytes_moved"] = std::llround(bytesMoved.value_or(checked.bytesMoved));
    }
  } else {
    // No compiler is to blame for a program that has no meaning.
    Comparison alone = oracle.checkReference();
    report = alone.verdict == Verdict::Refused && !alone.isTooLarge ? reportOf(alone)
                                                                    : reportOf(compilation);
  }
  report.details["compiler"] = nameOf(result.outcome);
  return result;
}

Report diffPrograms(ModuleOp first, ModuleOp second, const CompareOptions &options) {
  llvm::Expected<ProgramPair> programs = loadComparable(first, second);
  if (!programs)
    return {.verdict = Verdict::Refused, .reason = llvm::toString(programs.takeError())};
  const auto &[before, after] = *programs;
  Oracle oracle(before, options, &after);
  std::optional<Proof> proof = attemptProof(before, after, options);
  Comparison comparison = compareWithLayouts(oracle, before, after, /*mustBePerDevice=*/false);
  if (proof)
    comparison = settledBy(*proof, std::move(comparison), before, after, options);
  bool isContradicted = contradictsProofs(comparison);
  if (comparison.verdict == Verdict::Mismatch)
    blameOpOf(before, after, comparison);
  Report report = reportOf(std::move(comparison));
  if (proof)
    addProof(*proof, "the second program", isContradicted, report);
  return report;
}

Report provePrograms(ModuleOp first, ModuleOp second, const CompareOptions &options) {
  llvm::Expected<ProgramPair> programs = loadComparable(first, second);
  if (!programs)
    return {.verdict = Verdict::Refused, .reason = llvm::toString(programs.takeError())};
  const auto &[before, after] = *programs;
  std::optional<ContractBreach> breach = breachOf(before, after, /*mustBePerDevice=*/false);
  Proof proof =
      breach ? Proof{StuckAt{breach->op, breach->source, breach->message}} : prove(before, after);
  Report report{.reason = "proved over the reals, for all inputs"};
  if (!proof.holds()) {
    Oracle oracle(before, options, &after);
    Comparison tried =
        settledBy(proof, compareWithLayouts(oracle, before, after, false), before, after, options);
    if (tried.verdict == Verdict::Mismatch) {
      blameOpOf(before, after, tried);
      report = reportOf(tried);
    }
    report.verdict = tried.verdict == Verdict::Mismatch ? tried.verdict : Verdict::Inconclusive;
    report.reason = "not proved: " + describe(*proof.stuckAt);
    if (tried.verdict == Verdict::Agree)
      report.reason += "\nbut there was " + tried.reason;
  }
  addProofDetails(proof, report);
  report.details["too_large_to_run"] = areTooLargeToRun(before, after);
  return report;
}

Report proveExpansion(ModuleOp module, Compiler &compiler, const CompareOptions &options) {
  OwnedModule expanded;
  Compilation compilation = compiler.compile(module, [&](Pass &pass, ModuleOp current) {
    if (frontEndOf(module).partitions(pass.getName()))
      expanded = current.clone();
  });
  if (!compilation.module)
    return reportOf(compilation);
  return provePrograms(module, expanded ? *expanded : *compilation.module, options);
}

} // namespace shardcheck
