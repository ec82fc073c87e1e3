#include "conformance/audit/further_causes.h"

namespace shardcheck {
namespace {

/// Nobody reads more, and each takes another round of trials.
constexpr size_t mostCauses = 8;

/// Absent unless a pass among the chosen stages is guilty.
std::optional<StagesResult> checkChosen(const Stages &all, std::vector<size_t> chosen,
                                        const CompareOptions &options) {
  Stages some{.load = [&](size_t index) { return all.load(chosen[index]); },
              .onStage = [&](size_t index) { all.onStage(chosen[index]); },
              .onBlame = all.onBlame};
  for (size_t index : chosen)
    some.passes.push_back(all.passes[index]);
  StagesResult result = checkStages(some, options);
  if (!result.finding || result.finding->pass.empty())
    return std::nullopt;
  result.guilty = chosen[result.guilty];
  result.witness = chosen[result.witness];
  if (result.shown)
    result.shown = chosen[*result.shown];
  return result;
}

bool servesAsReference(const Stages &stages, size_t index, const CompareOptions &options) {
  auto stage = llvm::expectedToOptional(stages.load(index));
  return stage && Oracle(stage->program, options).checkReference().verdict == Verdict::Agree;
}

} // namespace

std::vector<StagesResult> findFurtherCauses(const Stages &stages, const CompareOptions &options,
                                            const StagesResult &first) {
  std::vector<StagesResult> causes;
  // After a failure at run time there are no values to go on with.
  for (std::optional<StagesResult> latest = first; latest && !latest->spoiledOutputs.empty();) {
    size_t guilty = latest->guilty;
    CompareOptions unspoiled = options;
    std::set<std::pair<std::string, std::string>> blamed;
    for (std::optional<StagesResult> same = latest; same && !same->spoiledOutputs.empty();) {
      llvm::append_range(unspoiled.ignoredOutputs, same->spoiledOutputs);
      if (!blamed.emplace(same->finding->op, same->finding->source).second ||
          causes.size() + 1 == mostCauses)
        break;
      same = checkChosen(stages, {latest->witness, guilty}, unspoiled);
      if (same && !same->finding->op.empty() &&
          !blamed.contains({same->finding->op, same->finding->source}))
        causes.push_back(*same);
    }
    if (guilty + 1 == stages.passes.size() || causes.size() + 1 == mostCauses)
      break;
    // A later pass must keep even wrong values, unless their replicas differ.
    auto rest = llvm::seq(guilty, stages.passes.size());
    latest = checkChosen(stages, {rest.begin(), rest.end()},
                         servesAsReference(stages, guilty, options) ? options : unspoiled);
    if (latest)
      causes.push_back(*latest);
  }
  return causes;
}

} // namespace shardcheck
