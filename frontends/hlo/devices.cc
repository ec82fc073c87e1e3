#include "frontends/hlo/devices.h"

#include "frontends/hlo/mesh_names.h"
#include "ir/hlo/reader.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck::hlo {
namespace {

/// Where a partition stands in a sharding's assignment.
struct Seat {
  /// Empty if it holds nothing.
  std::optional<Shape> tile;
  /// Its index among those that hold partial sums of the tile, and among all that hold copies.
  int64_t term = 0;
  int64_t copy = 0;
};

std::vector<Seat> seatsOf(const Sharding &sharding, int64_t rank, int64_t partitions) {
  using enum Sharding::Kind;
  std::vector<Seat> seats(partitions);
  for (int64_t device : sharding.devices)
    require(device < partitions, "a sharding names device {0}, but the module has {1} partitions",
            device, partitions);
  if (sharding.kind == Maximal) {
    seats[sharding.devices.front()].tile.emplace(rank, 0);
  } else if (sharding.kind != Tiled) {
    for (auto [partition, seat] : llvm::enumerate(seats)) {
      seat.tile.emplace(rank, 0);
      (sharding.kind == Unreduced ? seat.term : seat.copy) = partition;
    }
  } else {
    require(std::ssize(sharding.devices) == partitions && std::ssize(sharding.tiles) == rank,
            "a sharding of rank {0} on {1} devices does not fit rank {2} on {3} partitions",
            sharding.tiles.size(), sharding.devices.size(), rank, partitions);
    Shape sizes(llvm::ArrayRef<int64_t>(sharding.tiles));
    llvm::append_range(sizes, llvm::make_second_range(sharding.subgroups));
    for (auto [position, partition] : llvm::enumerate(sharding.devices)) {
      Shape index = unflatten(position, sizes);
      Seat &seat = seats[partition];
      for (auto [subgroup, at] : llvm::zip(sharding.subgroups, llvm::drop_begin(index, rank))) {
        int64_t &number = subgroup.first == Sharding::Subgroup::Unreduced ? seat.term : seat.copy;
        number = (number * subgroup.second) + at;
      }
      seat.tile.emplace(ShapeRef(index).take_front(rank));
    }
  }
  return seats;
}

Placement::Parts partsOf(llvm::ArrayRef<Seat> seats, ShapeRef tiles, DeviceGrid grid) {
  Placement::Parts parts{.mesh = grid.mesh(), .tiles = Shape(tiles)};
  for (int64_t replica = 0; replica < grid.replicas; ++replica)
    for (const Seat &seat : seats) {
      parts.tileOf.push_back(seat.tile ? flatten(*seat.tile, tiles) : Placement::noTile);
      parts.termOf.push_back(seat.term);
    }
  return parts;
}

Shape tilesOf(const Sharding &sharding, size_t rank) {
  return sharding.kind == Sharding::Kind::Tiled ? Shape(llvm::ArrayRef<int64_t>(sharding.tiles))
                                                : Shape(rank, 1);
}

/// A sharding that no names are known for is described by its numbers of tiles.
void addNames(Placement::Parts &parts, const Sharding &sharding, DeviceMesh named) {
  llvm::SmallVector<llvm::StringRef> names;
  llvm::StringRef(sharding.axes).split(names, ',');
  bool isNamed = !sharding.axes.empty() && names.size() == parts.tiles.size();
  parts.meshDescription = sharding.mesh;
  if (auto found = isNamed ? std::nullopt : axesThatCut(parts, named)) {
    parts.axisNames = std::move(*found);
    parts.meshDescription = named.describe();
  } else {
    for (auto [axis, count] : llvm::enumerate(parts.tiles))
      parts.axisNames.push_back(count == 1 ? ""
                                : isNamed  ? names[axis].str()
                                           : llvm::itostr(count));
  }
  parts.description =
      llvm::join(llvm::map_range(parts.axisNames,
                                 [](llvm::StringRef name) { return name.empty() ? "*" : name; }),
                 ",");
}

Placement::Parts paddedParts(const Sharding &sharding, ShapeRef whole, DeviceGrid grid) {
  Placement::Parts parts = partsOf(seatsOf(sharding, std::ssize(whole), grid.partitions),
                                   tilesOf(sharding, whole.size()), grid);
  parts.fit = Placement::Fit::Padded;
  parts.paddedWhole.assign(whole);
  addNames(parts, sharding, grid.named);
  return parts;
}

} // namespace

