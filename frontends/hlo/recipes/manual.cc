#include "frontends/hlo/listing/tiling.h"
#include "frontends/hlo/recipes/recipe.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck::hlo::recipes {
namespace {

Value crossBorder(Draft &draft, StringRef target, const Value &value, const Cuts &cuts) {
  return draft.emit("custom-call", {value},
                    {{"custom_call_target", "\"" + target.str() + "\""},
                     {"sharding", listing::spell(draft.mesh.shardingOf(cuts))}});
}

/// Each of the axes cuts some dimension, so no device need agree with another.
Cuts cutByAll(Choices &choose, ShapeRef axes, int64_t rank) {
  Cuts cuts = Cuts::none(rank);
  for (int64_t axis : axes)
    cuts.axes[choose.below(rank)].push_back(axis);
  return cuts;
}

std::string spellGroups(ArrayRef<Shape> groups) {
  return "{" + llvm::join(llvm::map_range(groups, braced), ",") + "}";
}

void addCollective(Draft &draft, StringRef opcode) {
  Choices &choose = draft.choose;
  Value value = draft.pick();
  Shape axes = choose.permutation(std::ssize(draft.mesh.manualAxes));
  axes.truncate(choose.between(1, std::ssize(axes)));
  for (int64_t &axis : axes)
    axis = draft.mesh.manualAxes[axis];
  std::vector<Shape> groups = draft.mesh.groupsAlong(axes);
  int64_t members = draft.mesh.tilesOf(axes);
  Attributes attributes{{"channel_id", "1"}};
  if (opcode == "collective-permute") {
    Shape targets = choose.permutation(members);
    targets.truncate(members - choose.below(2));
    std::vector<Shape> pairs;
    for (const Shape &group : groups)
      for (auto [source, target] : llvm::zip(group, targets))
        pairs.push_back({source, group[target]});
    attributes.emplace_back("source_target_pairs", spellGroups(pairs));
    draft.add(opcode, {value}, attributes);
    return;
  }
  attributes.emplace_back("replica_groups", spellGroups(groups));
  if (opcode != "all-to-all")
    attributes.emplace_back("use_global_device_ids", "true");
  int64_t axis = choose.below(value.rank());
  if (opcode != "all-reduce")
    attributes.emplace_back("dimensions", braced(axis));
  if (opcode.contains("reduce"))
    attributes.emplace_back("to_apply",
                            draft.combiner(chooseCombiner(choose, value.element), value.element));
  if (opcode == "all-to-all" || opcode == "reduce-scatter") {
    Type divisible = value;
    divisible.shape[axis] = llvm::alignTo(value.shape[axis], members);
    value = draft.fit(value, divisible);
  }
  draft.add(opcode, {value}, attributes);
}

void addPartitionId(Draft &draft) {
  Value value = draft.pick({numbers});
  Value id = draft.fit(draft.emit("partition-id", {}, {}, Type{"u32"}), {value.element});
  draft.add("add", {value, draft.emit("broadcast", {id}, {{"dimensions", "{}"}}, value)});
}

/// JAX has `all-reduce` in any manual region, and the others only where all axes are manual.
Recipe inManualRegion(StringRef opcode, int weight, const std::function<void(Draft &)> &addOp) {
  return {opcode, weight, [=](Draft &draft) {
            bool takesAllAxes = opcode != "all-reduce";
            size_t manual = draft.mesh.manualAxes.size();
            if (manual == 0)
              addManualRegion(draft, takesAllAxes, [&] { addOp(draft); });
            else if (!takesAllAxes || manual == draft.mesh.sizes.size())
              addOp(draft);
          }};
}

} // namespace

void addManualRegion(Draft &draft, bool takesAllAxes, llvm::function_ref<void()> body) {
  Choices &choose = draft.choose;
  MeshChoices &mesh = draft.mesh;
  Shape axes = choose.permutation(std::ssize(mesh.sizes));
  if (!takesAllAxes)
    axes.truncate(choose.between(1, std::ssize(axes) - 1));
  llvm::sort(axes);

  Value value = draft.pick({anyKind, choose.between(1, 2)});
  Cuts cuts = cutByAll(choose, axes, value.rank());
  if (!mesh.isEven(cuts, value.shape)) {
    Type whole = value;
    for (auto [size, cut] : llvm::zip(whole.shape, cuts.axes))
      size = llvm::alignTo(size, mesh.tilesOf(cut));
    value = draft.fit(value, whole);
  }
  value = draft.constrain(value, cuts);
  mesh.manualAxes = axes;
  Value local = crossBorder(draft, listing::enterManualTarget, value, Cuts::none(value.rank()));
  draft.open(Draft::Passing::Manual, {local});
  body();
  Value last = draft.latest();
  if (last.rank() == 0)
    last = draft.emit("reshape", {last}, {}, last.withShape(1));
  auto [callee, operands] = draft.close(last);
  local = draft.constrain(draft.emit("call", operands, {{"to_apply", callee}}),
                          Cuts::none(last.rank()));
  mesh.manualAxes.clear();
  draft.offer(
      crossBorder(draft, listing::leaveManualTarget, local, cutByAll(choose, axes, last.rank())));
}

Recipes collectiveRecipes() {
  Recipes all{inManualRegion("partition-id", 1, addPartitionId)};
  for (StringRef opcode :
       {"all-gather", "all-reduce", "all-to-all", "collective-permute", "reduce-scatter"})
    all.push_back(inManualRegion(opcode, 3, [=](Draft &draft) { addCollective(draft, opcode); }));
  return all;
}

} // namespace shardcheck::hlo::recipes
