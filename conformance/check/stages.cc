#include "conformance/check/stages.h"

#include "conformance/blame/blame.h"
#include "conformance/check/run_findings.h"
#include "conformance/check/stage_prover.h"
#include "conformance/report/wrong_tensor.h"
#include "support/process/workers.h"

namespace shardcheck {
namespace {

/// The stage that others are held against.
struct Baseline {
  Baseline(size_t index, LoadedProgram program, const CompareOptions &options)
      : index(index), loaded(std::move(program)), oracle(loaded.program, options) {
    oracle.expectStages();
  }

  size_t index;
  LoadedProgram loaded;
  Oracle oracle;
};

class StageChecker {
public:
  /// A fault that hides from plain trials is still there in later stages. So with `screens`, a
  /// stage gets only those, unless it is the last of a row that agrees.
  StageChecker(const Stages &stages, const CompareOptions &options, bool screens)
      : stages(stages), options(options), screens(screens) {}

  /// Absent if a screened stage turns out to be wrong, and so any earlier one may be.
  std::optional<StagesResult> run() {
    for (const std::string &pass : stages.passes)
      result.stages.push_back({pass});
    for (size_t index = 0; index < stages.passes.size() && !result.finding; ++index) {
      if (StopRequest::cutsWorkShort())
        return stoppedAt(index);
      stages.onStage(index);
      llvm::Expected<LoadedProgram> stage = stages.load(index);
      Comparison comparison = stage
                                  ? checkStage(index, std::move(*stage))
                                  : Comparison{Verdict::Refused, llvm::toString(stage.takeError())};
      if (comparison.verdict != Verdict::Agree && !comparison.coverage && !result.finding)
        recheckLastRight();
      if (StopRequest::cutsWorkShort())
        return stoppedAt(index);
      if (missed)
        return std::nullopt;
      if (!comparison.isFaultOfReference)
        record(index, comparison);
    }
    return std::move(result);
  }

  struct Missed {
    size_t stage;
    std::shared_ptr<const InputDraw> draw;
  };
  /// Set if a screened stage turned out to be wrong: the stage whose own trials show the fault.
  std::optional<Missed> missed;
  /// Whether the guilty stage shows its fault when held against the one before it alone.
  bool replays = true;

private:
  /// A run that was cut short shows nothing, so nothing of this stage counts.
  StagesResult stoppedAt(size_t index) {
    result.finding.reset();
    result.coverage.reset();
    for (auto [position, stage] : llvm::enumerate(result.stages))
      if (position >= index || stage.verdict != Verdict::Agree)
        stage = {stage.pass};
    result.wasStopped = true;
    return std::move(result);
  }

  void record(size_t index, Comparison &comparison) {
    result.stages[index].verdict = comparison.verdict;
    if (comparison.verdict != Verdict::Agree)
      result.stages[index].reason = comparison.reason;
    // A stage that leaves something unchecked has still shown no difference.
    if (comparison.verdict == Verdict::Agree || comparison.coverage)
      lastRight = index;
    if (comparison.coverage)
      result.coverage = std::move(comparison.coverage);
  }

  /// With all trials, and first with the inputs that show a fault in the next stage.
  void recheckLastRight(const std::shared_ptr<const InputDraw> &suspect = nullptr) {
    if (!std::exchange(wasScreened, false) || !baseline)
      return;
    if (auto stage = llvm::expectedToOptional(stages.load(lastRight))) {
      Comparison comparison = baseline->oracle.compare(stage->program, suspect);
      if (comparison.verdict == Verdict::Mismatch)
        missed = {suspect ? lastRight + 1 : lastRight, comparison.draw};
      record(lastRight, comparison);
    }
  }

  /// Folds of folded constants are hard to tell from afar. If the stage before is right on the very
  /// same inputs, and this one is right against that, it becomes the baseline.
  bool isRoundingOfSeveralPasses(const LoadedProgram &stage, const Comparison &mismatch) {
    const Trial &trial = mismatch.trial;
    const std::shared_ptr<const WrongTensor> &wrong = mismatch.finding.tensor;
    if (lastRight == baseline->index || !wrong || !isFloating(wrong->expected.dtype()) ||
        trial.precision != Precision::Wide || !trial.forcing.empty() || trial.sampleSeed)
      return false;
    auto previous = llvm::expectedToOptional(stages.load(lastRight));
    CompareOptions same{.inputs = std::make_shared<NamedTensors>(trial.inputs),
                        .trials = 1,
                        .allowedFolders = options.allowedFolders,
                        .ignoredOutputs = options.ignoredOutputs};
    auto agrees = [&](const Program &before, const Program &after) {
      return Oracle(before, same).screen(after).verdict == Verdict::Agree;
    };
    if (!previous || !agrees(previous->program, stage.program) ||
        !agrees(baseline->loaded.program, previous->program))
      return false;
    recheckLastRight();
    if (!missed)
      baseline.emplace(lastRight, std::move(*previous), options);
    return !missed;
  }