DeviceGrid DeviceGrid::of(mlir::Operation *op) {
  mlir::Operation *module =
      mlir::isa<mlir::ModuleOp>(op) ? op : op->getParentOfType<mlir::ModuleOp>();
  auto count = [&](llvm::StringRef key) {
    auto value = module->getAttrOfType<mlir::IntegerAttr>(key);
    return value ? std::max<int64_t>(value.getInt(), 1) : 1;
  };
  return {count(module_key::replicaCount), count(module_key::numPartitions), namedMeshOf(module)};
}

DeviceMesh DeviceGrid::mesh() const {
  DeviceMesh::Parts parts{.key = llvm::formatv("hlo {0} {1}", replicas, partitions),
                          .description = llvm::formatv("of {0} devices", numDevices()),
                          .numDevices = numDevices()};
  if (replicas > 1)
    parts.axes = {{"replica", replicas}, {"partition", partitions}};
  return DeviceMesh(std::move(parts));
}

bool placesGlobalValue(const Sharding &sharding) {
  return sharding.kind != Sharding::Kind::Unknown && sharding.kind != Sharding::Kind::Manual &&
         !llvm::is_contained(llvm::make_first_range(sharding.subgroups),
                             Sharding::Subgroup::Manual);
}

Placement toPlacement(const Sharding &sharding, ShapeRef whole, DeviceGrid grid) {
  return Placement(paddedParts(sharding, whole, grid));
}

Placement toStackedPlacement(const Sharding &sharding, ShapeRef whole, DeviceGrid grid) {
  Placement::Parts parts = paddedParts(sharding, whole, grid);
  int64_t tilesOfReplica = numElements(parts.tiles);
  for (auto [device, tile] : llvm::enumerate(parts.tileOf))
    if (tile != Placement::noTile)
      tile += static_cast<int64_t>(device) / grid.partitions * tilesOfReplica;
  parts.tiles.insert(parts.tiles.begin(), grid.replicas);
  parts.paddedWhole.insert(parts.paddedWhole.begin(), grid.replicas);
  parts.axisNames.insert(parts.axisNames.begin(), "replica");
  parts.description = (whole.empty() ? "replica" : "replica,") + parts.description;
  return Placement(std::move(parts));
}

ManualCut::ManualCut(const Sharding &sharding, ShapeRef outside, ShapeRef inside, DeviceGrid grid) {
  require(outside.size() == inside.size(), "the value changes its rank at a manual region");
  std::vector<Seat> seats = seatsOf(sharding, std::ssize(outside), grid.partitions);
  Shape tiles = tilesOf(sharding, outside.size());
  // The manual axes are the major ones of a dimension. What other axes split stays whole here.
  Shape cuts;
  for (auto [outer, inner, count] : llvm::zip(outside, inside, tiles)) {
    cuts.push_back(inner == 0 ? 1 : outer / inner);
    if (cuts.back() == 0 || cuts.back() * inner != outer || count % cuts.back() != 0)
      fault("its sharding does not cut the shape {0} into {1}", shapeText(outside),
            shapeText(inside));
  }
  std::map<Shape, std::vector<int64_t>> groupAt;
  for (auto [partition, seat] : llvm::enumerate(seats)) {
    require(seat.tile.has_value(), "a value on one device cannot cross into a manual region");
    Shape key{0, seat.copy};
    for (auto [index, count, cut] : llvm::zip(*seat.tile, tiles, cuts)) {
      key.push_back(index % (count / cut));
      index /= count / cut;
    }
    for (; key[0] < grid.replicas; ++key[0])
      groupAt[key].push_back((key[0] * grid.partitions) + static_cast<int64_t>(partition));
  }
  placement = Placement(partsOf(seats, cuts, grid));
  auto lists = llvm::make_second_range(groupAt);
  holders = Groups::fromLists({lists.begin(), lists.end()}, grid.numDevices());
}

} // namespace shardcheck::hlo
