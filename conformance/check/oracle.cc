#include "conformance/check/oracle.h"

#include "conformance/check/memory_need.h"
#include "frontends/front_end.h"
#include "reference/tensor/tensor_text.h"

namespace shardcheck {
namespace {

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

} // namespace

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

void Oracle::rationTrials() {
  if (isLarge(reference) && options.trials <= CompareOptions().trials)
    depth = SearchDepth::Rationed;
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

std::shared_ptr<const ReferenceRun> Oracle::firstValidRun(size_t &draws, bool mustBeFinite) {
  bool varies = references.makesInputsUp();
  int timesPastLimit = 0;
  if (isLarge(reference))
    draws = references.firstUsefulDraw(false);
  while (draws < (varies ? spareDraws + 3 : 1)) {
    auto run = references.run(references.plainDraw(draws++, false), {});
    if (!run->run.failure && !(mustBeFinite && run->isAllNonFinite()))
      return run;
    if (run->run.failure && !run->invitesOtherInputs(timesPastLimit))
      break;
  }
  return nullptr;
}

Comparison Oracle::compare(const Program &subject,
                           const std::shared_ptr<const InputDraw> &suspect) {
  std::optional<Comparison> obstacle = obstacleFor(subject);
  if (obstacle)
    return *obstacle;
  CompareOptions asked = options;
  asked.suspect = suspect ? suspect : options.suspect;
  return searchForDifference(references, subject, asked, folded, depth);
}

Comparison Oracle::screen(const Program &subject) {
  std::optional<Comparison> obstacle = obstacleFor(subject);
  return obstacle
             ? *obstacle
             : searchForDifference(references, subject, options, folded, SearchDepth::Screening);
}

Comparison Oracle::checkReference() {
  if (std::optional<Comparison> obstacle = obstacleFor(reference))
    return *obstacle;
  size_t draws = 0;
  return firstValidRun(draws, /*mustBeFinite=*/false) ? Comparison()
                                                      : references.withoutValidInputs(draws, false);
}

llvm::Expected<NamedTensors> Oracle::validInputs() {
  if (std::optional<Comparison> obstacle = obstacleFor(reference))
    return llvm::createStringError(obstacle->reason);
  size_t draws = 0;
  std::shared_ptr<const ReferenceRun> latest = firstValidRun(draws, /*mustBeFinite=*/true);
  if (!latest)
    return llvm::createStringError(references.withoutValidInputs(draws, false).reason);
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
