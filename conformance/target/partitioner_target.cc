#include "conformance/target/partitioner_target.h"

#include "conformance/audit/audit.h"
#include "conformance/check/run_findings.h"
#include "conformance/target/bug_report.h"
#include "conformance/target/outcome.h"
#include "conformance/target/real_runs.h"
#include "support/error.h"
#include "support/random_bits.h"

#include "llvm/Support/xxhash.h"

namespace shardcheck {
namespace {

enum class RealRuns : uint8_t { Never, ToConfirm, Always };

Report failureOf(Outcome outcome, Finding finding) {
  return {.verdict = Verdict::Mismatch,
          .findings = {std::move(finding)},
          .details = llvm::json::Object{{"compiler", nameOf(outcome)}}};
}

void noteKnown(Finding &finding, const std::optional<KnownFinding> &known) {
  if (known)
    nameKnownFinding(finding, *known);
}

/// One program's way through a live partitioner.
class LiveCheck {
public:
  LiveCheck(LivePartitioner &live, llvm::StringRef partitioner, const Program &program,
            const CompareOptions &options)
      : live(live), partitioner(partitioner), program(program), module(program.module()),
        options(options) {}

  /// `confirms` says which wrong values need a real run, and `wantsRun` which compiled programs get
  /// one though they seem right.
  llvm::Expected<Report> run(llvm::function_ref<bool(const Finding &)> confirms,
                             llvm::function_ref<bool(mlir::ModuleOp)> wantsRun) {
    Oracle oracle(program, options);
    if (Comparison alone = oracle.checkReference(); alone.verdict != Verdict::Agree)
      return Report{.verdict = alone.verdict, .reason = alone.reason};
    llvm::Expected<LiveCompilation> compilation = live.compile(module, partitioner);
    if (!compilation)
      return compilation.takeError();
    if (compilation->failure)
      return reportOf(*compilation->failure);
    if (llvm::Error error = loadLastStage(compilation->dumps))
      return error;
    if (auto breach = live.frontEnd()
                          .contractOf(program.signature())
                          ->breachBy(compiled->program.signature(), false))
      return failureOf(Outcome::Wrong, findingOf(std::move(*breach)));

    Comparison comparison = oracle.compare(compiled->program);
    if (comparison.isFaultOfReference)
      return inconclusive("the program is wrong by itself: " + comparison.finding.message);
    if (comparison.verdict == Verdict::Mismatch) {
      Finding blamed = blame(compilation->dumps, comparison);
      return confirms(blamed) ? confirm(comparison, std::move(blamed))
                              : wrongValue(std::move(blamed));
    }
    Report report{.verdict = comparison.verdict, .reason = comparison.reason};
    return comparison.verdict == Verdict::Agree && wantsRun(*compiled->module)
               ? checkRunTime(report)
               : report;
  }

  /// Holds our reference against the framework, with nothing sharded.
  llvm::Expected<Report> runUnsharded() {
    std::vector<ExpectedResults> sets = expectedOn(plainInputs());
    llvm::Expected<LiveResults> plain = runPlain(sets, "");
    if (!plain)
      return plain.takeError();
    if (plain->failure)
      return reportOf(*plain->failure);
    bool isCompared = false;
    for (auto [expected, results] : llvm::zip(sets, plain->results)) {
      ExpectedResults::Judgement judgement = expected.judge(results, nullptr);
      isCompared |= judgement.isRight();
      if (judgement.isWrong()) {
        judgement.finding.message.insert(0,
                                         "shardcheck's reference differs from the unsharded run\n");
        Report report = failureOf(Outcome::OurFault, std::move(judgement.finding));
        report.details["traits"] = live.traitsOf(module, "");
        return report;
      }
    }
    return isCompared ? Report{.reason = "no difference on one device"}
                      : inconclusive("no inputs were found on which the results can be compared");
  }

