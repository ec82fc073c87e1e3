#pragma once

#include "frontends/hlo/listing/listing.h"
#include "ir/hlo/sharding.h"

// The attribute `sharding=` of a listing.
namespace shardcheck::hlo::listing {

/// One for each array of the instruction's result, or one for all of them; none if it has none.
std::vector<Sharding> shardingsOf(const Instruction &instruction);
void setShardings(Instruction &instruction, ArrayRef<Sharding> shardings);

/// In the spelling that every release of XLA reads, with an iota for the devices if one gives them.
std::string spell(const Sharding &sharding);

/// Drops subgroups of one device, and gives the simplest kind that says the same.
Sharding simplified(Sharding sharding);
/// The sizes of all dimensions of the tile assignment, subgroups included.
Shape gridOf(const Sharding &sharding);
inline int64_t tilesAlong(const Sharding &sharding, size_t axis) {
  return axis < sharding.tiles.size() ? sharding.tiles[axis] : 1;
}
bool splitsEvenly(const Sharding &sharding, ShapeRef shape);
bool hasSubgroup(const Sharding &sharding, Sharding::Subgroup kind);
bool isManual(const Sharding &sharding);

/// The iota that lists the devices in this order, as its sizes and their permutation.
std::optional<std::pair<Shape, Shape>> asIota(ArrayRef<int64_t> devices);
/// `arange(n).reshape(sizes).transpose(order).ravel()`
std::vector<int64_t> transposedIota(ShapeRef sizes, ShapeRef order);

} // namespace shardcheck::hlo::listing
