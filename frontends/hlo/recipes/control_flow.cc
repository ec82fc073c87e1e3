#include "frontends/hlo/recipes/recipe.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck::hlo::recipes {
namespace {

constexpr int64_t deepestNesting = 2;

/// A few ops in the open computation, whose last value then gets that type.
Value growInto(Draft &draft, const Type &type) {
  if (draft.depth() <= deepestNesting)
    draft.grow(draft.choose.between(1, 2));
  return draft.fit(draft.latest(), type);
}

void addCall(Draft &draft) {
  Value value = draft.pick();
  draft.open(Draft::Passing::Parameters, {value});
  if (draft.depth() <= deepestNesting)
    draft.grow(1);
  auto [callee, operands] = draft.close(draft.latest());
  draft.add("call", operands, {{"to_apply", callee}});
  // The second call may want the body sharded in another way.
  if (draft.choose.chance(40)) {
    operands[0] = draft.input(value);
    draft.add("call", operands, {{"to_apply", callee}});
  }
}

void addConditional(Draft &draft) {
  Value value = draft.pick();
  Values operands{draft.input({"s32"})};
  std::vector<std::string> branches;
  for (int64_t count = draft.choose.between(2, 3); count > 0; --count) {
    Value same = draft.open(Draft::Passing::Tuple, {value}).front();
    Value last = draft.choose.chance(25) ? same : growInto(draft, value);
    // XLA takes no branches whose roots are constrained differently, and a tuple has no constraint.
    auto [branch, taken] = draft.close(draft.emit("tuple", {last, draft.number("s32", count)}));
    branches.push_back(branch);
    operands.push_back(draft.emit("tuple", taken));
  }
  Value results = draft.emit("conditional", operands,
                             {{"branch_computations", "{" + llvm::join(branches, ", ") + "}"}});
  draft.offer(draft.member(results, 0), &value);
}

/// One step of a scan: a row is read at the counter, and another is written there.
Value updateRow(Draft &draft, const Value &counter, const Value &state) {
  int64_t axis = draft.choose.below(state.rank());
  Type row = state;
  row.shape[axis] = 1;
  Values starts(state.rank(), draft.number("s32", 0));
  starts[axis] = counter;
  Values operands{draft.like(state)};
  llvm::append_range(operands, starts);
  draft.add("dynamic-slice", operands, {{"dynamic_slice_sizes", braced(row.shape)}});
  operands = {state, draft.choose.flip() ? draft.latest() : growInto(draft, row)};
  llvm::append_range(operands, starts);
  return draft.add("dynamic-update-slice", operands);
}

void addWhile(Draft &draft) {
  Choices &choose = draft.choose;
  Value value = draft.pick({numbers});
  Value first = choose.chance(25) ? draft.splat(value, 0) : value;
  Values inside = draft.open(Draft::Passing::Tuple, {draft.number("s32", choose.below(2)), first});
  Value next = choose.chance(35) ? updateRow(draft, inside[0], inside[1]) : growInto(draft, value);
  if (choose.chance(40))
    next = draft.add("add", {inside[1], next});
  Values carried = draft.received();
  carried[0] = draft.emit("add", {inside[0], draft.number("s32", 1)});
  carried[1] = next;
  auto [body, initial] = draft.close(draft.emit("tuple", carried));

  Value counter = draft.open(Draft::Passing::Tuple, initial).front();
  Value goesOn = draft.emit("compare", {counter, draft.number("s32", choose.between(1, 4))},
                            {{"direction", "LT"}}, Type{"pred"});
  std::string condition = draft.close(goesOn).first;
  Value loop = draft.emit("while", {draft.emit("tuple", initial)},
                          {{"condition", condition}, {"body", body}});
  draft.offer(draft.member(loop, 1), &value);
}

} // namespace

Recipes controlFlowRecipes() {
  return {{"call", 4, addCall}, {"conditional", 6, addConditional}, {"while", 12, addWhile}};
}

} // namespace shardcheck::hlo::recipes