  Comparison checkStage(size_t index, LoadedProgram stage) {
    if (blameForLayouts(index, stage))
      return {Verdict::Mismatch};
    bool isFirst = std::exchange(isFirstStage, false);
    std::optional<Proof> proof = prover.prove(index, stage.program);
    result.stages[index].isProved = proof && proof->holds();
    if (proof && stage.program.signature().isPerDevice && !result.ofPartitioning)
      result.ofPartitioning = proof;
    if (baseline && stage.program.signature().isPerDevice && !std::exchange(hasSeenPerDevice, true))
      baseline->oracle.forgetGlobalValues();
    std::optional<Comparison> guided =
        proof && baseline ? trySuspects(*proof, prover.lastGlobal(), stage.program, options)
                          : std::nullopt;
    if (guided) {
      // The usual trials come first, since they can also tell whether an earlier stage is to blame.
      auto again = llvm::expectedToOptional(stages.load(index));
      Comparison usual =
          again ? check(index, std::move(*again), /*mayScreen=*/false) : Comparison();
      if (usual.verdict == Verdict::Mismatch || missed)
        return usual;
      lastRight = prover.lastGlobalIndex();
      blame(index, stage, *guided);
      result.witness = lastRight;
      return *guided;
    }
    bool isPerDevice = stage.program.signature().isPerDevice;
    Comparison comparison = check(index, std::move(stage));
    if (!comparison.isTooLarge)
      return comparison;
    // The first stage is taken to be right, whether or not it can be run.
    if (isFirst && !isPerDevice)
      return {};
    result.startsPerDevice = isFirst;
    return proof ? verdictWithoutTrials(*proof, comparison) : comparison;
  }

  Comparison check(size_t index, LoadedProgram stage, bool mayScreen = true) {
    bool isPerDevice = stage.program.signature().isPerDevice;
    if (!baseline) {
      baseline.emplace(index, std::move(stage), options);
      result.startsPerDevice = isPerDevice;
      Comparison comparison = baseline->oracle.checkReference();
      if (comparison.verdict != Verdict::Agree)
        baseline.reset();
      return comparison;
    }
    // A pass may fold a random op into its samples, and expansion changes the samples. So only the
    // two stages around expansion are given the same ones, and the rest keep their own.
    bool drawsAnew = isPerDevice && !baseline->loaded.program.signature().isPerDevice &&
                     baseline->loaded.program.hasRandomOps();
    if (drawsAnew)
      recheckLastRight();
    if (drawsAnew && lastRight != baseline->index)
      if (auto lastGlobal = llvm::expectedToOptional(stages.load(lastRight)))
        baseline.emplace(lastRight, std::move(*lastGlobal), options);

    if (result.ofPartitioning && result.ofPartitioning->holds())
      baseline->oracle.rationTrials();
    bool isScreened = screens && mayScreen && !drawsAnew && index + 1 < stages.passes.size();
    Comparison comparison = isScreened ? baseline->oracle.screen(stage.program)
                                       : baseline->oracle.compare(stage.program);
    if (comparison.isFaultOfReference) {
      result.guilty = result.witness = baseline->index;
      result.shown = baseline->index;
      result.stages[baseline->index].verdict = Verdict::Mismatch;
      result.finding = std::move(comparison.finding);
      return comparison;
    }
    if (comparison.verdict == Verdict::Mismatch && isRoundingOfSeveralPasses(stage, comparison))
      return check(index, std::move(stage));
    if (comparison.verdict == Verdict::Mismatch && !options.suspect)
      recheckLastRight(comparison.draw);
    if (missed)
      return comparison;
    bool isRight = comparison.verdict == Verdict::Agree || comparison.coverage;
    bool hasRun = isRight || comparison.finding.tensor;
    if (isPerDevice && hasRun && !result.bytesMoved)
      result.bytesMoved = comparison.bytesMoved;
    if (comparison.verdict == Verdict::Mismatch)
      blame(index, stage, comparison);
    if (!isRight)
      return comparison;
    wasScreened = isScreened;
    result.trials =
        result.trials == 0 ? comparison.trials : std::min(result.trials, comparison.trials);
    if (drawsAnew)
      baseline.emplace(index, std::move(stage), options);
    return comparison;
  }

