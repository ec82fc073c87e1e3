#include "conformance/inputs/forcing.h"

#include "conformance/inputs/input_space.h"
#include "support/source.h"

namespace shardcheck {
namespace {

using Goals = std::vector<Goal *>;

constexpr int wantedTrials = 4;

/// Nothing says which op of one program became which of the other. So those that have gone the same
/// ways in all trials are forced together, in both programs.
class Forcer {
public:
  /// How some code was got at.
  struct Path {
    Forcing forcing;
    std::optional<size_t> draw;
  };

  Forcer(Coverage &coverage, RunForced run, bool forSelects)
      : coverage(coverage), run(run), forSelects(forSelects) {}

  const Goal *check(llvm::function_ref<bool(int)> canAfford) {
    constexpr int mostRounds = 256;
    const Goal *unchecked = nullptr;
    for (int round = 0; round < mostRounds; ++round) {
      Goals group = nextGroup();
      if (group.empty() || (forSelects && !canAfford(wantedTrials)))
        return unchecked;
      // They may lie inside a branch that was forced before.
      differed = false;
      bool isChecked = tryWith(group, {});
      for (size_t earlier = history.size(); earlier-- > 0 && !isChecked && !differed;)
        isChecked = tryWith(group, history[earlier]);
      if (isChecked || (differed && forSelects && tryOneByOne(group)))
        continue;
      givenUp.insert_range(group);
      if (!unchecked && (differed || !forSelects))
        unchecked = group.front();
    }
    return unchecked || forSelects || nextGroup().empty() ? unchecked : nextGroup().front();
  }

private:
  bool isOpen(const Goal &goal) {
    return goal.opensCode() && (goal.kind == DecisionKind::Selection) == forSelects &&
           !goal.isReached() && !goal.wasForced && !givenUp.contains(&goal) &&
           coverage.dependsOnInputs(goal);
  }

  /// A select that only the subject has is a guard of its own, and may well be wrong on values that
  /// it never gets.
  Goals nextGroup() {
    auto first = llvm::find_if(coverage.goals, [&](const Goal &goal) {
      return !(forSelects && goal.isInSubject) && isOpen(goal);
    });
    Goals group;
    for (Goal &goal : coverage.goals)
      if (first != coverage.goals.end() && goal.history == first->history &&
          goal.kind == first->kind && goal.way == first->way && isOpen(goal))
        group.push_back(&goal);
    return group;
  }

  /// Whether both programs have some, and each of their meshes equally many.
  static bool correspond(const Goals &group) {
    auto countLike = [&](const Goal *goal) {
      return llvm::count_if(group, [&](const Goal *other) {
        return other->isInSubject == goal->isInSubject && other->mesh == goal->mesh;
      });
    };
    return !llvm::all_equal(llvm::map_range(group, std::mem_fn(&Goal::isInSubject))) &&
           llvm::all_equal(llvm::map_range(group, countLike));
  }

  /// A compiler may use what a predicate says inside its branch, and forcing makes that untrue.
  bool mayUsePredicate(const Goal &goal) const {
    ValueFlow &flow = coverage.flowOf(goal.isInSubject);
    return !onlyAmong(flow.sliceOf(flow.groundsOf(goal.op)).arguments,
                      flow.sliceOf(flow.valuesUsedInside(goal.op)).arguments)
                .empty();
  }

  /// Selects that have never made a choice all look alike, and a compiler copies, merges and adds
  /// some. But if forcing any selects of the subject gives what forcing one of the reference does,
  /// the code behind that one is right. Whether that holds for each of the reference's.
  bool tryOneByOne(const Goals &group) {
    auto ofSubject = llvm::filter_to_vector(group, std::mem_fn(&Goal::isInSubject));
    return llvm::all_of(group, [&](Goal *goal) {
      if (goal->isInSubject)
        return true;
      auto isExplainedBy = [&](llvm::ArrayRef<Goal *> counterparts) {
        Goals together{goal};
        llvm::append_range(together, counterparts);
        differed = false;
        return triesLeft-- > 0 && (tryWith(together, {}) || !differed);
      };
      std::string place = pythonPlace(goal->op->getLoc());
      auto fromSamePlace = llvm::filter_to_vector(
          ofSubject, [&](const Goal *other) { return pythonPlace(other->op->getLoc()) == place; });
      bool isExplained = isExplainedBy(fromSamePlace) || isExplainedBy({}) ||
                         llvm::any_of(ofSubject, [&](Goal *other) { return isExplainedBy(other); });
      givenUp.insert(goal);
      differed = !isExplained;
      return isExplained;
    });
  }

  /// Whether some of the goals were checked.
  bool tryWith(const Goals &open, Path path) {
    for (const Goal *goal : open)
      path.forcing[goal->op] = goal->way;
    // Many a select has a choice that no input can reach, and a compiler may know that.
    bool isDecisive = !forSelects && correspond(open) &&
                      llvm::none_of(open, [&](const Goal *goal) { return mayUsePredicate(*goal); });
    int agreeing = 0;
    int meaningless = 0;
    size_t known = path.draw.value_or(open.front()->bestDraw);
    // A draw that is known to get there, others like it, and the plain ones.
    for (size_t turn = 0; turn < 4 * wantedTrials && agreeing < wantedTrials; ++turn) {
      size_t draw = turn % 2 == 0 ? known : turn / 2 % coverage.draws.size();
      const InputDraw &inputs = coverage.draws[draw];
      ForcedOutcome outcome =
          run(turn % 2 == 0 && turn > 0 ? inputs.reseeded(turn) : inputs, path.forcing, isDecisive);
      if (outcome == ForcedOutcome::Differs) {
        for (Goal *goal : open)
          goal->wasForced = false;
        differed = true;
        return false;
      }
      if (outcome == ForcedOutcome::Agrees &&
          llvm::any_of(open, [](const Goal *goal) { return goal->latest.isTaken(); }) &&
          agreeing++ == 0)
        path.draw = draw;
      meaningless += outcome == ForcedOutcome::IsMeaningless;
    }
    for (Goal *goal : open)
      goal->wasForced |= agreeing == 0 && meaningless > 0;
    if (llvm::none_of(open, std::mem_fn(&Goal::wasForced)))
      return false;
    history.push_back(std::move(path));
    return true;
  }

  Coverage &coverage;
  RunForced run;
  bool forSelects;
  bool differed = false;
  int triesLeft = 256;
  std::vector<Path> history;
  llvm::DenseSet<const Goal *> givenUp;
};

} // namespace

const Goal *checkByForce(Coverage &coverage, RunForced run,
                         llvm::function_ref<bool(int)> canAfford) {
  const Goal *unchecked = Forcer(coverage, run, /*forSelects=*/false).check(canAfford);
  return unchecked ? unchecked : Forcer(coverage, run, /*forSelects=*/true).check(canAfford);
}

} // namespace shardcheck