  /// After `run` has found a failure.
  llvm::Expected<std::string> script(const Report &report) {
    std::vector<ExpectedResults> sets = witness ? std::vector{*witness} : expectedOn(plainInputs());
    if (sets.empty())
      return makeError("there are no inputs for a script");
    ScriptRequest request = sets.front().requestFor(compiled ? compiled->program : program);
    request.title = titleOf(report);
    request.failure = failureKind;
    return live.script(module, partitioner, request);
  }

private:
  Report reportOf(const LiveFailure &failure) {
    using enum LiveFailure::Kind;
    if (failure.kind == NotTaken)
      return inconclusive(live.release() + " does not take the program: " + failure.message);
    if (failure.kind == Unsupported)
      return {.verdict = Verdict::Refused, .reason = failure.message};
    failureKind = failure.kind;
    bool isError = failure.kind == InternalError;
    Finding finding{.kind = isError ? MismatchKind::InvalidIr : MismatchKind::Crash,
                    .pass = failure.pass,
                    .message = failure.message};
    noteKnown(finding, live.knownFailure(module, failure));
    Report report = failureOf(isError                ? Outcome::InvalidIr
                              : failure.kind == Hung ? Outcome::Hung
                                                     : Outcome::Crashed,
                              std::move(finding));
    if (failure.isSilent)
      report.details["traits"] = live.traitsOf(module, "");
    return report;
  }

  llvm::Error loadLastStage(const DumpedCompilation &dumps) {
    mlir::MLIRContext &context = *module.getContext();
    OwnedModule ports;
    OwnedModule last;
    if (llvm::Error error =
            readAnyModule(dumps.files[dumps.stageWithPorts.value_or(0)].path, context)
                .moveInto(ports))
      return error;
    if (llvm::Error error = readAnyModule(dumps.files.back().path, context,
                                          {*ports, dumps.portsAreFinal, /*isAllThereIs=*/true})
                                .moveInto(last))
      return error;
    return LoadedProgram::of(std::move(last)).moveInto(compiled);
  }

  /// The inputs that show the difference are enough to find the stage where it starts.
  Finding blame(const DumpedCompilation &dumps, Comparison &mismatch) const {
    CompareOptions same{.inputs = std::make_shared<NamedTensors>(mismatch.trial.inputs),
                        .seed = options.seed,
                        .trials = 1};
    Report audited = auditCompilation(
        dumps, {same, [](auto &...) { return ""; }, limitsOf(module->getContext())});
    if (audited.findings.empty())
      return std::move(mismatch.finding);
    // The place is in a dump that will be gone.
    audited.findings.front().source.clear();
    return std::move(audited.findings.front());
  }

  Report wrongValue(Finding finding) const {
    std::string traits = live.traitsOf(module, finding.op);
    Report report = failureOf(Outcome::Wrong, std::move(finding));
    if (!traits.empty())
      report.details["traits"] = traits;
    return report;
  }

  std::vector<NamedTensors> plainInputs() const {
    std::vector<NamedTensors> all;
    CompareOptions draw = options;
    for (int count = 0; count < 3; ++count, draw.seed += 2)
      if (auto inputs = llvm::expectedToOptional(Oracle(program, draw).validInputs()))
        all.push_back(std::move(*inputs));
    return all;
  }

  std::vector<ExpectedResults> expectedOn(llvm::ArrayRef<NamedTensors> inputs) const {
    std::vector<ExpectedResults> sets;
    for (const NamedTensors &each : inputs)
      if (std::optional<ExpectedResults> expected = ExpectedResults::of(program, each))
        sets.push_back(std::move(*expected));
    return sets;
  }

  llvm::Expected<LiveResults> runOn(mlir::ModuleOp subject, const Program *ports,
                                    llvm::ArrayRef<ExpectedResults> sets,
                                    llvm::StringRef withoutPass) {
    auto arguments = llvm::map_to_vector(sets, [&](auto &set) { return set.argumentsFor(ports); });
    return live.run(subject, partitioner, arguments, withoutPass);
  }

  llvm::Expected<LiveResults> runPlain(llvm::ArrayRef<ExpectedResults> sets,
                                       llvm::StringRef withoutPass) {
    llvm::Expected<OwnedModule> plain = live.withoutShardings(module);
    return plain ? runOn(**plain, nullptr, sets, withoutPass) : plain.takeError();
  }

  /// Whether the framework itself gives our reference's results, once nothing is sharded.
  bool isBackedByPlainRun(const ExpectedResults &expected, llvm::StringRef withoutPass = "") {
    auto plain = llvm::expectedToOptional(runPlain(expected, withoutPass));
    return plain && plain->results.size() == 1 &&
           expected.judge(plain->results[0], nullptr).isRight();
  }

