#include "conformance/check/random_seeds.h"

#include "conformance/check/run_findings.h"
#include "conformance/rounding/differences.h"
#include "frontends/front_end.h"
#include "reference/math/pointwise.h"

#include <set>

namespace shardcheck {
namespace {

/// The dtype and the global shape of some samples. Ops that differ in these do not correspond.
using SampleType = std::pair<DType, Shape>;
using Seed = std::vector<int64_t>;

/// The seeds that random ops drew from, on the first device of each mesh.
struct SeedsSeen {
  Site site;
  /// With a trial that gave each.
  std::map<Seed, const Trial *> seeds;
};
using SeedLog = std::map<SampleType, SeedsSeen>;

class SeedWatcher final : public Observer {
public:
  SeedWatcher(SeedLog &log, const Trial &trial) : log(log), trial(trial) {}

  void afterOp(const Site &site, llvm::ArrayRef<Tensor> operands,
               llvm::MutableArrayRef<Tensor> results) override {
    if (!site.semantics->random || site.device != 0 || results.front().size() == 0)
      return;
    Tensor &samples = results.front();
    Placement placement =
        site.mesh.isEmpty() ? Placement() : frontEndOf(site.op).placementOf(site.op->getResult(0));
    SampleType type{samples.dtype(), placement.wholeShape(samples.shape())};
    Seed seed;
    for (unsigned position : site.semantics->random->seeds)
      llvm::append_range(seed, operands[position].ints());
    if (std::pair(type, seed) == spoiled)
      samples = Tensor::zeros(samples.dtype(), samples.shape());
    SeedsSeen &seen = log.try_emplace(type, SeedsSeen{site}).first->second;
    seen.seeds.try_emplace(seed, &trial);
  }

  /// Gives zeros in place of these samples.
  std::optional<std::pair<SampleType, Seed>> spoiled;

private:
  SeedLog &log;
  const Trial &trial;
};

/// The trial, and copies of it in each of which one element of a short integer argument differs.
std::vector<Trial> neighboursOf(const Trial &trial, llvm::ArrayRef<std::string> constants) {
  constexpr int64_t longestSeed = 4;
  constexpr size_t mostTrials = 17;
  std::vector<Trial> trials{trial};
  for (const auto &[name, value] : trial.inputs) {
    if (value.kind() != Kind::Integer || value.size() > longestSeed ||
        llvm::is_contained(constants, name))
      continue;
    for (int64_t position = 0; position < value.size() && trials.size() < mostTrials; ++position) {
      kernels::Output<int64_t> changed(value);
      changed[position] ^= 1;
      trials.emplace_back(trial).inputs[name] = changed.finish(value.dtype());
    }
  }
  return trials;
}

/// Whether the samples of a seed reach an output. A compiler may drop those that do not.
bool matters(const Program &program, const Trial &trial, const SampleType &type, const Seed &seed) {
  SeedLog ignored;
  SeedWatcher watcher(ignored, trial);
  watcher.spoiled.emplace(type, seed);
  TrialRun spoiled = runTrial(program, trial, 0, &watcher);
  auto plain = llvm::expectedToOptional(joinOutputs(runTrial(program, trial, 0).outputs));
  return plain && !spoiled.failure && !Differences(*plain, spoiled.outputs).empty();
}

} // namespace

std::optional<Finding> findIgnoredSeed(const Program &reference, const Program &subject,
                                       const Trial &trial,
                                       llvm::ArrayRef<std::string> constantArguments) {
  std::vector<Trial> trials = neighboursOf(trial, constantArguments);
  SeedLog before;
  SeedLog after;
  for (const Trial &each : trials) {
    SeedLog tentative = before;
    SeedWatcher ofReference(tentative, each);
    SeedWatcher ofSubject(after, each);
    if (!runTrial(reference, each, 0, &ofReference).failure &&
        !runTrial(subject, each, 0, &ofSubject).failure)
      before = std::move(tentative);
  }
  for (const auto &[type, seen] : before) {
    auto counterpart = after.find(type);
    if (counterpart == after.end() || counterpart->second.seeds.size() >= seen.seeds.size())
      continue;
    size_t used = counterpart->second.seeds.size();
    size_t needed = 0;
    for (const auto &[seed, itsTrial] : seen.seeds)
      if (matters(reference, *itsTrial, type, seed) && needed++ == used)
        return findingAt(counterpart->second.site, MismatchKind::Value,
                         "it ignores its seed, or a part of it: where the first program draws "
                         "from different seeds, it gives the same random numbers");
  }
  return std::nullopt;
}

} // namespace shardcheck
