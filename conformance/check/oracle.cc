#include "conformance/check/oracle.h"

#include "conformance/check/differences.h"
#include "conformance/check/run_findings.h"
#include "conformance/report/formats.h"
#include "reference/random_bits.h"

#include <cmath>

namespace shardcheck {

using Judgement = Spread::Judgement;

/// One set of inputs, and what the reference makes of it.
struct Oracle::Draw {
  int caution = 0;
  /// How many draws in a row, up to this one, proved little or nothing at this caution.
  int poorInARow = 0;
  /// False once the tensors below have been let go to save memory.
  bool isHeld = false;

  Trial trial;
  std::optional<RunFailure> failure;
  NamedTensors expected;
  /// Whether any, and all, of the outputs that the program computed are nothing but NaN.
  bool someAreNan = false;
  bool allAreNan = false;
  int64_t loopSteps = 0;
  int64_t work = 0;
  /// From nudging each rounded result; and from that and nudging what may have been folded.
  Spread rounding;
  Spread folding;
};

namespace {

/// Past this many elements computed, a run is too large to keep, or to repeat often.
constexpr int64_t largeWork = int64_t{1} << 22;

bool isAllNan(const Tensor &tensor) {
  if (tensor.kind() == Kind::Complex)
    return llvm::all_of(tensor.complexes(),
                        [](Complex z) { return std::isnan(z.real() + z.imag()); });
  return tensor.kind() == Kind::Real &&
         llvm::all_of(tensor.reals(), [](double x) { return std::isnan(x); });
}

} // namespace

void addNudgedRun(Spread &spread, const Program &program, const Trial &trial, uint64_t schedule,
                  const NamedTensors &plain, Nudger::Options options) {
  Nudger nudger(options);
  TrialRun run = runTrial(program, trial, schedule, &nudger);
  std::optional<NamedTensors> nudged = llvm::expectedToOptional(joinOutputs(run.outputs));
  spread.add(plain, nudged && !run.failure ? &*nudged : nullptr, nudger.largestAmplitude());
}

Oracle::Oracle(const Program &reference, CompareOptions given)
    : reference(reference), options(std::move(given)) {
  llvm::Expected<NamedTensors> fitted = fitInputs(reference.signature(), options.inputs);
  if (!fitted) {
    inputError = llvm::toString(fitted.takeError());
    return;
  }
  // A folded argument is a constant in this program, and may still be an argument in another.
  options.inputs = foldedArguments(reference);
  options.inputs.merge(*fitted);
  if (makesInputsUp())
    hints = findInputHints(reference);
}

Oracle::~Oracle() = default;

bool Oracle::makesInputsUp() const {
  return options.inputs.size() < reference.signature().arguments.size();
}

void Oracle::makeTrial(Draw &draw, Series series, size_t number) {
  auto [precision, sharesSamples] = series;
  InputDraw how{mixBits(mixBits(options.seed, number), static_cast<uint64_t>(precision)),
                static_cast<InputStyle>(number % numInputStyles), draw.caution};
  if (precision == Precision::Declared && number % 2 == 0)
    how.style = InputStyle::FullPrecision;
  draw.trial = {options.inputs, precision, 0, std::nullopt, options.allowedFolders};
  if (sharesSamples)
    draw.trial.sampleSeed = how.seed;
  for (auto [port, hint] : llvm::zip(reference.signature().arguments, hints))
    if (!options.inputs.contains(port.name))
      if (Tensor value = makeInput(port, hint, how))
        draw.trial.inputs[port.name] = std::move(value);
}

void Oracle::runReference(Draw &draw) {
  TrialRun run = runTrial(reference, draw.trial, 0);
  draw.failure = run.failure;
  draw.loopSteps = run.loopSteps;
  draw.work = run.work;
  llvm::Expected<NamedTensors> joined = joinOutputs(run.outputs);
  std::string fault = joined ? run.checkpointFault : llvm::toString(joined.takeError());
  if (fault.empty() && reference.signature().isPerDevice())
    if (Differences replicas(*joined, run.outputs); !replicas.empty())
      fault = "the replicas of the first program differ: " + replicas.describe().message;
  if (!fault.empty()) {
    draw.failure = {RunFailure::Kind::Shape, fault};
    return;
  }
  draw.expected = std::move(*joined);
  int computed = 0;
  int nans = 0;
  for (const auto &[name, value] : draw.expected) {
    auto input = draw.trial.inputs.find(name);
    if (!value || value.size() == 0 ||
        (input != draw.trial.inputs.end() && input->second.sharesElementsWith(value)))
      continue;
    ++computed;
    nans += isAllNan(value);
  }
  draw.someAreNan = nans > 0;
  draw.allAreNan = nans > 0 && nans == computed;
}

Oracle::Draw &Oracle::drawOf(Series series, size_t number) {
  for (auto &[key, others] : draws)
    for (Draw &other : others)
      if (other.work > largeWork &&
          (key != series || number >= others.size() || &other != &others[number]))
        other = {other.caution, other.poorInARow};
  std::vector<Draw> &known = draws[series];
  assert(number <= known.size());
  bool isNew = number == known.size();
  if (isNew) {
    Draw next;
    if (number > 0) {
      bool escalates = known.back().poorInARow >= 3;
      next.caution = (known.back().caution + escalates) % (InputDraw::maxCaution + 1);
      next.poorInARow = escalates ? 0 : known.back().poorInARow;
    }
    known.push_back(std::move(next));
  }
  Draw &draw = known[number];
  if (std::exchange(draw.isHeld, true))
    return draw;
  try {
    makeTrial(draw, series, number);
    runReference(draw);
  } catch (const Refused &limit) {
    draw.failure = {RunFailure::Kind::Limit, limit.what()};
  }
  if (isNew)
    draw.poorInARow = draw.failure || draw.someAreNan ? draw.poorInARow + 1 : 0;
  return draw;
}

Oracle::Outcome Oracle::explainByRounding(Draw &draw, const Program &subject, const TrialRun &run,
                                          Comparison &result) {
  Differences differences(draw.expected, run.outputs);
  if (differences.empty())
    return Outcome::Agrees;
  const Trial &trial = draw.trial;
  // More runs only ever widen the tolerance, so they are made only while a difference is left.
  int mostRuns = draw.work > largeWork ? 8 : mostNudgedRuns;
  auto judgeWith = [&](Spread &spread, int runs, bool foldable, const Spread *further) {
    while (true) {
      if (spread.runs > 0) {
        std::optional<Spread> both;
        if (further)
          both.emplace(spread).merge(*further);
        Judgement judgement = differences.judge(both ? *both : spread, spread.runs >= mostRuns);
        if (judgement != Judgement::Unexplained || spread.runs >= runs)
          return judgement;
      }
      addNudgedRun(spread, reference, trial, 0, draw.expected,
                   {.precision = trial.precision,
                    .seed = mixBits(options.seed, spread.runs),
                    .foldable = foldable,
                    .triesEdges = spread.runs >= runsWithoutEdges});
    }
  };

  Judgement judgement = judgeWith(draw.rounding, runsWithoutEdges, false, nullptr);
  if (judgement == Judgement::Unexplained) {
    if (!constants)
      constants = floatConstantsOf(reference.module());
    std::optional<NamedTensors> plain = llvm::expectedToOptional(joinOutputs(run.outputs));
    bool roundsAlike = floatConstantsOf(subject.module()) == *constants &&
                       countBitcasts(subject.module()) == countBitcasts(reference.module());
    if (!plain || roundsAlike) {
      judgement = judgeWith(draw.rounding, mostRuns, false, nullptr);
    } else {
      // A pass has folded constants or changed bitcasts, which round at their declared dtype.
      Spread folded;
      while (folded.runs < 4)
        addNudgedRun(folded, subject, trial, trial.schedule, *plain,
                     {trial.precision, mixBits(options.seed, folded.runs), false, &*constants});
      judgement = judgeWith(draw.folding, mostRuns, true, &folded);
    }
  }
  if (judgement != Judgement::Unexplained)
    return judgement == Judgement::Rounding ? Outcome::Agrees : Outcome::OnDiscontinuity;
  result.verdict = Verdict::Mismatch;
  result.finding = differences.describe();
  return Outcome::Decided;
}

Oracle::Outcome Oracle::compareOn(Draw &draw, uint64_t schedule, const Program &subject,
                                  Comparison &result) {
  draw.trial.schedule = schedule;
  TrialRun run = runTrial(subject, draw.trial, schedule);
  result.bytesMoved = result.trials == 0 ? run.bytesMoved : result.bytesMoved;
  Outcome outcome = Outcome::Decided;
  if (run.failure) {
    judgeFailure(*run.failure, run, draw.loopSteps, result);
  } else if (run.sampleBreach) {
    result.verdict = Verdict::Mismatch;
    result.finding =
        findingAt(run.sampleBreach->site,
                  run.sampleBreach->replicasDiffer ? MismatchKind::Replica : MismatchKind::Value,
                  run.sampleBreach->message);
  } else if (!run.checkpointFault.empty()) {
    result.verdict = Verdict::Mismatch;
    result.finding = {.kind = MismatchKind::State, .message = run.checkpointFault};
  } else {
    outcome = explainByRounding(draw, subject, run, result);
  }
  if (result.verdict == Verdict::Mismatch) {
    result.trial = draw.trial;
    result.finding.inputs = describeInputs(reference, draw.trial.inputs);
    if (draw.trial.precision == Precision::Declared)
      result.finding.message += "\nthis shows at the declared dtypes, but not in f64";
  }
  return outcome;
}

Comparison Oracle::withoutValidInputs(const Draw &first, size_t numDraws) const {
  using enum RunFailure::Kind;
  std::string advice = makesInputsUp() ? "; give real ones with --inputs" : "";
  std::string tried = makesInputsUp() ? "no valid inputs in " + counted(numDraws, "draw") + advice
                                      : "these inputs prove nothing";
  if (!first.failure)
    return {Verdict::Inconclusive,
            tried + (first.allAreNan ? "\nevery result is NaN"
                                     : "\nthe results jump with the slightest change of rounding")};
  const RunFailure &failure = *first.failure;
  if (failure.kind == Input && makesInputsUp())
    return {Verdict::Inconclusive, failure.str() + ", and none can be made up" + advice};
  if (failure.kind == Unsupported || failure.kind == Limit || isFaultOfProgram(failure) ||
      !makesInputsUp())
    return Comparison::stoppedBy(failure);
  return {Verdict::Inconclusive, tried + "\n" + failure.str()};
}

Comparison Oracle::compareInSeries(const Program &subject, Series series, int wanted) {
  Comparison result;
  bool varies = makesInputsUp();
  size_t mostDraws = varies ? 14 + 3 * wanted : wanted;
  int weakTrials = 0;
  int pastLimits = 0;
  size_t number = 0;
  for (; number < mostDraws && result.trials < wanted; ++number) {
    Draw &draw = drawOf(series, varies ? number : 0);
    if (draw.failure) {
      using enum RunFailure::Kind;
      RunFailure::Kind kind = draw.failure->kind;
      // Other inputs may end a loop, but each try takes long.
      if (!varies || kind == Unsupported || kind == Input ||
          (kind == Limit && (draw.loopSteps == 0 || ++pastLimits == 3)))
        break;
      continue;
    }
    // The first schedule is the order of the text; the others take their three kinds in turn.
    size_t turn = number + (series.first == Precision::Declared);
    uint64_t schedule = turn == 0 ? 0 : turn + 3 * (mixBits(options.seed, 0) >> 8);
    Outcome outcome = compareOn(draw, schedule, subject, result);
    if (outcome == Outcome::Decided)
      return result;
    if (outcome == Outcome::Agrees && !draw.allAreNan)
      ++(draw.someAreNan && varies ? weakTrials : result.trials);
    else if (!varies)
      break;
  }
  result.trials = std::min(result.trials + weakTrials, wanted);
  return result.trials > 0 ? result : withoutValidInputs(drawOf(series, 0), number);
}

Comparison Oracle::compare(const Program &subject) {
  if (!inputError.empty())
    return {Verdict::Refused, inputError};
  for (const Program *program : {&reference, &subject})
    if (const std::optional<RunFailure> &obstacle = program->obstacle())
      return Comparison::stoppedBy(*obstacle);
  bool sharesSamples = reference.hasRandomOps() &&
                       reference.signature().isPerDevice() != subject.signature().isPerDevice();
  Comparison result = compareInSeries(subject, {Precision::Wide, sharesSamples}, options.trials);
  if (result.verdict != Verdict::Agree)
    return result;
  if (reference.hasNarrowFloats() || subject.hasNarrowFloats()) {
    // Narrow floats tie so often that this trial may find no inputs; then it does not count.
    Comparison declared = compareInSeries(subject, {Precision::Declared, sharesSamples}, 1);
    if (declared.verdict == Verdict::Mismatch)
      return declared;
    result.trials += declared.trials;
  }
  result.reason = "no difference in " + counted(result.trials, "trial");
  return result;
}

Comparison Oracle::checkReference() {
  if (!inputError.empty())
    return {Verdict::Refused, inputError};
  if (const std::optional<RunFailure> &obstacle = reference.obstacle())
    return Comparison::stoppedBy(*obstacle);
  return compareInSeries(reference, {Precision::Wide, false}, 1);
}

llvm::Expected<NamedTensors> Oracle::validInputs() {
  if (Comparison alone = checkReference(); alone.verdict != Verdict::Agree)
    return llvm::createStringError(alone.reason);
  constexpr size_t mostDraws = 32;
  std::optional<NamedTensors> latest;
  for (size_t number = 0;
       number < mostDraws && (!latest || number <= options.seed % numInputStyles); ++number)
    if (Draw &draw = drawOf({Precision::Wide, false}, number); !draw.failure && !draw.allAreNan)
      latest = draw.trial.inputs;
  if (!latest)
    return llvm::createStringError("no valid inputs; give real ones with --inputs");
  return *latest;
}

std::optional<double> Oracle::bytesMovedBy(const Program &subject) {
  if (!inputError.empty() || reference.obstacle() || subject.obstacle())
    return std::nullopt;
  for (size_t number = 0; number < (makesInputsUp() ? 14 : 1); ++number) {
    Draw &draw = drawOf({Precision::Wide, false}, number);
    if (draw.failure && draw.failure->kind != RunFailure::Kind::Runtime)
      break;
    if (draw.failure)
      continue;
    TrialRun run = runTrial(subject, draw.trial, 0);
    return run.failure ? std::nullopt : std::optional(run.bytesMoved);
  }
  return std::nullopt;
}

} // namespace shardcheck
