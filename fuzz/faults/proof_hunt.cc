#include "fuzz/faults/proof_hunt.h"

#include "conformance/check/proof_attempt.h"
#include "conformance/target/outcome.h"
#include "frontends/front_end.h"
#include "fuzz/generator.h"
#include "shardcheck/conformance/report/formats.h"
#include "shardcheck/ir/dialects.h"
#include "support/dice.h"

#include "mlir/IR/OperationSupport.h"

namespace shardcheck::faults {
namespace {

class ProofHunter {
public:
  explicit ProofHunter(llvm::ArrayRef<const InjectedFault *> all) {
    llvm::copy_if(all, std::back_inserter(faults), [](const InjectedFault *fault) {
      return !fault->isForTpu() && !fault->breaksIr;
    });
    auto addPasses = [this](mlir::OpPassManager &manager) {
      buildWatchedPipeline(manager, /*isForTpu=*/false,
                           std::bind_front(&ProofHunter::strike, this));
    };
    compiler = llvm::cantFail(Compiler::create(*context, {.addPasses = addPasses}));
  }

  bool hasFaults() const { return !faults.empty(); }

  /// The details are `fault`, if one changed the program, and those of `diffPrograms` if it is
  /// proved.
  Report tryRun(uint64_t seed) {
    Choices choose(seed);
    OwnedModule program = generateProgram(*context, choose, 0);
    first = Dice(seed).bits() % faults.size();
    struck = nullptr;
    expanded = nullptr;
    Compilation compilation = compiler->compile(*program);
    // Lowering mostly leaves what is harder to prove, and so less of a test.
    mlir::ModuleOp output = expanded             ? *expanded
                            : compilation.module ? *compilation.module
                                                 : nullptr;
    if (!struck || !compilation.module)
      return {};
    auto before = llvm::expectedToOptional(loadProgram(*program));
    auto after = llvm::expectedToOptional(loadProgram(output));
    if (!before || !after)
      return {};
    Report report;
    if (std::optional<Proof> proof = attemptProof(*before, *after, {}); proof && proof->holds())
      report = diffPrograms(*program, output, {.seed = seed});
    report.details["fault"] = struck->name;
    if (const Finding *finding = report.findings.empty() ? nullptr : &report.findings.front())
      report.details["message"] = jsonText(finding->message);
    return report;
  }

private:
  /// Tries the faults of one stage in turn, until one changes the module.
  void strike(Stage stage, mlir::ModuleOp module) {
    for (size_t turn = 0; !struck && stage == faults[first]->stage && turn < faults.size(); ++turn)
      if (const InjectedFault *fault = faults[(first + turn) % faults.size()];
          fault->stage == stage) {
        mlir::OperationFingerPrint untouched(module);
        fault->applyTo(module);
        struck = mlir::OperationFingerPrint(module) == untouched ? nullptr : fault;
      }
    if (struck && stage == Stage::Expanded)
      expanded = module.clone();
  }

  std::unique_ptr<mlir::MLIRContext> context = createContext();
  std::unique_ptr<Compiler> compiler;
  std::vector<const InjectedFault *> faults;
  size_t first = 0;
  const InjectedFault *struck = nullptr;
  OwnedModule expanded;
};

} // namespace

llvm::Expected<ProofTally> huntFalseProofs(llvm::ArrayRef<const InjectedFault *> faults,
                                           uint64_t seed, int64_t firstRun, int64_t programs,
                                           const WorkerOptions &workers) {
  ProofHunter hunter(faults);
  if (!hunter.hasFaults())
    return llvm::createStringError("none of these faults leaves a DTensor program to prove");
  ProofTally tally;
  auto wanted = [&](int64_t) { return tally.programs < programs; };
  auto work = [&](int64_t run) { return encode(hunter.tryRun(seedOfRun(seed, firstRun + run))); };
  auto take = [&](int64_t run, const JobResult &result) {
    Report report = reportOf(result);
    std::optional<llvm::StringRef> fault = report.details.getString("fault");
    if (!wanted(run))
      return;
    if (!fault && report.verdict != Verdict::Agree)
      tally.failures.push_back(
          llvm::formatv("run {0} did not end: {1}", firstRun + run, causeOf(report)));
    tally.programs += fault.has_value();
    tally.proved += report.details.getBoolean("proved").value_or(false);
    if (report.details.get("false_proof"))
      tally.failures.push_back(llvm::formatv("run {0} with {1} is proved, but: {2}", firstRun + run,
                                             *fault,
                                             report.details.getString("message").value_or("")));
    else if (fault && report.verdict == Verdict::Mismatch)
      ++tally.differOtherwise[fault->str()];
  };
  if (llvm::Error error = runJobs(workers, wanted, work, take))
    return error;
  return tally;
}

} // namespace shardcheck::faults
