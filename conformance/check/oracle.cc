#include "conformance/check/oracle.h"

#include "conformance/check/memory_need.h"
#include "conformance/check/random_seeds.h"
#include "conformance/check/run_findings.h"
#include "conformance/check/trials.h"
#include "conformance/inputs/steering.h"
#include "conformance/inputs/variations.h"
#include "frontends/front_end.h"
#include "reference/tensor/tensor_text.h"
#include "shardcheck/conformance/report/formats.h"

namespace shardcheck {
namespace {

/// So many plain draws may be in vain.
constexpr size_t spareDraws = 14;
/// A screening of a large program ends early. What it misses, the last stage's trials find.
constexpr int64_t screeningWork = int64_t{1} << 24;
constexpr int leastScreeningTrials = 2;
/// What is proved is tried for no longer than this, beyond the trials that its verdict rests on.
constexpr int64_t workAfterProof = int64_t{1} << 24;
constexpr llvm::StringLiteral advice = "; give real ones with --inputs";

/// The values of the arguments that are not made up. Those that were folded into a program are
/// constants there, and may still be arguments in another.
NamedTensors fixedInputs(llvm::ArrayRef<const Program *> programs, const NamedTensors &arrays,
                         std::vector<std::string> &folded, std::string &error) {
  llvm::Expected<NamedTensors> inputs = fitInputs(programs.front()->signature(), arrays);
  if (!inputs) {
    error = llvm::toString(inputs.takeError());
    return {};
  }
  for (const Port &port : programs.front()->signature().arguments)
    if (auto given = inputs->find(port.name); given != inputs->end()) {
      try {
        port.placement.bufferShape(given->second.shape());
      } catch (const Fault &fault) {
        error = port.name + " of the inputs: " + fault.what();
      }
    }
  for (const Program *program : programs)
    for (const auto &[name, value] :
         program ? frontEndOf(*program).foldedArguments(program->signature()) : NamedTensors()) {
      folded.push_back(name);
      if (!inputs->try_emplace(name, value).first->second.identicalTo(value) &&
          arrays.contains(name))
        error = llvm::formatv("the inputs give {0} = {1}, but {3} folded {2} into the "
                              "program in its place; give that value, or leave {0} out",
                              name, tensorText(inputs->at(name)), tensorText(value),
                              frontEndOf(*program).name());
    }
  return std::move(*inputs);
}

/// Whether other made-up inputs are worth a try after the reference has failed.
bool mayTakeOtherInputs(const ReferenceRun &failed, int &timesPastLimit) {
  using enum RunFailure::Kind;
  RunFailure::Kind kind = failed.run.failure->kind;
  // Other inputs may end a loop, but each try takes long.
  return kind == Limit ? failed.run.loopSteps > 0 && ++timesPastLimit < 3
                       : kind != Unsupported && kind != Input;
}

} // namespace

/// The trials of one subject, in their order.
class Oracle::Search {
public:
  Search(Oracle &oracle, const Program &subject)
      : oracle(oracle), references(oracle.references), subject(subject),
        trials(references, subject, oracle.options.seed, oracle.folded),
        dice(mixBits(oracle.options.seed, 2)) {}

