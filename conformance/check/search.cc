#include "conformance/check/search.h"

#include "conformance/check/allowance.h"
#include "conformance/check/memory_need.h"
#include "conformance/check/random_seeds.h"
#include "conformance/check/run_findings.h"
#include "conformance/check/trials.h"
#include "conformance/inputs/steering.h"
#include "conformance/inputs/thresholds.h"
#include "conformance/inputs/variations.h"
#include "shardcheck/conformance/report/formats.h"

#include "llvm/Support/SaveAndRestore.h"

namespace shardcheck {
namespace {

/// A screening of a large program ends early. What it misses, the last stage's trials find.
constexpr int64_t screeningWork = int64_t{1} << 24;
constexpr int leastScreeningTrials = 2;
/// Of all kinds, for most programs.
constexpr double usualNumberOfTrials = 64;

class Search {
public:
  Search(ReferenceRuns &references, const Program &subject, const CompareOptions &options,
         const std::vector<std::string> &folded)
      : references(references), reference(references.program), subject(subject), options(options),
        folded(folded), trials(references, subject, options.seed, folded),
        dice(mixBits(options.seed, 2)) {}

  Comparison run(SearchDepth depth) {
    bool isThorough = depth != SearchDepth::Screening;
    trials.recordsDecisions = isThorough;
    if (depth == SearchDepth::Rationed)
      allowance.emplace(reference, shareOfUsualTrials());
    if (isLarge(reference)) {
      numDraws = references.firstUsefulDraw(trials.sharesSamples);
      trials.store = references.store ? &*references.store : nullptr;
    }
    runPlainTrials(allowance ? 1 : options.trials, isThorough);
    if (trials.isDecided())
      return std::move(trials.result);
    if (trials.coverage.draws.empty())
      return references.withoutValidInputs(numDraws, trials.sharesSamples);
    if ((hasFloats(reference) || hasFloats(subject)) && (isThorough || !isCostly()) &&
        !(allowance && trials.isPlainlyAccurate(trials.coverage.draws.back())))
      trials.runAtDeclaredDtypes(plainDraw(InputStyle::FullPrecision));
    if (allowance && trialsLeft() >= usualNumberOfTrials * shareOfUsualTrials()) {
      allowance.reset();
      runPlainTrials(options.trials, isThorough);
    }
    trials.coverage.endPlainTrials();
    if (options.suspect) {
      runBold(*options.suspect);
      trials.runAtDeclaredDtypes(*options.suspect);
    }
    if (isThorough && references.makesInputsUp() && !trials.isDecided())
      runBoldTrials();
    if (isThorough && trials.sharesSamples && !trials.isDecided())
      checkSeeds();
    std::string gap = isThorough && !trials.isDecided() ? closeGaps() : "";
    for (const Program *program : {&subject, &reference})
      if (gap.empty())
        gap = program->signature().unchecked;
    Comparison &result = trials.result;
    if (trials.isDecided())
      return std::move(result);
    result.reason = "no difference in " + counted(result.trials, "trial");
    if (!isThorough)
      return std::move(result);
    result.coverage = trials.coverage.toJson();
    if (allowance && references.makesInputsUp())
      (*result.coverage)["rationed_trials"] = result.trials;
    if (std::string reached = summaryOf(*result.coverage); !reached.empty())
      result.reason += "; " + reached;
    if (!gap.empty()) {
      result.verdict = Verdict::Inconclusive;
      result.reason = gap + "\notherwise, " + result.reason;
    }
    return std::move(result);
  }

private:
  static bool hasFloats(const Program &program) {
    return program.hasNarrowFloats() ||
           llvm::any_of(program.signature().arguments, [](const Port &port) {
             return isFloating(port.dtype.value_or(DType::Bool));
           });
  }

  bool isCostly() const { return trials.workSoFar > screeningWork || references.store; }
  int trialsLeft() const {
    return allowance ? allowance->trialsLeft(trials.effortOfTrial) : INT_MAX;
  }
  double shareOfUsualTrials() const {
    return (options.trials - 1.0) / (CompareOptions().trials - 1);
  }

  /// Until so many have given finite outputs.
  void runPlainTrials(int wanted, bool isThorough) {
    bool varies = references.makesInputsUp();
    size_t mostDraws = varies ? spareDraws + options.trials : wanted;
    int timesPastLimit = 0;
    for (; numDraws < mostDraws && numFinite < wanted && !trials.isDecided(); ++numDraws) {
      InputDraw draw = references.plainDraw(varies ? numDraws : 0, trials.sharesSamples);
      std::shared_ptr<const ReferenceRun> run = trials.runWide(draw, /*isBold=*/false);
      trials.store = nullptr;
      // The other trials have other inputs, and need the memory.
      if (isThorough && references.store)
        references.store->clear();
      if (run->run.failure && (!varies || !run->invitesOtherInputs(timesPastLimit)))
        break;
      if (run->run.failure)
        continue;
      if (numFinite == 0 && !draw.arguments.empty())
        tameness = draw.arguments.front().tameness;
      numFinite += run->nonFinite.empty();
      int least = references.store ? 1 : leastScreeningTrials;
      if (!isThorough && isCostly() && trials.result.trials >= least)
        break;
    }
  }