  llvm::Expected<Report> confirm(const Comparison &mismatch, Finding blamed) {
    std::vector<NamedTensors> inputs = plainInputs();
    inputs.insert(inputs.begin(), mismatch.trial.inputs);
    std::vector<ExpectedResults> sets = expectedOn(inputs);
    llvm::Expected<LiveResults> real = runOn(module, &compiled->program, sets, "");
    if (!real)
      return real.takeError();
    if (real->failure)
      return reportOf(*real->failure);
    std::string stage = "the stage after " + (blamed.pass.empty() ? "the last pass" : blamed.pass) +
                        " differs" + (blamed.op.empty() ? "" : " at " + blamed.op);
    for (auto [expected, results] : llvm::zip(sets, real->results)) {
      ExpectedResults::Judgement judgement = expected.judge(results, &compiled->program);
      if (!judgement.isWrong())
        continue;
      // A pass that runs on one device too may be just as wrong there.
      if (!isBackedByPlainRun(expected) &&
          (blamed.pass.empty() || !isBackedByPlainRun(expected, blamed.pass)))
        return inconclusive(stage +
                            ", but the unsharded run does not give our reference's results either");
      witness = expected;
      return wrongValue(withRealValues(std::move(blamed), std::move(judgement.finding)));
    }
    return inconclusive(stage + ", but no real run shows it\n" + blamed.message);
  }

  static Finding withRealValues(Finding blamed, Finding real) {
    size_t hint =
        blamed.knownFinding.empty() ? std::string::npos : blamed.message.find(knownFindingHint);
    real.message += " in a real run" + llvm::StringRef(blamed.message).substr(hint).str();
    for (std::string Finding::*field :
         {&Finding::pass, &Finding::stage, &Finding::op, &Finding::opDetail, &Finding::knownFinding,
          &Finding::workaround, &Finding::irBefore, &Finding::irAfter})
      real.*field = std::move(blamed.*field);
    return real;
  }

  /// Every stage is right, so only machine code and the run time are left.
  llvm::Expected<Report> checkRunTime(Report agreement) {
    std::vector<NamedTensors> inputs = plainInputs();
    for (size_t index = 0, count = options.inputs ? 0 : inputs.size(); index < count; ++index)
      inputs.push_back(withNans(inputs[index], options.seed + index));
    std::vector<ExpectedResults> sets = expectedOn(inputs);
    llvm::Expected<LiveResults> real = runOn(module, &compiled->program, sets, "");
    if (!real)
      return real.takeError();
    if (real->failure)
      return reportOf(*real->failure);
    for (auto [expected, results] : llvm::zip(sets, real->results)) {
      ExpectedResults::Judgement judgement = expected.judge(results, &compiled->program);
      // A pass need not keep what a NaN does, so the last stage must still give the right results.
      if (!judgement.isWrong() || !expected.judge(compiled->program).isRight())
        continue;
      if (!isBackedByPlainRun(expected)) {
        if (expected.hasNanInputs())
          continue;
        return inconclusive("every stage agrees, but neither the sharded run nor the unsharded one "
                            "gives our reference's results\n" +
                            judgement.finding.message);
      }
      witness = expected;
      judgement.finding.message += " in a real run, though the last stage is right";
      noteKnown(judgement.finding,
                live.knownFaultOfRunTime(*compiled->module, expected.hasNanInputs()));
      Report report = wrongValue(std::move(judgement.finding));
      report.details["at_run_time"] = true;
      return report;
    }
    agreement.reason += "; nor in a real run";
    agreement.details["ran"] = true;
    return agreement;
  }

  LivePartitioner &live;
  llvm::StringRef partitioner;
  const Program &program;
  mlir::ModuleOp module;
  const CompareOptions &options;
  std::optional<LoadedProgram> compiled;
  /// The inputs on which a real run was wrong.
  std::optional<ExpectedResults> witness;
  std::optional<LiveFailure::Kind> failureKind;
};

class PartitionerTarget final : public Target {
public:
  PartitionerTarget(std::unique_ptr<LivePartitioner> live, TargetOptions options)
      : live(std::move(live)), settings(std::move(options)) {}