  /// Holds a stage to what each earlier one promised. The guilty pass is the one after the last
  /// stage that still made a broken promise.
  bool blameForLayouts(size_t index, const LoadedProgram &stage) {
    const Signature &signature = stage.program.signature();
    const FrontEnd &frontEnd = frontEndOf(stage.program);
    size_t lastPromising = 0;
    for (const auto &[earlier, contract] : contracts)
      if (auto breach = contract->breachBy(signature, frontEnd.partitions(stages.passes[index]))) {
        lastPromising = earlier;
        if (!result.finding)
          std::tie(result.finding, result.witness) =
              std::pair(findingOf(std::move(*breach)), earlier);
      }
    contracts.try_emplace(index, frontEnd.contractOf(signature));
    if (!result.finding)
      return false;
    if (signature.isPerDevice)
      result.shown = index;
    result.guilty = contracts.upper_bound(lastPromising)->first;
    result.stages[result.guilty].verdict = Verdict::Mismatch;
    auto textOf = [&](size_t number) {
      auto loaded = llvm::expectedToOptional(stages.load(number));
      return loaded ? frontEnd.print(*loaded->module) : "";
    };
    result.finding->irBefore = textOf(lastPromising);
    result.finding->irAfter = textOf(result.guilty);
    namePass(*result.finding, lastPromising);
    return true;
  }

  void blame(size_t index, const LoadedProgram &after, Comparison &mismatch) {
    result.shown = result.guilty = index;
    result.witness = baseline->index;
    if (contradictsProofs(mismatch) && lastRight + 1 == index)
      result.isProofContradicted = std::exchange(result.stages[index].isProved, false);
    // The baseline has done its work, and makes room for the stage before the guilty one.
    baseline.reset();
    auto before = llvm::expectedToOptional(stages.load(lastRight));
    mlir::Operation *op = nullptr;
    if (before) {
      op = blameOp(before->program, after.program, mismatch);
      result.spoiledOutputs = mismatch.spoiledOutputs;
      CompareOptions asReplayed = options;
      asReplayed.suspect.reset();
      replays =
          (lastRight == result.witness && !options.suspect) ||
          Oracle(before->program, asReplayed).compare(after.program).verdict == Verdict::Mismatch;
      result.witness = replays ? lastRight : result.witness;
      mismatch.finding.irBefore = frontEndOf(after.program).print(*before->module);
    }
    Finding &finding = result.finding.emplace(std::move(mismatch.finding));
    finding.irAfter = frontEndOf(after.program).print(*after.module);
    namePass(finding, lastRight);
    if (op)
      stages.onBlame(finding, op);
  }

  void namePass(Finding &finding, size_t lastSound) const {
    finding.pass = stages.passes[result.guilty];
    finding.stage = llvm::formatv("stage {0} of {1}", result.guilty + 1, stages.passes.size());
    if (lastSound + 1 < result.guilty)
      finding.message += "\nthe fault may lie in any pass since " + stages.passes[lastSound] +
                         ", as the stages between could not be checked";
  }

  const Stages &stages;
  const CompareOptions &options;
  bool screens;
  StageProver prover{stages, options};
  bool isFirstStage = true;
  bool hasSeenPerDevice = false;
  /// Whether `lastRight` has had only the plain trials.
  bool wasScreened = false;
  std::optional<Baseline> baseline;
  /// By stage.
  std::map<size_t, std::unique_ptr<PlacementContract>> contracts;
  size_t lastRight = 0;
  StagesResult result;
};

} // namespace

StagesResult checkStages(const Stages &stages, const CompareOptions &options) {
  StageChecker screening(stages, options, /*screens=*/true);
  if (std::optional<StagesResult> result = screening.run())
    return std::move(*result);
  CompareOptions again = options;
  again.suspect = screening.missed->draw;
  // The suspect inputs mostly single out the guilty stage, and all trials on each surely do.
  for (bool screens = again.suspect != nullptr;; screens = false) {
    StageChecker checker(stages, again, screens);
    if (std::optional<StagesResult> result = checker.run()) {
      result->shown = checker.replays ? result->shown : screening.missed->stage;
      return std::move(*result);
    }
  }
}

} // namespace shardcheck
