#include "conformance/inputs/forcing.h"

#include <set>

namespace shardcheck {
namespace {

using Goals = std::vector<Goal *>;

/// Nothing says which op of one program became which of the other. So all that are left are forced
/// at once, in both, and they are taken to correspond if each mesh has the same list of them.
class Forcer {
public:
  Forcer(Coverage &coverage, RunForced run, bool forSelects)
      : coverage(coverage), run(run), forSelects(forSelects) {}

  const Goal *check() {
    constexpr int mostRounds = 64;
    for (int round = 0; round < mostRounds; ++round) {
      Goals open = openGoals();
      if (open.empty())
        return nullptr;
      // What is left lies inside a branch that was forced before, or was hidden by one.
      bool advanced = tryWith(open, {});
      for (size_t earlier = history.size(); earlier-- > 0 && !advanced;)
        advanced = tryWith(open, history[earlier]);
      if (!advanced)
        return forSelects && !differed ? nullptr : open.front();
    }
    return openGoals().empty() ? nullptr : openGoals().front();
  }

private:
  /// One for each op. A select that only the subject has is a guard of its own, and may well be
  /// wrong on values that it never gets.
  Goals openGoals() {
    Goals open;
    for (Goal &goal : coverage.goals)
      if (goal.opensCode() && (goal.kind == DecisionKind::Selection) == forSelects &&
          !goal.isReached() && !goal.wasForced && (open.empty() || open.back()->op != goal.op) &&
          coverage.dependsOnInputs(goal))
        open.push_back(&goal);
    if (forSelects && llvm::all_of(open, std::mem_fn(&Goal::isInSubject)))
      open.clear();
    return open;
  }

  static bool correspond(const Goals &goals) {
    using Ways = std::multiset<std::pair<DecisionKind, int64_t>>;
    std::array<std::vector<std::pair<Mesh, Ways>>, 2> byMesh;
    for (const Goal *goal : goals) {
      auto &meshes = byMesh[goal->isInSubject];
      auto own = std::ranges::find(meshes, goal->mesh, &std::pair<Mesh, Ways>::first);
      (own == meshes.end() ? meshes.emplace_back(goal->mesh, Ways()) : *own)
          .second.emplace(goal->kind, goal->way);
    }
    return !byMesh[0].empty() && !byMesh[1].empty() &&
           llvm::all_of(byMesh, [&](const auto &meshes) {
             return llvm::all_of(
                 meshes, [&](const auto &m) { return m.second == byMesh[0].front().second; });
           });
  }

  bool hasSameSelects() const {
    int64_t surplus = 0;
    for (const Goal &goal : coverage.goals)
      if (goal.kind == DecisionKind::Selection)
        surplus += goal.isInSubject ? 1 : -1;
    return surplus == 0;
  }

  /// Whether some of the goals were checked.
  bool tryWith(const Goals &open, Forcing forcing) {
    constexpr int wantedTrials = 4;
    constexpr size_t mostDraws = 12;
    for (const Goal *goal : open)
      forcing[goal->op] = goal->way;
    bool isDecisive = correspond(open) && (!forSelects || hasSameSelects());
    std::vector<size_t> draws{open.front()->bestDraw};
    llvm::append_range(draws, llvm::seq(std::min(coverage.draws.size(), mostDraws)));
    int agreeing = 0;
    int meaningless = 0;
    for (size_t draw : draws) {
      if (agreeing == wantedTrials)
        break;
      ForcedOutcome outcome = run(InputDraw(coverage.draws[draw]), forcing, isDecisive);
      if (outcome == ForcedOutcome::Differs) {
        for (Goal *goal : open)
          goal->wasForced = false;
        differed = true;
        return false;
      }
      agreeing += outcome == ForcedOutcome::Agrees;
      meaningless += outcome == ForcedOutcome::IsMeaningless;
    }
    for (Goal *goal : open)
      goal->wasForced |= agreeing == 0 && meaningless > 0;
    if (llvm::none_of(open, std::mem_fn(&Goal::wasForced)))
      return false;
    history.push_back(std::move(forcing));
    return true;
  }

  Coverage &coverage;
  RunForced run;
  bool forSelects;
  bool differed = false;
  std::vector<Forcing> history;
};

} // namespace

const Goal *checkByForce(Coverage &coverage, RunForced run) {
  const Goal *unchecked = Forcer(coverage, run, /*forSelects=*/false).check();
  return unchecked ? unchecked : Forcer(coverage, run, /*forSelects=*/true).check();
}

} // namespace shardcheck
