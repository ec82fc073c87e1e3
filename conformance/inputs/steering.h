#pragma once

#include "conformance/inputs/coverage.h"
#include "conformance/inputs/input_space.h"

namespace shardcheck {

/// Looks for inputs that reach the goals which the trials so far have missed, by how far each is
/// from being reached. Every draw that it tries is a trial too.
class Steering {
public:
  /// Runs a trial, adds it to the coverage, and says whether the reference took the draw.
  using RunTrial = llvm::function_ref<bool(const InputDraw &)>;

  /// The coverage must have a draw already. All of these must outlive this.
  Steering(const InputSpace &space, Coverage &coverage, Dice &dice, RunTrial runTrial)
      : space(space), coverage(coverage), dice(dice), runTrial(runTrial) {}

  /// Spends at most so many trials on the goals up to a kind.
  void pursueGoals(DecisionKind lastKind, int trials);
  /// One trial rarely shows all that is behind a way. So this draws the likes of those that reached
  /// a goal which few others did.
  void revisitRareGoals(int trials);
  /// The draws that reached the branches which few others did, each with the arguments that decide
  /// the branch.
  std::vector<std::pair<InputDraw, InputSpace::Arguments>> rareBranches(size_t most);
  /// Puts infinities and NaN where the reference masks values, or where either program tests them.
  void tryNonFinite(int trials);
  /// Shifts and scales some arguments at random, until `isMet` holds. All calls share one budget.
  void searchBlindly(llvm::ArrayRef<size_t> arguments, llvm::function_ref<bool()> isMet);

private:
  using Arguments = InputSpace::Arguments;

  bool probe(const InputDraw &draw);
  ValueFlow::Slice sliceOf(const Goal &goal);
  void pursue(Goal &goal);
  void pursuePredicate(const Goal &goal, const ValueFlow::Slice &slice, double leastGap = 0);
  std::optional<size_t> drowningArgument(const Goal &goal);
  bool approach(InputDraw &draw, const Goal &goal, const Arguments &arguments, int attempt);
  bool solve(InputDraw &draw, const Goal &goal, size_t argument);
  bool climb(InputDraw &draw, const Goal &goal, const Arguments &arguments);

  const InputSpace &space;
  Coverage &coverage;
  Dice &dice;
  RunTrial runTrial;
  int trialsLeft = 0;
  int blindTrialsLeft = 96;
};

} // namespace shardcheck
