#include "passes/expansion/shard_map.h"

#include "passes/expansion/relayout_plan.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

bool isVisibleIn(Value value, Block *block) {
  while (block && block != value.getParentBlock())
    block = block->getParentOp() ? block->getParentOp()->getBlock() : nullptr;
  return block != nullptr;
}

} // namespace

void ShardMap::define(Value global, const Shard &shard) {
  indices[global] = forms.size();
  forms.push_back({shard});
}

void ShardMap::alias(Value global, Value same) {
  unsigned index = indices.at(same);
  indices[global] = index;
}

void ShardMap::remember(Value global, const Shard &shard) {
  auto &known = forms[indices.at(global)];
  // An earlier form in this layout was made in a region that has ended.
  auto *stale = std::find_if(known.begin() + 1, known.end(),
                             [&](const Shard &form) { return form.layout == shard.layout; });
  if (stale != known.end())
    *stale = shard;
  else if (shard.value != known.front().value)
    known.push_back(shard);
}

SmallVector<Shard, 2> ShardMap::formsIn(Value global, Block *block) const {
  ArrayRef<Shard> known = forms[indices.at(global)];
  SmallVector<Shard, 2> visible = {known.front()};
  for (const Shard &form : known.drop_front())
    if (isVisibleIn(form.value, block))
      visible.push_back(form);
  return visible;
}

Value ShardMap::inLayout(Emitter &emit, Value global, const Layout &layout) {
  Shard best = (*this)[global];
  if (best.layout == layout)
    return best.value;
  Layout target = effectiveLayout(layout);
  std::optional<std::pair<double, bool>> leastCost;
  for (const Shard &form : formsIn(global, emit.builder().getInsertionBlock())) {
    Layout source = effectiveLayout(form.layout);
    if (source.rank() != target.rank() || source.mesh() != target.mesh())
      continue;
    std::pair cost(relayoutBytes(source, target, global.getType()), source != target);
    if (!leastCost || cost < *leastCost) {
      leastCost = cost;
      best = form;
    }
  }
  Value value = emitRelayout(emit, best, layout);
  if (value != best.value)
    remember(global, {value, layout});
  return value;
}

} // namespace shardcheck::passes
