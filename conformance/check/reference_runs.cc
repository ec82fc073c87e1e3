#include "conformance/check/reference_runs.h"

#include "conformance/check/memory_need.h"
#include "conformance/check/replicas.h"
#include "conformance/check/run_findings.h"
#include "conformance/rounding/differences.h"
#include "conformance/rounding/distance.h"
#include "shardcheck/conformance/report/formats.h"
#include "support/random_bits.h"

namespace shardcheck {
namespace {

/// What a bold draw may need beyond a multiple of the plain ones.
constexpr int64_t spareBytes = int64_t{1} << 18;
constexpr llvm::StringLiteral advice = "; give real ones with --inputs";

bool hasFiniteElement(const Tensor &tensor) {
  Tensor zero = Tensor::zeros(tensor.dtype(), {});
  return !isFloating(tensor.dtype()) || llvm::any_of(llvm::seq(tensor.size()), [&](int64_t at) {
    return std::isfinite(distance(tensor, at, zero, 0));
  });
}

void readOutputs(const Program &program, ReferenceRun &result) {
  llvm::Expected<NamedTensors> joined = joinOutputs(result.run.outputs);
  std::string fault = joined ? result.run.checkpointFault : llvm::toString(joined.takeError());
  if (fault.empty() && program.signature().isPerDevice) {
    if (Differences replicas(*joined, result.run.outputs); !replicas.empty())
      fault = "the replicas of the first program differ: " + replicas.describe().message;
  } else if (fault.empty() && !program.signature().meshes.empty() &&
             result.trial.precision == Precision::Wide) {
    result.unequalReplicas = findUnequalReplicas(program, result.trial, result.run, *joined);
  }
  if (!fault.empty()) {
    result.run.failure = {RunFailure::Kind::Shape, fault};
    return;
  }
  result.expected = std::move(*joined);
  for (const auto &[name, value] : result.expected) {
    auto input = result.trial.inputs.find(name);
    if (!value || value.size() == 0 ||
        (input != result.trial.inputs.end() && input->second.sharesElementsWith(value)))
      continue;
    if (hasFiniteElement(value))
      ++result.numFinite;
    else
      result.nonFinite.push_back(name);
  }
}

int64_t elementsOf(const NamedTensors &tensors) {
  int64_t count = 0;
  for (const Tensor &tensor : llvm::make_second_range(tensors))
    count += 32 + (tensor ? tensor.size() : 0);
  return count;
}

} // namespace

bool ReferenceRun::invitesOtherInputs(int &timesPastLimit) const {
  using enum RunFailure::Kind;
  RunFailure::Kind kind = run.failure->kind;
  // Other inputs may end a loop, but each try takes long.
  return kind == Limit ? run.loopSteps > 0 && ++timesPastLimit < 3
                       : kind != Unsupported && kind != Input;
}

ReferenceRuns::ReferenceRuns(const Program &program, NamedTensors given,
                             const CompareOptions &options)
    : program(program), given(std::move(given)),
      hints(makesInputsUp() ? findInputHints(program)
                            : std::vector<InputHint>(program.signature().arguments.size())),
      allowedFolders(options.allowedFolders), ignoredOutputs(options.ignoredOutputs),
      seed(options.seed) {}

ReferenceRun ReferenceRuns::runAnew(const InputDraw &draw, const RunMode &mode) {
  ReferenceRun result{
      {given, mode.precision, 0, std::nullopt, allowedFolders, mode.forcing, ignoredOutputs}};
  if (mode.sharesSamples)
    result.trial.sampleSeed = draw.sampleSeed;
  try {
    TensorSizeCap cap(program.limits().tensorBytes);
    for (auto [port, hint, how] : llvm::zip(program.signature().arguments, hints, draw.arguments))
      if (!given.contains(port.name))
        if (Tensor value = makeInput(port, hint, how, draw.shapeSeed))
          result.trial.inputs[port.name] = std::move(value);
    Limits bounds = program.limits();
    if (mode.isBold) {
      int64_t plainBytes = 8 * (plainWork + elementsOf(result.trial.inputs));
      int64_t spareSteps = std::min(mode.spareLoopSteps, (int64_t{1} << 24) / (plainWork + 1));
      bounds.loopSteps.value =
          std::min(bounds.loopSteps.value, (4 * plainLoopSteps) + 8 + spareSteps);
      bounds.tensorBytes.value = std::min(bounds.tensorBytes.value, (16 * plainBytes) + spareBytes);
    }
    bool isStored = store && !mode.isBold && !firstUseful[mode.sharesSamples];
    result.run = isStored
                     ? runStoredTrial(program, result.trial, 0, &*store, /*recordsDecisions=*/true)
                     : runTrial(program, result.trial, 0, {}, &bounds);
    readOutputs(program, result);
  } catch (const Refused &limit) {
    result.run.failure = {RunFailure::Kind::Limit, limit.what()};
  }
  if (!mode.isBold && !result.run.failure) {
    plainWork = std::max(plainWork, result.run.work);
    plainLoopSteps = std::max(plainLoopSteps, result.run.loopSteps);
  }
  return result;
}

std::shared_ptr<const ReferenceRun> ReferenceRuns::run(const InputDraw &draw, const RunMode &mode) {
  if (!mode.forcing.empty())
    return std::make_shared<ReferenceRun>(runAnew(draw, mode));
  // A hash table keeps its two largest keys for itself.
  uint64_t key = mixBits(draw.key() + mode.spareLoopSteps,
                         (2 * static_cast<uint64_t>(mode.precision)) + mode.sharesSamples) /
                 2;
  if (latest.second && latest.first == key)
    return latest.second;
  if (auto known = remembered.lookup(key))
    return known;
  latest = {};
  auto result = std::make_shared<const ReferenceRun>(runAnew(draw, mode));
  latest = {key, result};
  int64_t size = elementsOf(result->trial.inputs) + (2 * elementsOf(result->expected)) +
                 (16 * std::ssize(result->run.decisions));
  if (8 * (rememberedElements + size) <=
      rememberedBytes(program.limits()) / (isLarge(program) ? 8 : 1)) {
    rememberedElements += size;
    remembered[key] = result;
  }
  return result;
}

size_t ReferenceRuns::firstUsefulDraw(bool sharesSamples) {
  constexpr size_t mostDraws = 8;
  std::pair<size_t, size_t> best{SIZE_MAX, 0};
  for (size_t number = 0;
       !firstUseful[sharesSamples] && best.first > 0 && number < (makesInputsUp() ? mostDraws : 1);
       ++number) {
    InputDraw draw = plainDraw(number, sharesSamples);
    // The values of one draw are of no use for the next.
    if (store)
      store->clear();
    auto tried = run(draw, {.sharesSamples = sharesSamples});
    if (!tried->run.failure)
      best = std::min(best, {tried->nonFinite.size(), number});
    else if (tried->run.failure->kind != RunFailure::Kind::Runtime)
      break;
  }
  return *(firstUseful[sharesSamples] = firstUseful[sharesSamples].value_or(best.second));
}

Comparison ReferenceRuns::withoutValidInputs(size_t draws, bool sharesSamples) {
  using enum RunFailure::Kind;
  bool varies = makesInputsUp();
  std::string tried = varies ? "no valid inputs in " + counted(draws, "draw") + advice.str()
                             : "these inputs prove nothing";
  auto first = run(plainDraw(0, sharesSamples), {.sharesSamples = sharesSamples});
  if (!first->run.failure)
    return {Verdict::Inconclusive, tried + "\nevery result is NaN or infinite"};
  const RunFailure &failure = *first->run.failure;
  if (failure.kind == Input && varies)
    return {Verdict::Inconclusive, failure.str() + ", and none can be made up" + advice.str()};
  if (failure.kind == Unsupported || failure.kind == Limit || isFaultOfProgram(failure) || !varies)
    return Comparison::stoppedBy(failure);
  return {Verdict::Inconclusive, tried + "\n" + failure.str()};
}

InputDraw ReferenceRuns::plainDraw(size_t number, bool sharesSamples) {
  // The first trial of a large program may be its only one, and so must use every bit, and
  // indices of every kind.
  int patience = isLarge(program) ? 1 : 3;
  size_t firstStyle = isLarge(program) ? static_cast<size_t>(InputStyle::FullPrecision) : 0;
  auto drawOf = [&](size_t index) {
    InputDraw draw = InputDraw::plain(
        program.signature(), mixBits(mixBits(seed, index), 1),
        static_cast<InputStyle>((firstStyle + index) % numInputStyles), tamenesses[index]);
    for (auto [how, hint] : llvm::zip(draw.arguments, hints))
      if (index == 0 && isLarge(program) && !hint.bounds.empty())
        how.style = InputStyle::Medley;
    return draw;
  };
  while (tamenesses.size() <= number) {
    auto last = run(drawOf(tamenesses.size() - 1), {.sharesSamples = sharesSamples});
    bool isUseless = last->run.failure || !last->nonFinite.empty();
    uselessDrawsInARow = isUseless ? uselessDrawsInARow + 1 : 0;
    bool getsTamer = isUseless && uselessDrawsInARow % patience == 0;
    tamenesses.push_back((tamenesses.back() + getsTamer) % (ArgumentDraw::maxTameness + 1));
  }
  return drawOf(number);
}

} // namespace shardcheck
