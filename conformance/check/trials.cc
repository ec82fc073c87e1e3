#include "conformance/check/trials.h"

#include "conformance/check/run_findings.h"
#include "conformance/rounding/declared_dtypes.h"
#include "conformance/rounding/over_the_reals.h"
#include "support/random_bits.h"

namespace shardcheck {
namespace {

Comparison mismatch(Finding finding) {
  return {.verdict = Verdict::Mismatch, .finding = std::move(finding)};
}

/// Whether rounding could have led to it.
bool dependsOnValues(const RunFailure &failure) {
  return failure.kind == RunFailure::Kind::Runtime || failure.kind == RunFailure::Kind::Limit;
}

bool areSameShards(const Output &a, const Output &b) {
  return a.name == b.name && a.value.placement == b.value.placement &&
         std::ranges::equal(a.value.shards, b.value.shards, &Tensor::identicalTo);
}

bool wasJudged(const ReferenceRun &reference, const TrialRun &run) {
  return reference.judged &&
         std::ranges::equal(run.outputs, reference.judged->outputs, areSameShards);
}

void nameVariable(const Signature &signature, Finding &finding) {
  auto port = std::ranges::find(signature.arguments, finding.output, &Port::name);
  if (port != signature.arguments.end() && !port->label.empty())
    finding.message += "\n" + port->name + " is the variable " + port->label;
}

} // namespace

Trials::Trials(ReferenceRuns &references, const Program &subject, uint64_t seed,
               std::vector<std::string> foldedArguments)
    : sharesSamples(references.program.hasRandomOps() &&
                    references.program.signature().isPerDevice != subject.signature().isPerDevice),
      coverage(references.program, subject, std::move(foldedArguments)), references(references),
      subject(subject), seed(seed), folded(references.program, subject) {}

RunMode Trials::boldly(Precision precision, Forcing forcing) const {
  return {precision, sharesSamples, /*isBold=*/true, std::move(forcing), spareLoopSteps};
}

/// The first is the order of the text; the others take their three kinds in turn.
uint64_t Trials::nextSchedule() {
  uint64_t turn = schedules++;
  return turn == 0 ? 0 : turn + (3 * (mixBits(seed, 0) >> 8));
}

void Trials::countWork(const ReferenceRun &reference, Outcome &outcome) {
  outcome.work = reference.run.work + outcome.run.work;
  // Making an input up, splitting it and comparing what comes of it costs as much as several ops.
  constexpr int64_t workOfInput = 16;
  workSoFar += outcome.work;
  for (const Tensor &input : llvm::make_second_range(outcome.trial.inputs))
    workSoFar += workOfInput * input.size();
  effortOfTrial = std::max(effortOfTrial, 2 * outcome.run.effort);
}

bool Trials::agreesUnrounded(const ReferenceRun &reference, Outcome &outcome) {
  bool isWorthTrying = store || (hasAgreedUnrounded && outcome.trial.precision == Precision::Wide);
  std::function<double(double)> unrounder =
      isWorthTrying && !reference.differsUnrounded ? folded.unrounder() : nullptr;
  if (!unrounder)
    return false;
  const TrialRun &run = outcome.run = runStoredTrial(subject, outcome.trial, outcome.trial.schedule,
                                                     store, recordsDecisions, unrounder);
  if (run.failure || run.sampleBreach || !run.checkpointFault.empty())
    return false;
  if (!wasJudged(reference, run)) {
    reference.differsUnrounded =
        !(isRough ? areRoughlyEqual : areEqualButForNoise)(reference.expected, run.outputs);
    if (reference.differsUnrounded)
      return false;
    reference.judged = {run.outputs};
  }
  outcome.ruling = reference.judged->ruling;
  hasAgreedUnrounded = true;
  // Only the next stage has a use for the outputs.
  if (!store)
    reference.judged.reset();
  countWork(reference, outcome);
  return true;
}

Trials::Outcome Trials::compare(const ReferenceRun &reference, uint64_t schedule) {
  Outcome outcome{reference.trial};
  if (reference.unequalReplicas) {
    outcome.verdict = mismatch(*reference.unequalReplicas);
    outcome.verdict->isFaultOfReference = true;
    return outcome;
  }
  outcome.trial.schedule = schedule;
  if (agreesUnrounded(reference, outcome)) {
    store = nullptr;
    return outcome;
  }
  const TrialRun &run = outcome.run =
      runStoredTrial(subject, outcome.trial, schedule, store, recordsDecisions);
  bool wasStored = std::exchange(store, nullptr) != nullptr;
  countWork(reference, outcome);
  if (run.failure) {
    judgeFailure(*run.failure, run, reference.run.loopSteps, subject.limits().loopSteps.value,
                 outcome.verdict.emplace());
    if (outcome.verdict->verdict != Verdict::Mismatch || !dependsOnValues(*run.failure))
      return outcome;
  } else if (const std::optional<SharedSamples::Breach> &breach = run.sampleBreach) {
    outcome.verdict = mismatch(findingAt(
        breach->site, breach->replicasDiffer ? MismatchKind::Replica : MismatchKind::Value,
        breach->message));
    return outcome;
  } else if (!run.checkpointFault.empty()) {
    outcome.verdict = mismatch({.kind = MismatchKind::State, .message = run.checkpointFault});
    return outcome;
  }
  if (!run.failure && wasJudged(reference, run)) {
    outcome.ruling = reference.judged->ruling;
    return outcome;
  }
  reference.judged.reset();
  if (isRough && outcome.trial.precision == Precision::Wide && !run.failure &&
      areRoughlyEqual(reference.expected, run.outputs))
    return outcome;
  TrialPair pair{references.program, subject, outcome.trial, reference.run,
                 reference.expected, run};
  outcome.ruling = outcome.trial.precision == Precision::Wide
                       ? ruleOverTheReals(pair, folded, &reference.acquitted)
                       : ruleAtDeclaredDtypes(pair);
  if (wasStored && !outcome.ruling.isFault && !run.failure)
    reference.judged = {run.outputs, outcome.ruling};
  if (!outcome.ruling.isFault)
    outcome.verdict.reset();
  else if (!run.failure)
    outcome.verdict = mismatch(std::move(outcome.ruling.finding));
  return outcome;
}

void Trials::decide(Outcome &outcome, std::optional<InputDraw> draw, const std::string &remark) {
  outcome.verdict->trials = result.trials;
  outcome.verdict->bytesMoved = result.bytesMoved;
  result = std::move(*outcome.verdict);
  if (result.verdict != Verdict::Mismatch)
    return;
  result.finding.inputs = describeInputs(references.program, outcome.trial.inputs);
  nameVariable(references.program.signature(), result.finding);
  result.finding.message += remark.empty() ? "" : "\n" + remark;
  result.trial = std::move(outcome.trial);
  result.draw = draw ? std::make_shared<InputDraw>(std::move(*draw)) : nullptr;
  result.work = outcome.work;
}

bool Trials::record(const ReferenceRun &reference, const Ruling &ruling) {
  for (const std::string &name : llvm::make_first_range(reference.expected)) {
    Compared &output = outputs[name];
    bool isFinite = !llvm::is_contained(reference.nonFinite, name);
    output.wasFinite |= isFinite;
    if (ruling.isUnstable || !isFinite)
      continue;
    auto now = ruling.undecided.find(name);
    if (now == ruling.undecided.end())
      output.open.clear();
    else if (output.times == 0)
      output.open = now->second;
    else
      std::erase_if(output.open, [&](int64_t position) { return !now->second.contains(position); });
    ++output.times;
  }
  return !ruling.isUnstable;
}

std::shared_ptr<const ReferenceRun> Trials::runWide(const InputDraw &draw, bool isBold) {
  if (isDecided())
    return nullptr;
  auto reference = references.run(draw, isBold ? boldly(Precision::Wide)
                                               : RunMode{Precision::Wide, sharesSamples});
  if (reference->run.failure)
    return reference;
  Outcome outcome = compare(*reference, nextSchedule());
  if (coverage.draws.empty())
    result.bytesMoved = outcome.run.bytesMoved;
  // A bold draw may well take the subject past a limit.
  if (outcome.verdict && isBold && outcome.verdict->verdict == Verdict::Refused)
    return nullptr;
  if (outcome.verdict) {
    decide(outcome, draw);
    return reference;
  }
  coverage.add(draw, reference->run.decisions, outcome.run.decisions, /*wasForced=*/false);
  result.trials += record(*reference, outcome.ruling);
  for (auto &[name, output] : outputs)
    if (!isBold && !llvm::is_contained(reference->nonFinite, name)) {
      ++output.plainTimes;
      output.timesSwamped += outcome.ruling.swamped.contains(name);
    }
  return reference;
}

bool Trials::isPlainlyAccurate(const InputDraw &draw) {
  // The least that `ruleAtDeclaredDtypes` allows for an output that is rounded at all. In 16 bits
  // that would be all of it.
  constexpr double fewRoundings = 128;
  auto truth = references.run(draw, {Precision::Wide, sharesSamples});
  auto isShort = [](const Tensor &value) {
    return value && isFloating(value.dtype()) && byteWidth(value.dtype()) <= 2;
  };
  if (isDecided() || truth->run.failure ||
      llvm::any_of(llvm::make_second_range(truth->expected), isShort))
    return false;
  truth->judged.reset();
  truth->acquitted = {};
  Trial trial = truth->trial;
  trial.precision = Precision::Declared;
  TrialRun run = runTrial(subject, trial, nextSchedule());
  effortOfTrial = std::max(effortOfTrial, 2 * run.effort);
  bool isNear = !run.failure && !run.sampleBreach && run.checkpointFault.empty() &&
                Differences(truth->expected, run.outputs, 0, fewRoundings).empty();
  result.trials += isNear;
  return isNear;
}

void Trials::runAtDeclaredDtypes(const InputDraw &draw) {
  auto runOn = [&](const InputDraw &inputs) -> std::optional<Outcome> {
    auto reference = references.run(inputs, boldly(Precision::Declared));
    return reference->run.failure ? std::nullopt
                                  : std::optional(compare(*reference, nextSchedule()));
  };
  auto isWrong = [](const std::optional<Outcome> &outcome) {
    return outcome && outcome->verdict && outcome->verdict->verdict == Verdict::Mismatch;
  };
  std::optional<Outcome> outcome = isDecided() ? std::nullopt : runOn(draw);
  result.trials += outcome && !outcome->verdict;
  if (!isWrong(outcome))
    return;
  // The same inputs in f64 tell a fault of the dtypes from one over the reals, and from a jump.
  auto inF64 = references.run(draw, boldly(Precision::Wide));
  if (inF64->run.failure)
    return;
  Outcome wide = compare(*inF64, outcome->trial.schedule);
  if (wide.verdict && wide.verdict->verdict == Verdict::Mismatch)
    return decide(wide, draw);
  const std::string &output = outcome->verdict->finding.output;
  bool isF64 = !references.program.hasNarrowFloats() && !subject.hasNarrowFloats();
  if (wide.verdict || wide.ruling.isUnstable || (wide.ruling.undecided.contains(output) && !isF64))
    return;
  // Any program is inaccurate on a few unlucky inputs. A worse one is so on others of the kind.
  constexpr int mostRepeats = 5;
  int repeatsWanted = references.makesInputsUp() ? 2 : 0;
  for (int repeat = 0; repeat < mostRepeats && repeatsWanted > 0; ++repeat)
    repeatsWanted -= isWrong(runOn(draw.reseeded(repeat)));
  if (repeatsWanted == 0)
    decide(*outcome, draw, "this shows at the declared dtypes, but not over the reals");
}

ForcedOutcome Trials::runForced(const InputDraw &draw, const Forcing &forcing, bool isDecisive) {
  if (isDecided())
    return ForcedOutcome::Differs;
  auto reference = references.run(draw, boldly(Precision::Wide, forcing));
  if (const std::optional<RunFailure> &failure = reference->run.failure)
    return isOnPurpose(*failure) ? ForcedOutcome::IsMeaningless : ForcedOutcome::SaysNothing;
  Outcome outcome = compare(*reference, nextSchedule());
  if (outcome.verdict && outcome.verdict->verdict == Verdict::Mismatch) {
    auto forced = llvm::find_if(coverage.goals, [&](const Goal &goal) {
      return forcing.contains(goal.op) && forcing.at(goal.op) == goal.way;
    });
    // Meshes wait for each other if the predicate of one was missed.
    if (isDecisive && outcome.verdict->finding.kind != MismatchKind::Deadlock)
      decide(outcome, std::nullopt,
             "no input reached " + Coverage::describe(*forced) + ", so its predicate was forced");
    return ForcedOutcome::Differs;
  }
  auto isElseFinite = [&](const std::string &output) { return outputs[output].wasFinite; };
  if (outcome.verdict || outcome.ruling.isUnstable ||
      llvm::any_of(reference->nonFinite, isElseFinite))
    return ForcedOutcome::SaysNothing;
  coverage.add(draw, reference->run.decisions, outcome.run.decisions, /*wasForced=*/true);
  result.trials += record(*reference, outcome.ruling);
  return ForcedOutcome::Agrees;
}

mlir::Value Trials::valueOf(const std::string &output) const {
  const Signature &signature = references.program.signature();
  mlir::func::FuncOp entry = signature.entry;
  auto port = std::ranges::find(signature.results, output, &Port::name);
  return port == signature.results.end() || port->isVariable
             ? mlir::Value()
             : entry.front().back().getOperand(port->position);
}

int Trials::timesCompared(const std::string &output) const {
  const Compared &compared = outputs.at(output);
  return compared.open.empty() && !compared.isMostlySwamped() ? compared.times : 0;
}

std::vector<std::string> Trials::outputsComparedFewerTimesThan(int times) {
  std::vector<std::string> names;
  for (const auto &[name, output] : outputs) {
    if (timesCompared(name) >= times)
      continue;
    // A constant infinity is all that it can be, and has been compared.
    mlir::Value value = valueOf(name);
    ValueFlow &flow = coverage.flowOf(false);
    if (output.wasFinite || (value ? flow.dependsOnInputs(value) : !flow.writesOnlyConstants()))
      names.push_back(name);
  }
  return names;
}

std::string Trials::whyUncompared(const std::string &output) const {
  if (outputs.at(output).isMostlySwamped())
    return output + " is quite different in most trials, but the slightest change of rounding "
                    "could do as much";
  return output +
         (outputs.at(output).wasFinite ? " jumps with the slightest change of rounding"
                                       : " is NaN or infinite") +
         " in every trial";
}

} // namespace shardcheck