  Report check(mlir::ModuleOp module, const CheckOptions &options) override {
    return checkWith(module, options.compare, RealRuns::ToConfirm);
  }
  llvm::Expected<Report> checkIsolated(mlir::ModuleOp module, const CheckOptions &options,
                                       std::chrono::seconds) override {
    return checkWith(module, options.compare, RealRuns::Always);
  }

  /// Without a pass, the failure may be one that only a real run shows.
  bool screens(const Report &failure) const override {
    return !settings.isUnsharded && !failure.findings.empty() &&
           !failure.findings.front().pass.empty();
  }
  Report screen(mlir::ModuleOp module, const CheckOptions &options) override {
    return checkWith(module, options.compare, RealRuns::Never);
  }

  std::map<std::string, std::string> reproducerOf(mlir::ModuleOp module, const Report &,
                                                  const CheckOptions &options) override {
    std::string script;
    Report failure = checkWith(module, options.compare, RealRuns::Always, &script);
    if (script.empty())
      return {};
    return {{"reproduce.py", script},
            {"bug-report.md", draftBugReport(failure, script, live->frontEnd().print(module))}};
  }

private:
  llvm::StringRef partitionerFor(uint64_t seed) const {
    llvm::ArrayRef<llvm::StringRef> all = live->partitioners();
    return !settings.partitioner.empty()
               ? settings.partitioner
               : all[settings.variesPartitioner ? mixBits(seed, 0) % all.size() : 0];
  }

  /// The program alone decides whether it is among those that are run.
  bool isSampled(mlir::ModuleOp module, mlir::ModuleOp compiled) const {
    constexpr uint64_t boost = 6;
    return llvm::xxh3_64bits(live->frontEnd().print(module)) % settings.realRunsOneIn <
           (live->needsRareRunTime(compiled) ? boost : 1);
  }

  llvm::Expected<Program> loadGlobal(mlir::ModuleOp module) const {
    if (const FrontEnd &owner = frontEndOf(module); &owner != &live->frontEnd())
      return makeError("{0} compiles only its own programs, and this one is {1}'s",
                       live->frontEnd().name(), owner.name());
    llvm::Expected<Program> program = loadProgram(module);
    if (program && program->signature().isPerDevice)
      return makeError("this program is partitioned already, or has several replicas");
    return program;
  }

  Report checkWith(mlir::ModuleOp module, const CompareOptions &options, RealRuns runs,
                   std::string *script = nullptr) {
    llvm::Expected<Program> program = loadGlobal(module);
    if (!program)
      return {.verdict = Verdict::Refused, .reason = llvm::toString(program.takeError())};
    llvm::StringRef partitioner = partitionerFor(options.seed);
    LiveCheck check(*live, partitioner, *program, options);
    auto wantsRun = [&](mlir::ModuleOp compiled) {
      return runs == RealRuns::Always ||
             (runs == RealRuns::ToConfirm && isSampled(module, compiled));
    };
    auto confirms = [&](const Finding &finding) {
      return runs != RealRuns::Never && (settings.confirmsKnown || finding.knownFinding.empty());
    };
    Report report;
    try {
      if (llvm::Error error =
              (settings.isUnsharded ? check.runUnsharded() : check.run(confirms, wantsRun))
                  .moveInto(report))
        report = inconclusive(llvm::toString(std::move(error)));
      if (script && !report.findings.empty() && !settings.isUnsharded)
        *script = llvm::expectedToOptional(check.script(report)).value_or("");
    } catch (const Fault &fault) {
      report =
          inconclusive(llvm::Twine("the real buffers do not fit the last stage: ") + fault.what());
    }
    report.details["release"] = live->release();
    report.details["partitioner"] = partitioner.str();
    if (!report.findings.empty() && !report.findings.front().knownFinding.empty())
      report.details["known_finding"] = report.findings.front().knownFinding;
    return report;
  }

  std::unique_ptr<LivePartitioner> live;
  TargetOptions settings;
};

} // namespace

llvm::Expected<std::unique_ptr<Target>> createPartitionerTarget(const TargetOptions &options) {
  auto live =
      startLivePartitioner(options.framework, {options.python, options.compiler.commandSeconds});
  if (!live)
    return live.takeError();
  return std::make_unique<PartitionerTarget>(std::move(*live), options);
}

} // namespace shardcheck
