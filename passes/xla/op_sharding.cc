#include "passes/xla/op_sharding.h"

#include "passes/support/device_grid.h"

#include <protozero/pbf_writer.hpp>

namespace shardcheck::passes {
namespace {

enum ShardingField : uint8_t {
  ShardingType = 1,
  TileCounts = 3,
  TileDevices = 4,
  ReplicatesOnLastDimension = 6,
};
enum ShardingKind : uint8_t { Maximal = 1, Tiled = 3 };

std::string serialiseSharding(ShardingKind kind, llvm::ArrayRef<int64_t> counts,
                              llvm::ArrayRef<int64_t> devices, bool replicatesOnLast) {
  std::string bytes;
  protozero::pbf_writer writer(bytes);
  writer.add_enum(ShardingType, kind);
  writer.add_packed_int64(TileCounts, counts.begin(), counts.end());
  writer.add_packed_int64(TileDevices, devices.begin(), devices.end());
  if (replicatesOnLast)
    writer.add_bool(ReplicatesOnLastDimension, true);
  return bytes;
}

} // namespace

std::string firstCoreOpSharding() {
  return serialiseSharding(Maximal, {1}, {0}, /*replicatesOnLast=*/false);
}

std::string opShardingOf(const Layout &layout) {
  if (layout.isMaximal())
    return firstCoreOpSharding();
  if (layout.isReplicated())
    return replicatedOpSharding.str();
  // XLA lists the devices by tile, in row-major order, and the replicas of a tile together.
  Mesh mesh = layout.mesh();
  Specs majorToMinor(layout.specs());
  llvm::SmallVector<int64_t> counts;
  for (int64_t axis = 0; axis < layout.rank(); ++axis)
    counts.push_back(layout.numShards(axis));
  int64_t numReplicas = 1;
  for (Spec dim : allDimensions(mesh)) {
    if (layout.axisOf(dim))
      continue;
    majorToMinor.push_back(dim);
    numReplicas *= mesh.dimSize(dim.name());
  }
  if (numReplicas > 1)
    counts.push_back(numReplicas);

  llvm::SmallVector<int64_t> devices(mesh.numDevices());
  for (int64_t device = 0; device < mesh.numDevices(); ++device) {
    int64_t position = 0;
    for (Spec dim : majorToMinor)
      position = position * mesh.dimSize(dim.name()) + deviceCoordinate(mesh, device, dim);
    devices[position] = device;
  }
  return serialiseSharding(Tiled, counts, devices, numReplicas > 1);
}

} // namespace shardcheck::passes
