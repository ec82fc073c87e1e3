#include "conformance/inputs/coverage.h"

#include "shardcheck/conformance/report/formats.h"
#include "support/random_bits.h"
#include "support/source.h"

namespace shardcheck {

Coverage::Coverage(const Program &reference, const Program &subject,
                   std::vector<std::string> folded)
    : programs{&reference, &subject}, folded(std::move(folded)) {}

void Coverage::add(const InputDraw &draw, const Decisions &ofReference, const Decisions &ofSubject,
                   bool wasForced) {
  if (!wasForced)
    draws.push_back(draw);
  ++numTrials;
  for (Goal &goal : goals)
    goal.latest.gap = NAN;
  for (const Decisions *decisions : {&ofReference, &ofSubject})
    for (const auto &[op, decided] : *decisions) {
      auto [first, isNew] = firstGoals.try_emplace(op, goals.size());
      uint64_t taken = numTrials;
      for (const Way &way : decided.ways)
        taken = mixBits(taken, way.isTaken());
      for (auto [index, way] : llvm::enumerate(decided.ways)) {
        if (isNew)
          goals.push_back({op, static_cast<int64_t>(index), decided.kind, decided.mesh,
                           decisions == &ofSubject, Way{way.side}});
        Goal &goal = goals[first->second + index];
        goal.latest = way;
        goal.history = mixBits(goal.history, taken);
        goal.wasForced |= wasForced && way.isTaken();
        goal.timesTaken += !wasForced && way.isTaken();
        if (!wasForced && way.shortfall() <= goal.best.shortfall())
          std::tie(goal.best, goal.bestDraw) = std::pair(way, draws.size() - 1);
      }
    }
}

void Coverage::endPlainTrials() {
  numPlainTrials = static_cast<int>(draws.size());
  for (Goal &goal : goals)
    goal.timesTakenPlainly = goal.timesTaken;
}

ValueFlow &Coverage::flowOf(bool subject) {
  if (!flows[subject])
    flows[subject].emplace(*programs[subject], folded);
  return *flows[subject];
}

bool Coverage::dependsOnInputs(const Goal &goal) {
  ValueFlow &flow = flowOf(goal.isInSubject);
  llvm::SmallVector<mlir::Value, 2> grounds = flow.groundsOf(goal.op);
  if (goal.opensCode() && grounds.size() == 1 && flow.rangeOf(grounds.front()).isSingleValue())
    return false;
  return flow.dependsOnInputs(grounds);
}

std::vector<const Goal *> Coverage::gaps() {
  llvm::MapVector<mlir::Operation *, const Goal *> byOp;
  for (const Goal &goal : goals) {
    if (goal.kind > DecisionKind::Clamp)
      continue;
    const Goal *&gap = byOp[goal.op];
    if (!goal.isReached() && (!gap || !gap->opensCode() || gap->wasForced))
      gap = &goal;
  }
  std::vector<const Goal *> found;
  for (const Goal *gap : llvm::make_second_range(byOp))
    if (!gap || dependsOnInputs(*gap))
      found.push_back(gap);
  return found;
}

std::string summaryOf(const llvm::json::Object &coverage) {
  auto count = [&](llvm::StringRef key) { return coverage.getInteger(key).value_or(0); };
  if (count("predicates") == 0)
    return "";
  std::string text = llvm::formatv("{0} of {1} went both ways", count("both_ways"),
                                   counted(count("predicates"), "predicate"));
  if (count("forced") > 0)
    text += llvm::formatv(", and {0} {1} forced", count("forced"),
                          count("forced") == 1 ? "was" : "were");
  return text;
}

llvm::json::Object Coverage::toJson() {
  constexpr size_t mostListed = 50;
  std::vector<const Goal *> all = gaps();
  llvm::json::Array missed;
  // An array that grows would copy its objects.
  missed.reserve(std::min<size_t>(all.size() - llvm::count(all, nullptr), mostListed));
  for (const Goal *gap : all)
    if (gap && missed.size() < mostListed)
      missed.push_back(llvm::json::Object{{"op", opName(gap->op)},
                                          {"program", gap->isInSubject ? "after" : "before"},
                                          {"source", jsonText(sourceOf(gap->op->getLoc()))},
                                          {"forced", gap->wasForced}});
  llvm::json::Object object{
      {"predicates", std::ssize(all)},
      {"both_ways", llvm::count(all, nullptr)},
      {"forced", llvm::count_if(all, [](const Goal *gap) { return gap && gap->wasForced; })}};
  object["not_reached"] = std::move(missed);
  return object;
}

std::string Coverage::describe(const Goal &goal) {
  std::string what = "the body";
  if (goal.kind == DecisionKind::Selection)
    what = goal.way == 0 ? "the first choice" : "the second choice";
  else if (goal.kind == DecisionKind::Branch)
    what = "branch " + llvm::itostr(goal.way);
  std::string place = sourceOf(goal.op->getLoc());
  return what + " of " + opName(goal.op) + (place.empty() ? "" : " at " + place);
}

} // namespace shardcheck