  InputDraw plainDraw(InputStyle style) {
    return InputDraw::plain(reference.signature(), dice.bits(), style, tameness);
  }

  /// The share of so many trials that `--trials` asks for: none for 1, and all for the default.
  int scaled(int64_t count) const {
    int64_t usual = CompareOptions().trials - 1;
    return static_cast<int>(((count * (options.trials - 1)) + usual - 1) / usual);
  }

  template <typename MakeList, typename Run> void runSome(MakeList makeList, int most, Run run) {
    std::vector<InputDraw> draws = makeList();
    for (int left = std::min(scaled(std::ssize(draws)), most);
         left > 0 && !trials.isDecided() && trialsLeft() > 0; --left) {
      while (draws.empty())
        draws = makeList();
      std::swap(draws[dice.below(std::ssize(draws))], draws.back());
      run(draws.back());
      draws.pop_back();
    }
  }

  bool runBold(const InputDraw &draw) {
    std::shared_ptr<const ReferenceRun> run = trials.runWide(draw, /*isBold=*/true);
    return run && !run->run.failure && !trials.isDecided();
  }

  void runVariations(const InputSpace &space, PlainDraws plain, int mostWide = INT_MAX,
                     int mostDeclared = INT_MAX) {
    runSome([&] { return wideVariations(space, plain, dice); }, mostWide,
            [&](const InputDraw &draw) { runBold(draw); });
    runSome([&] { return declaredVariations(space, plain, dice); }, mostDeclared,
            [&](const InputDraw &draw) { trials.runAtDeclaredDtypes(draw); });
  }

  void runBoldTrials() {
    constexpr int enoughComparisons = 4;
    int comparisons = allowance ? 1 : std::min(options.trials, enoughComparisons);
    if (options.trials == 1 && trials.outputsComparedFewerTimesThan(1).empty() &&
        llvm::all_of(trials.coverage.goals, [](const Goal &goal) {
          return goal.kind > DecisionKind::Loop || goal.isReached();
        }))
      return;
    InputSpace space(reference, subject, references.hints, references.given);
    // A loop may have to get past any count that a program names.
    constexpr int64_t longestLoop = 10000;
    for (int64_t count : space.integerLandmarks)
      if (count <= longestLoop)
        trials.spareLoopSteps = std::max(trials.spareLoopSteps, 2 * std::max<int64_t>(count, 0));
    auto runTrial = [&](const InputDraw &draw) { return runBold(draw); };
    Steering steering(space, trials.coverage, dice, runTrial);
    auto plain = [&](InputStyle style) { return plainDraw(style); };
    if (!allowance && isLarge(reference) && options.trials > 1)
      runMedleys(space, plain);
    if (!allowance)
      runVariations(space, plain);
    // However few trials were asked for, the verdict rests on branches and on finite outputs.
    steering.pursueGoals(DecisionKind::Loop, 64);
    for (const std::string &output : trials.outputsComparedFewerTimesThan(comparisons)) {
      mlir::Value value = trials.valueOf(output);
      steering.searchBlindly(
          value ? onlyAmong(trials.coverage.flowOf(false).sliceOf(value).arguments, space.all)
                : space.all,
          [&] { return trials.timesCompared(output) >= comparisons; });
    }
    if (allowance)
      return spendAllowance(space, plain);
    steering.pursueGoals(DecisionKind::Order, scaled(48));
    forRareBranches(steering, [&](PlainDraws inBranch) {
      for (int style = 0; style < scaled(numInputStyles); ++style)
        runBold(inBranch(static_cast<InputStyle>(style % numInputStyles)));
      runVariations(space, inBranch);
    });
    steering.revisitRareGoals(scaled(14));
    steering.tryNonFinite(scaled(9));
    runAtThresholds(space, scaled(8));
  }

  /// Where the programs name different numbers, a fault is likely enough to be worth any cost.
  void runAtThresholds(const InputSpace &space, int most) {
    std::vector<Threshold> thresholds = findThresholds(space, trials.coverage);
    int disputed =
        static_cast<int>(llvm::count_if(thresholds, std::mem_fn(&Threshold::isDisputed)));
    for (const Threshold &threshold :
         llvm::ArrayRef(thresholds).take_front(std::max(most, std::min(disputed, scaled(2))))) {
      InputDraw draw = plainDraw(InputStyle::FullPrecision);
      draw.arguments[threshold.argument].markWith(threshold.value, Marking::All);
      runBold(draw);
    }
  }

