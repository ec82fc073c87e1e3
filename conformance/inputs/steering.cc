#include "conformance/inputs/steering.h"

#include "llvm/Support/SaveAndRestore.h"

namespace shardcheck {
namespace {

using enum DecisionKind;

int mostAttemptsFor(const Goal &goal) {
  if (goal.kind == Branch || (goal.kind == Loop && goal.opensCode()))
    return 9;
  return goal.kind == Selection ? 5 : goal.kind <= Tie ? 3 : 2;
}

/// One decision as both programs have it, so that an attempt at one is an attempt at the other.
bool areTwins(const Goal &a, const Goal &b) {
  return a.isInSubject != b.isInSubject && a.kind == b.kind && a.way == b.way &&
         a.best.gap == b.best.gap && a.op->getName() == b.op->getName() && a.attempts == b.attempts;
}

} // namespace

bool Steering::probe(const InputDraw &draw) { return trialsLeft-- > 0 && runTrial(draw); }

ValueFlow::Slice Steering::sliceOf(const Goal &goal) {
  ValueFlow &flow = coverage.flowOf(goal.isInSubject);
  ValueFlow::Slice slice = flow.sliceOf(flow.groundsOf(goal.op));
  slice.arguments = onlyAmong(slice.arguments, space.all);
  return slice;
}

/// Moves one argument by the secant method: as a whole, since it is unknown which element counts.
bool Steering::solve(InputDraw &draw, const Goal &goal, size_t argument) {
  constexpr int mostSteps = 7;
  ArgumentDraw &how = draw.arguments[argument];
  int side = goal.best.side;
  bool isFloat = space.isFloat(argument) && space.hints[argument].bounds.empty();
  bool shifts = isFloat && side != 0 && !space.isScalar(argument);
  auto gapAt = [&](long double x) -> long double {
    if (shifts)
      how.offset = static_cast<double>(x);
    else
      how.markWith(x, Marking::All);
    return probe(draw) ? goal.latest.gap : NAN;
  };
  // Only an equality starts from what an earlier step has found, so as to undo little of it.
  long double x = shifts                                                        ? how.offset
                  : how.marking == Marking::All && (side == 0 || dice.oneIn(4)) ? how.mark
                                                                                : 1;
  long double gap = gapAt(x);
  // Well beyond an edge, another predicate on the same argument has room to be met too.
  long double target = side * (dice.oneIn(4) ? 1 : std::ceil(std::fabs(gap) / 2) + 1);
  long double step = target - gap;
  for (int steps = 0, stalls = 0; steps < mostSteps && stalls < 3 && std::isfinite(gap); ++steps) {
    if (goal.latest.isTaken())
      return true;
    step = isFloat ? step : std::copysign(std::max(std::round(std::fabs(step)), 1.0L), step);
    long double next = gapAt(x + step);
    if (!std::isfinite(next) || next == gap) {
      // Invalid that way, or on a plateau.
      step *= next == gap ? -64 : -1;
      stalls += next == gap ? 1 : 2;
      continue;
    }
    x += step;
    step *= (target - next) / (next - gap);
    gap = next;
  }
  return goal.latest.isTaken();
}

/// Scales some arguments by ever larger powers of two, for as long as that helps.
bool Steering::climb(InputDraw &draw, const Goal &goal, const Arguments &arguments) {
  double shortfall = goal.best.shortfall();
  for (int step : {1, -1}) {
    bool helped = false;
    for (; std::abs(step) <= 32; step *= 2) {
      InputDraw next = draw;
      for (size_t argument : arguments)
        next.arguments[argument].scale += step;
      if (!probe(next) || goal.latest.shortfall() >= shortfall)
        break;
      draw = std::move(next);
      if (goal.latest.isTaken())
        return true;
      shortfall = goal.latest.shortfall();
      helped = true;
    }
    if (helped)
      break;
  }
  return false;
}

/// The argument that a faded term is added to, if it is added to one directly.
std::optional<size_t> Steering::drowningArgument(const Goal &goal) {
  mlir::Value first = goal.op->getOperand(0);
  bool isFirst = goal.way == 0 && dtypeOf(first.getType()) != DType::Resource;
  std::optional<size_t> argument =
      coverage.flowOf(goal.isInSubject)
          .argumentBehind(isFirst ? goal.op->getOperands().back() : first);
  return argument && llvm::is_contained(space.scalable, *argument) ? argument : std::nullopt;
}

bool Steering::approach(InputDraw &draw, const Goal &goal, const Arguments &arguments,
                        int attempt) {
  Arguments floats = onlyAmong(arguments, space.scalable);
  Arguments weights = onlyAmong(arguments, space.weights);
  Arguments knobs;
  llvm::copy_if(arguments, std::back_inserter(knobs), [&](size_t argument) {
    return !space.isFloat(argument) || space.isScalar(argument);
  });
  switch (goal.kind) {
  case Tie:
    // Equal weights, as at the start of training, tie whatever the data.
    for (size_t argument : attempt == 2 || weights.empty() ? arguments : weights)
      draw.arguments[argument].markWith(attempt == 0 ? 0.125 : attempt % 2, Marking::All);
    return probe(draw) && goal.latest.isTaken();
  case Finiteness:
    draw.arguments[dice.among(floats.empty() ? arguments : floats)].markWith(
        attempt == 0 ? HUGE_VALL : NAN, Marking::One);
    return probe(draw) && goal.latest.isTaken();
  case Term:
    if (floats.empty())
      return false;
    // Beside a tiny weight, any update shows.
    if (std::optional<size_t> rest = drowningArgument(goal); rest && attempt == 0) {
      draw.arguments[*rest] = {.seed = dice.bits(), .scale = -120};
      return probe(draw) && goal.latest.isTaken();
    }
    return climb(draw, goal, attempt < 2 && !weights.empty() ? weights : floats);
  default:
    break;
  }
  auto type = dtypeOf(goal.op->getOperand(0).getType());
  bool comparesFloats = goal.op->getNumOperands() > 0 && type && isFloating(*type);
  if (comparesFloats && goal.best.side != 0 && !floats.empty() && attempt % 2 == 0 &&
      knobs.size() < arguments.size())
    return climb(draw, goal, floats);
  size_t argument =
      dice.among(knobs.empty() || (comparesFloats && dice.oneIn(2)) ? arguments : knobs);
  return solve(draw, goal, argument);
}

/// A predicate has no gap of its own. So the decisions that it is made of are sent their rarest
/// ways, one after the other.
void Steering::pursuePredicate(const Goal &goal, const ValueFlow::Slice &slice, double leastGap) {
  auto isMet = [&] { return goal.best.gap > leastGap; };
  constexpr size_t mostAtOnce = 4;
  llvm::MapVector<mlir::Operation *, Goal *> rarest;
  for (Goal &part : coverage.goals)
    if (part.kind >= Finiteness && part.way < 2 && slice.ops.contains(part.op))
      if (Goal *&known = rarest[part.op];
          !known || part.timesTaken + dice.below(3) < known->timesTaken + dice.below(3))
        known = &part;
  auto parts = llvm::to_vector(llvm::make_second_range(rarest));
  InputDraw draw = coverage.draws[goal.bestDraw];
  if (parts.empty() || goal.attempts % 3 == 2) {
    for (int count = 0; count < 3 && !isMet(); ++count) {
      InputDraw changed = draw;
      size_t argument = dice.among(slice.arguments);
      space.mutate(changed, argument, dice);
      // The predicate may be an argument itself, or the index of a branch.
      if (count == 0)
        changed.arguments[argument].markWith(
            goal.kind == Branch && goal.way > 1 ? goal.way : goal.attempts % 2, Marking::All);
      probe(changed);
    }
    return;
  }
  dice.shuffle(parts);
  parts.truncate(std::min(parts.size(), mostAtOnce));
  // An equality has the least room, so nothing may move its argument afterwards.
  std::ranges::sort(parts, [](const Goal *a, const Goal *b) { return a->kind > b->kind; });
  for (const Goal *part : parts) {
    Arguments arguments = sliceOf(*part).arguments;
    InputDraw next = draw;
    if (!isMet() && !arguments.empty() && approach(next, *part, arguments, goal.attempts))
      draw = std::move(next);
  }
}

void Steering::pursue(Goal &goal) {
  ValueFlow::Slice slice = sliceOf(goal);
  InputDraw draw = coverage.draws[goal.bestDraw];
  auto twin = llvm::find_if(coverage.goals, [&](const Goal &g) { return areTwins(goal, g); });
  if (twin != coverage.goals.end())
    ++twin->attempts;
  if (slice.arguments.empty())
    goal.attempts = mostAttemptsFor(goal);
  else if (goal.kind <= Selection)
    pursuePredicate(goal, slice);
  else
    approach(draw, goal, slice.arguments, goal.attempts);
  ++goal.attempts;
}

void Steering::pursueGoals(DecisionKind lastKind, int trials) {
  // Some attempts end without a trial, and those are counted too.
  trialsLeft = trials;
  for (int attemptsLeft = 2 * trials; trialsLeft > 0 && attemptsLeft > 0; --attemptsLeft) {
    Goal *next = nullptr;
    for (Goal &goal : coverage.goals)
      if (!goal.isReached() && goal.kind <= lastKind && std::isfinite(goal.best.gap) &&
          goal.attempts < mostAttemptsFor(goal) &&
          (!next || std::pair(goal.attempts, goal.kind) < std::pair(next->attempts, next->kind)) &&
          coverage.dependsOnInputs(goal))
        next = &goal;
    if (!next)
      return;
    pursue(*next);
  }
}

void Steering::revisitRareGoals(int trials) {
  constexpr int enoughTimes = 6;
  trialsLeft = trials;
  for (Marking where :
       {Marking::Block, Marking::Some, Marking::All, Marking::Block, Marking::Some}) {
    llvm::SetVector<size_t> draws;
    for (const Goal &goal : coverage.goals)
      if (goal.isReached() && goal.timesTaken < enoughTimes)
        draws.insert(goal.bestDraw);
    for (size_t number : draws) {
      InputDraw draw = coverage.draws[number].reseeded(dice.bits());
      // A value that matters, such as a padding id, does the most harm among others.
      for (auto [argument, how] : llvm::enumerate(draw.arguments))
        if (how.marking != Marking::None && !space.isScalar(argument) &&
            (!space.isFloat(argument) || dice.oneIn(2)))
          how.marking = where;
      probe(draw);
    }
  }
}

std::vector<std::pair<InputDraw, InputSpace::Arguments>> Steering::rareBranches(size_t most) {
  llvm::MapVector<size_t, const Goal *> byDraw;
  for (const Goal &goal : coverage.goals)
    if (goal.kind == Branch && goal.isReached() && !goal.isInSubject &&
        4 * goal.timesTakenPlainly <= coverage.numPlainTrials && byDraw.size() < most)
      byDraw.try_emplace(goal.bestDraw, &goal);
  std::vector<std::pair<InputDraw, Arguments>> found;
  for (auto [draw, goal] : byDraw) {
    // The branches around it must be taken too, and those mostly look at scalars.
    Arguments deciding = sliceOf(*goal).arguments;
    llvm::copy_if(space.all, std::back_inserter(deciding),
                  [&](size_t a) { return space.isScalar(a); });
    found.emplace_back(coverage.draws[draw], std::move(deciding));
  }
  return found;
}

void Steering::tryNonFinite(int trials) {
  std::vector<const Goal *> guards;
  for (const Goal &goal : coverage.goals)
    if (goal.kind == Finiteness ||
        (goal.kind == Selection && !goal.isInSubject && goal.isReached()))
      guards.push_back(&goal);
  dice.shuffle(guards);
  trialsLeft = trials;
  for (long double mark : {-HUGE_VALL, static_cast<long double>(NAN), HUGE_VALL})
    for (const Goal *guard : llvm::ArrayRef(guards).take_front(trials)) {
      // What a select masks is the choice that it does not take, in the draw that took it least.
      mlir::Value guarded = guard->op->getOperand(guard->kind == Selection ? 2 - guard->way : 0);
      Arguments floats =
          onlyAmong(coverage.flowOf(guard->isInSubject).sliceOf(guarded).arguments, space.scalable);
      if (floats.empty() || !isFloating(dtypeOf(guarded.getType()).value_or(DType::Bool)))
        continue;
      Arguments data = onlyAmong(floats, space.data);
      if (ValueFlow::Slice slice = sliceOf(*guard);
          guard->kind == Selection && mark < 0 && !slice.arguments.empty()) {
        llvm::SaveAndRestore ownBudget(trialsLeft, trialsLeft);
        pursuePredicate(*guard, slice, /*leastGap=*/0.5);
      }
      InputDraw draw = coverage.draws[guard->bestDraw];
      // A mask over all elements surely covers the one that is not finite.
      for (size_t argument : space.all)
        if (ArgumentDraw &how = draw.arguments[argument];
            how.marking != Marking::None && !space.isFloat(argument) && std::isinf(mark))
          how.marking = Marking::All;
      ArgumentDraw &how = draw.arguments[dice.among(data.empty() ? floats : data)];
      how.seed = dice.bits();
      how.markWith(mark, Marking::One);
      probe(draw);
    }
}

void Steering::searchBlindly(llvm::ArrayRef<size_t> arguments, llvm::function_ref<bool()> isMet) {
  for (; blindTrialsLeft > 0 && !arguments.empty() && !isMet(); --blindTrialsLeft) {
    InputDraw draw = dice.among(coverage.draws).reseeded(dice.bits());
    bool shifts = !dice.oneIn(3);
    for (size_t argument : arguments) {
      ArgumentDraw &how = draw.arguments[argument];
      how = {how.seed,
             dice.among({InputStyle::FullPrecision, InputStyle::Positive, InputStyle::Negative}),
             static_cast<int>(dice.below(2)) * how.tameness};
      if (shifts && dice.oneIn(std::min<int64_t>(std::ssize(arguments), 2)))
        how.offset = static_cast<double>(space.landmarkFor(argument, dice)) * dice.among({1, -1});
      else if (space.isFloat(argument))
        how.scale = dice.among({0, 0, -2, -6, -12, 3, 8});
    }
    runTrial(draw);
  }
}

} // namespace shardcheck
