#include "conformance/audit/further_causes.h"

#include "support/source.h"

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

/// What a later pass makes of a wrong op is no new cause. Only the user's lines tell that apart.
bool mayFollowFrom(const Finding &later, llvm::ArrayRef<std::string> blamedSources) {
  return !isUserCode(llvm::StringRef(later.source).rsplit(':').first) ||
         llvm::is_contained(blamedSources, later.source);
}

} // namespace

std::vector<StagesResult> findFurtherCauses(const Stages &stages, const CompareOptions &options,
                                            const StagesResult &first) {
  std::vector<StagesResult> causes;
  CompareOptions unspoiled = options;
  std::vector<std::string> blamedSources;
  // After a failure at run time there are no values to go on with.
  for (std::optional<StagesResult> latest = first; latest && !latest->spoiledOutputs.empty();) {
    size_t guilty = latest->guilty;
    std::set<std::pair<std::string, std::string>> blamed;
    for (std::optional<StagesResult> same = latest; same && !same->spoiledOutputs.empty();) {
      llvm::append_range(unspoiled.ignoredOutputs, same->spoiledOutputs);
      blamedSources.push_back(same->finding->source);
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
    auto numbers = llvm::seq(guilty, stages.passes.size());
    std::vector<size_t> rest(numbers.begin(), numbers.end());
    bool keepsAll = servesAsReference(stages, guilty, options);
    latest = checkChosen(stages, rest, keepsAll ? options : unspoiled);
    if (keepsAll && latest && mayFollowFrom(*latest->finding, blamedSources) &&
        llvm::is_contained(unspoiled.ignoredOutputs, latest->finding->output))
      latest = checkChosen(stages, rest, unspoiled);
    if (latest)
      causes.push_back(*latest);
  }
  return causes;
}

} // namespace shardcheck