  Comparison run(bool isThorough, const std::shared_ptr<const InputDraw> &suspect) {
    trials.recordsDecisions = isThorough;
    runPlainTrials(isThorough);
    trials.coverage.endPlainTrials();
    if (!trials.isDecided() && trials.coverage.draws.empty())
      return oracle.withoutValidInputs(numDraws, trials.sharesSamples);
    if ((hasFloats(oracle.reference) || hasFloats(subject)) && (isThorough || !isCostly()) &&
        !(hasDoneEnough() && trials.isPlainlyAccurate(trials.coverage.draws.back())))
      trials.runAtDeclaredDtypes(plainDraw(InputStyle::FullPrecision));
    if (suspect) {
      runBold(*suspect);
      trials.runAtDeclaredDtypes(*suspect);
    }
    if (isThorough && references.makesInputsUp() && !trials.isDecided())
      runBoldTrials();
    if (isThorough && trials.sharesSamples && !trials.isDecided())
      checkSeeds();
    std::string gap = isThorough && !trials.isDecided() ? closeGaps() : "";
    for (const Program *program : {&subject, &oracle.reference})
      if (gap.empty())
        gap = program->signature().unchecked;
    Comparison &result = trials.result;
    if (trials.isDecided())
      return std::move(result);
    result.reason = "no difference in " + counted(result.trials, "trial");
    if (!isThorough)
      return std::move(result);
    result.coverage = trials.coverage.toJson();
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
  bool hasDoneEnough() const {
    return oracle.isProved && isLarge(oracle.reference) && trials.workSoFar > workAfterProof &&
           oracle.options.trials <= CompareOptions().trials;
  }

  void runPlainTrials(bool isThorough) {
    int wanted = oracle.options.trials;
    bool varies = references.makesInputsUp();
    size_t mostDraws = varies ? spareDraws + wanted : wanted;
    int good = 0;
    int timesPastLimit = 0;
    if (isLarge(oracle.reference)) {
      numDraws = references.firstUsefulDraw(trials.sharesSamples);
      trials.store = references.store ? &*references.store : nullptr;
    }
    for (; numDraws < mostDraws && good < wanted && !trials.isDecided(); ++numDraws) {
      InputDraw draw = references.plainDraw(varies ? numDraws : 0, trials.sharesSamples);
      std::shared_ptr<const ReferenceRun> run = trials.runWide(draw, /*isBold=*/false);
      trials.store = nullptr;
      // The other trials have other inputs, and need the memory.
      if (isThorough && references.store)
        references.store->clear();
      if (run->run.failure && (!varies || !mayTakeOtherInputs(*run, timesPastLimit)))
        break;
      if (run->run.failure)
        continue;
      if (good == 0 && !draw.arguments.empty())
        tameness = draw.arguments.front().tameness;
      good += run->nonFinite.empty();
      int least = references.store ? 1 : leastScreeningTrials;
      if ((!isThorough && isCostly() && trials.result.trials >= least) ||
          (good > 0 && hasDoneEnough()))
        break;
    }
  }

  InputDraw plainDraw(InputStyle style) {
    return InputDraw::plain(oracle.reference.signature(), dice.bits(), style, tameness);
  }

  /// The share of so many trials that `--trials` asks for: none for 1, and all for the default.
  int scaled(int64_t count) const {
    if (hasDoneEnough())
      return 0;
    int64_t usual = CompareOptions().trials - 1;
    return static_cast<int>(((count * (oracle.options.trials - 1)) + usual - 1) / usual);
  }

  template <typename MakeList, typename Run> void runSome(MakeList makeList, Run run) {
    std::vector<InputDraw> draws = makeList();
    for (int left = scaled(std::ssize(draws)); left > 0 && !trials.isDecided() && !hasDoneEnough();
         --left) {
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

  void runVariations(const InputSpace &space, PlainDraws plain) {
    runSome([&] { return wideVariations(space, plain, dice); },
            [&](const InputDraw &draw) { runBold(draw); });
    runSome([&] { return declaredVariations(space, plain, dice); },
            [&](const InputDraw &draw) { trials.runAtDeclaredDtypes(draw); });
  }

  void runBoldTrials() {
    constexpr int enoughComparisons = 4;
    int comparisons = hasDoneEnough() ? 1 : std::min(oracle.options.trials, enoughComparisons);
    if (comparisons == 1 && trials.outputsComparedFewerTimesThan(1).empty() &&
        llvm::all_of(trials.coverage.goals, [](const Goal &goal) {
          return goal.kind > DecisionKind::Loop || goal.isReached();
        }))
      return;
    InputSpace space(oracle.reference, subject, references.hints, references.given);
    // A loop may have to get past any count that a program names.
    constexpr int64_t longestLoop = 10000;
    for (int64_t count : space.integerLandmarks)
      if (count <= longestLoop)
        trials.spareLoopSteps = std::max(trials.spareLoopSteps, 2 * std::max<int64_t>(count, 0));
    auto runTrial = [&](const InputDraw &draw) { return runBold(draw); };
    Steering steering(space, trials.coverage, dice, runTrial);
    runVariations(space, [&](InputStyle style) { return plainDraw(style); });
    // However few trials were asked for, the verdict rests on branches and on finite outputs.
    steering.pursueGoals(DecisionKind::Loop, 64);
    for (const std::string &output : trials.outputsComparedFewerTimesThan(comparisons)) {
      mlir::Value value = trials.valueOf(output);
      steering.searchBlindly(
          value ? onlyAmong(trials.coverage.flowOf(false).sliceOf(value).arguments, space.all)
                : space.all,
          [&] { return trials.timesCompared(output) >= comparisons; });
    }
    steering.pursueGoals(DecisionKind::Order, scaled(48));
    for (const auto &[reaching, deciding] : steering.rareBranches(scaled(3))) {
      auto inBranch = [&](InputStyle style) {
        InputDraw draw = plainDraw(style);
        for (size_t argument : deciding)
          draw.arguments[argument] = reaching.arguments[argument];
        return draw;
      };
      for (int style = 0; style < scaled(numInputStyles); ++style)
        runBold(inBranch(static_cast<InputStyle>(style % numInputStyles)));
      runVariations(space, inBranch);
    }
    steering.revisitRareGoals(scaled(14));
    steering.tryNonFinite(scaled(9));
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
      if (auto finding = findIgnoredSeed(oracle.reference, subject, trial, oracle.folded)) {
        finding->inputs = describeInputs(oracle.reference, trial.inputs);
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
        /*withSelects=*/!hasDoneEnough());
    if (auto outputs = trials.outputsComparedFewerTimesThan(1); !outputs.empty())
      return trials.whyUncompared(outputs.front()) +
             ", so it was not compared; give better inputs with --inputs";
    if (!unchecked)
      return "";
    return "no input reached " + Coverage::describe(*unchecked) +
           ", and forcing its predicate settled nothing; give inputs that reach it with --inputs";
  }

  Oracle &oracle;
  ReferenceRuns &references;
  const Program &subject;
  Trials trials;
  Dice dice;
  size_t numDraws = 0;
  /// The least at which the reference gave finite outputs.
  int tameness = 0;
};

Oracle::Oracle(const Program &reference, CompareOptions given, const Program *laterStage)
    : reference(reference), options(std::move(given)),
      references(reference,
                 fixedInputs({&reference, laterStage},
                             options.inputs ? *options.inputs : NamedTensors(), folded, inputError),
                 options) {}

void Oracle::expectStages() {
  if (isLarge(reference))
    references.store.emplace(storedBytes(reference));
}

void Oracle::forgetGlobalValues() {
  if (references.store)
    references.store->clear();
}

std::optional<Comparison> Oracle::obstacleFor(const Program &subject) const {
  if (!inputError.empty())
    return Comparison{Verdict::Refused, inputError};
  std::optional<RunFailure> obstacle = findMemoryShortage(reference, subject);
  for (const Program *program : {&subject, &reference})
    if (program->whyNotRunnable() && !program->lacksOnlyMemory())
      obstacle = program->whyNotRunnable();
  if (!obstacle)
    return std::nullopt;
  Comparison refusal = Comparison::stoppedBy(*obstacle);
  refusal.isTooLarge = areTooLargeToRun(reference, subject);
  return refusal;
}

Comparison Oracle::withoutValidInputs(size_t draws, bool sharesSamples) {
  using enum RunFailure::Kind;
  bool varies = references.makesInputsUp();
  std::string tried = varies ? "no valid inputs in " + counted(draws, "draw") + advice.str()
                             : "these inputs prove nothing";
  auto first =
      references.run(references.plainDraw(0, sharesSamples), {.sharesSamples = sharesSamples});
  if (!first->run.failure)
    return {Verdict::Inconclusive, tried + "\nevery result is NaN or infinite"};
  const RunFailure &failure = *first->run.failure;
  if (failure.kind == Input && varies)
    return {Verdict::Inconclusive, failure.str() + ", and none can be made up" + advice.str()};
  if (failure.kind == Unsupported || failure.kind == Limit || isFaultOfProgram(failure) || !varies)
    return Comparison::stoppedBy(failure);
  return {Verdict::Inconclusive, tried + "\n" + failure.str()};
}

std::shared_ptr<const ReferenceRun> Oracle::firstValidRun(size_t &draws, bool mustBeFinite) {
  bool varies = references.makesInputsUp();
  int timesPastLimit = 0;
  if (isLarge(reference))
    draws = references.firstUsefulDraw(false);
  while (draws < (varies ? spareDraws + 3 : 1)) {
    auto run = references.run(references.plainDraw(draws++, false), {});
    if (!run->run.failure && !(mustBeFinite && run->isAllNonFinite()))
      return run;
    if (run->run.failure && !mayTakeOtherInputs(*run, timesPastLimit))
      break;
  }
  return nullptr;
}

Comparison Oracle::compare(const Program &subject,
                           const std::shared_ptr<const InputDraw> &suspect) {
  std::optional<Comparison> obstacle = obstacleFor(subject);
  return obstacle
             ? *obstacle
             : Search(*this, subject).run(/*isThorough=*/true, suspect ? suspect : options.suspect);
}

Comparison Oracle::screen(const Program &subject) {
  std::optional<Comparison> obstacle = obstacleFor(subject);
  return obstacle ? *obstacle : Search(*this, subject).run(/*isThorough=*/false, options.suspect);
}

Comparison Oracle::checkReference() {
  if (std::optional<Comparison> obstacle = obstacleFor(reference))
    return *obstacle;
  size_t draws = 0;
  return firstValidRun(draws, /*mustBeFinite=*/false) ? Comparison()
                                                      : withoutValidInputs(draws, false);
}

llvm::Expected<NamedTensors> Oracle::validInputs() {
  if (std::optional<Comparison> obstacle = obstacleFor(reference))
    return llvm::createStringError(obstacle->reason);
  size_t draws = 0;
  std::shared_ptr<const ReferenceRun> latest = firstValidRun(draws, /*mustBeFinite=*/true);
  if (!latest)
    return llvm::createStringError(withoutValidInputs(draws, false).reason);
  for (; draws <= options.seed % numInputStyles && references.makesInputsUp(); ++draws)
    if (auto run = references.run(references.plainDraw(draws, false), {});
        !run->run.failure && !run->isAllNonFinite())
      latest = run;
  return latest->trial.inputs;
}

NamedTensors Oracle::anyInputs() {
  if (std::optional<NamedTensors> valid = llvm::expectedToOptional(validInputs()))
    return *valid;
  return reference.whyNotRunnable()
             ? NamedTensors()
             : references.run(references.plainDraw(0, false), {})->trial.inputs;
}

std::optional<double> Oracle::bytesMovedBy(const Program &subject) {
  size_t draws = 0;
  auto valid = obstacleFor(subject) ? nullptr : firstValidRun(draws, /*mustBeFinite=*/false);
  if (!valid)
    return std::nullopt;
  TrialRun run = runTrial(subject, valid->trial, 0);
  return run.failure ? std::nullopt : std::optional(run.bytesMoved);
}

} // namespace shardcheck
