#pragma once

#include "frontends/choices.h"
#include "frontends/hlo/recipes/sharding_class.h"
#include "ir/hlo/sharding.h"

namespace shardcheck::hlo::recipes {

/// Which axes of the mesh cut each dimension of an array, major first.
struct Cuts {
  std::vector<Shape> axes;
  /// The mesh's devices are taken in its other order.
  bool isPermuted = false;
  /// The axes along which devices hold partial sums.
  Shape unreduced;

  static Cuts none(int64_t rank) { return {std::vector<Shape>(rank)}; }
};

/// A program's mesh, and the sizes and shardings that bring out one class of shardings on it.
class MeshChoices {
public:
  MeshChoices(Choices &choose, ShardingClass aim);

  int64_t numDevices() const { return numElements(sizes); }
  /// The length of a dimension.
  int64_t size();
  /// They leave out the manual axes.
  Cuts cuts(ShapeRef shape, bool mustBeEven = false);
  int64_t tilesOf(ShapeRef axes) const;
  bool isEven(const Cuts &cuts, ShapeRef shape) const;
  Sharding shardingOf(const Cuts &cuts) const;
  /// The groups of devices that differ only along these axes.
  std::vector<Shape> groupsAlong(ShapeRef axes) const;

  ShardingClass aim;
  Shape sizes;
  /// While the body of a manual region is drafted.
  Shape manualAxes;

private:
  Shape otherAxes(ShapeRef axes) const;

  Choices &choose;
  Shape permutedDevices;
};

} // namespace shardcheck::hlo::recipes