  /// Calls `run` with what makes draws that lead into each.
  void forRareBranches(Steering &steering, llvm::function_ref<void(PlainDraws)> run) {
    for (const auto &[reaching, deciding] : steering.rareBranches(scaled(3)))
      run([&](InputStyle style) {
        InputDraw draw = plainDraw(style);
        for (size_t argument : deciding)
          draw.arguments[argument] = reaching.arguments[argument];
        return draw;
      });
  }

  void runMedleys(const InputSpace &space, PlainDraws plain) {
    Medleys draws = medleys(space, plain, dice);
    // The verdict rests on one, so they get tamer until the reference gives something to compare.
    for (const InputDraw &draw : draws.everTamer)
      if (auto run = trials.runWide(draw, /*isBold=*/true);
          !run || (!run->run.failure && 2 * std::ssize(run->nonFinite) <= run->numFinite))
        break;
    if (draws.outOfRange && trialsLeft() > 0)
      runBold(*draws.outOfRange);
  }

  /// Each kind of trial gets a share of what is left, and the most telling kinds come first.
  void spendAllowance(const InputSpace &space, PlainDraws plain) {
    auto share = [&](int parts) { return static_cast<int>(llvm::divideCeil(trialsLeft(), parts)); };
    auto runIfAffordable = [&](const InputDraw &draw) { return trialsLeft() > 0 && runBold(draw); };
    // The first trial has looked closely. What only special inputs show is seldom slight.
    llvm::SaveAndRestore rough(trials.isRough, true);
    runMedleys(space, plain);
    Steering steering(space, trials.coverage, dice, runIfAffordable);
    forRareBranches(steering, [&](PlainDraws inBranch) {
      if (trialsLeft() > 0)
        runMedleys(space, inBranch);
    });
    runAtThresholds(space, share(3));
    steering.tryNonFinite(share(8));
    runVariations(space, plain, /*mostWide=*/0, /*mostDeclared=*/share(6));
    steering.pursueGoals(DecisionKind::Order, trialsLeft() - (trialsLeft() / 6));
    for (int style = 0; style < numInputStyles && trialsLeft() > numInputStyles; ++style)
      runBold(plainDraw(static_cast<InputStyle>(style)));
    // The rest is for forcing selects.
    runVariations(space, plain, /*mostWide=*/trialsLeft() - (trialsLeft() / 3), /*mostDeclared=*/0);
  }

  /// In a draw for each way of each branch, as a random op may stand in any.
  void checkSeeds() {
    constexpr size_t mostDraws = 4;
    llvm::SetVector<size_t> draws;
    draws.insert(0);
    for (const Goal &goal : trials.coverage.goals)
      if (goal.kind <= DecisionKind::Loop && goal.isReached())
        draws.insert(goal.bestDraw);
    for (size_t draw : draws.getArrayRef().take_front(mostDraws)) {
      Trial trial = references.run(trials.coverage.draws[draw], {Precision::Wide, true})->trial;
      if (auto finding = findIgnoredSeed(reference, subject, trial, folded)) {
        finding->inputs = describeInputs(reference, trial.inputs);
        trials.result.verdict = Verdict::Mismatch;
        trials.result.finding = std::move(*finding);
        trials.result.trial = std::move(trial);
        return;
      }
    }
  }

  /// Forces what no input reached, and says what is still unchecked and how to reach it.
  std::string closeGaps() {
    const Goal *unchecked = checkByForce(
        trials.coverage,
        [&](const InputDraw &draw, const Forcing &forcing, bool isDecisive) {
          return trials.runForced(draw, forcing, isDecisive);
        },
        [&](int count) { return count <= trialsLeft(); });
    if (auto outputs = trials.outputsComparedFewerTimesThan(1); !outputs.empty())
      return trials.whyUncompared(outputs.front()) +
             ", so it was not compared; give better inputs with --inputs";
    if (!unchecked)
      return "";
    return "no input reached " + Coverage::describe(*unchecked) +
           ", and forcing its predicate settled nothing; give inputs that reach it with --inputs";
  }

  ReferenceRuns &references;
  const Program &reference;
  const Program &subject;
  const CompareOptions &options;
  const std::vector<std::string> &folded;
  Trials trials;
  Dice dice;
  size_t numDraws = 0;
  /// The plain trials whose outputs were all finite.
  int numFinite = 0;
  /// Set if the trials are rationed. Those that a verdict rests on run all the same.
  std::optional<Allowance> allowance;
  /// The least at which the reference gave finite outputs.
  int tameness = 0;
};

} // namespace

Comparison searchForDifference(ReferenceRuns &references, const Program &subject,
                               const CompareOptions &options,
                               const std::vector<std::string> &folded, SearchDepth depth) {
  return Search(references, subject, options, folded).run(depth);
}

} // namespace shardcheck
