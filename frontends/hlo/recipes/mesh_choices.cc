#include "frontends/hlo/recipes/mesh_choices.h"

#include "frontends/hlo/listing/tiling.h"

namespace shardcheck::hlo::recipes {

MeshChoices::MeshChoices(Choices &choose, ShardingClass aim) : aim(aim), choose(choose) {
  using enum ShardingClass;
  bool needsAxes = aim == SeveralAxes || aim == Partial;
  if (needsAxes || choose.chance(aim == Manual ? 75 : 40))
    sizes = choose.among<Shape>(
        {{2, 2}, {2, 2}, {2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {2, 2, 2}, {2, 2, 2}, {3, 3}});
  else
    sizes = {choose.among({2, 2, 3, 3, 4, 4, 4, 5, 6, 8})};
  if (sizes.size() > 1 && choose.chance(7))
    sizes = choose.among<Shape>({{2, 2, 3}, {2, 6}, {4, 4}, {2, 2, 2, 2}});
  permutedDevices = choose.permutation(numDevices());
}

int64_t MeshChoices::size() {
  using enum ShardingClass;
  int64_t tiles = choose.chance(aim == SeveralAxes ? 70 : 25) ? numDevices() : choose.among(sizes);
  if (aim == Tiny && choose.chance(60))
    return choose.flip() ? tiles : choose.between(1, tiles + 1);
  if (choose.chance(aim == Uneven ? 70 : 22))
    return choose.between(1, 13);
  return tiles * choose.between(1, tiles > 4 ? 2 : 4);
}

Cuts MeshChoices::cuts(ShapeRef shape, bool mustBeEven) {
  using enum ShardingClass;
  Cuts cuts = Cuts::none(std::ssize(shape));
  cuts.isPermuted = aim == Permuted && manualAxes.empty() && choose.chance(60);
  if (shape.empty() || choose.chance(aim == Disagreeing ? 30 : 10))
    return cuts;
  mustBeEven |= aim != Uneven && aim != Tiny && choose.chance(70);
  int64_t favourite = choose.below(std::ssize(shape));
  for (int64_t axis : choose.permutation(std::ssize(sizes))) {
    if (llvm::is_contained(manualAxes, axis) ||
        (sizes.size() > 1 && choose.chance(aim == Partial ? 40 : 12)))
      continue;
    Shape dimensions = choose.permutation(std::ssize(shape));
    if (aim == SeveralAxes && choose.chance(80))
      dimensions.insert(dimensions.begin(), favourite);
    for (int64_t dimension : dimensions)
      if (!mustBeEven || shape[dimension] % (tilesOf(cuts.axes[dimension]) * sizes[axis]) == 0) {
        cuts.axes[dimension].push_back(axis);
        break;
      }
  }
  return cuts;
}

int64_t MeshChoices::tilesOf(ShapeRef axes) const {
  int64_t tiles = 1;
  for (int64_t axis : axes)
    tiles *= sizes[axis];
  return tiles;
}

bool MeshChoices::isEven(const Cuts &cuts, ShapeRef shape) const {
  return llvm::all_of(llvm::seq(shape.size()),
                      [&](size_t axis) { return shape[axis] % tilesOf(cuts.axes[axis]) == 0; });
}

Shape MeshChoices::otherAxes(ShapeRef axes) const {
  return llvm::filter_to_vector<5>(llvm::seq(std::ssize(sizes)),
                                   [&](int64_t axis) { return !llvm::is_contained(axes, axis); });
}

Sharding MeshChoices::shardingOf(const Cuts &cuts) const {
  using enum Sharding::Subgroup;
  Sharding sharding{.kind = Sharding::Kind::Tiled};
  Shape order;
  for (const Shape &axes : cuts.axes) {
    sharding.tiles.push_back(tilesOf(axes));
    order.append(axes);
  }
  auto addSubgroup = [&](Sharding::Subgroup kind, const Shape &axes) {
    sharding.subgroups.emplace_back(kind, tilesOf(axes));
    order.append(axes);
  };
  addSubgroup(Manual, manualAxes);
  addSubgroup(Unreduced, cuts.unreduced);
  addSubgroup(Replicated, otherAxes(order));
  sharding.devices = listing::transposedIota(sizes, order);
  if (cuts.isPermuted)
    for (int64_t &device : sharding.devices)
      device = permutedDevices[device];
  return listing::simplified(std::move(sharding));
}

std::vector<Shape> MeshChoices::groupsAlong(ShapeRef axes) const {
  Shape order = otherAxes(axes);
  order.append(axes.begin(), axes.end());
  std::vector<int64_t> devices = listing::transposedIota(sizes, order);
  std::vector<Shape> groups;
  for (ShapeRef rest = devices; !rest.empty(); rest = rest.drop_front(tilesOf(axes)))
    groups.emplace_back(rest.take_front(tilesOf(axes)));
  return groups;
}

} // namespace shardcheck::hlo::recipes
