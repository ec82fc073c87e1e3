#pragma once

#include "shardcheck/ir/layout.h"

namespace shardcheck::passes {

// Arithmetic on device ids, which count from 0 in row-major order within a mesh.

/// How far apart the ids of two neighbours along a mesh dimension are.
int64_t deviceStride(Mesh mesh, Spec dim);

/// A device's position along a mesh dimension; 0 for a spec that names none.
int64_t deviceCoordinate(Mesh mesh, int64_t device, Spec dim);

/// The sets of devices that differ only along `dims`.
struct DeviceGroups {
  int64_t size = 1;
  /// Group after group, each in rising order.
  llvm::SmallVector<int64_t> devices;

  bool operator==(const DeviceGroups &) const = default;
};
DeviceGroups deviceGroups(Mesh mesh, llvm::ArrayRef<Spec> dims);

/// The global id of the device at position 0.
int64_t firstDeviceId(Mesh mesh);

/// For each position, the place that the run time gives the device in its group. It goes by the
/// devices' names, whatever their order in the mesh.
llvm::SmallVector<int64_t> runTimeRanks(Mesh mesh, const DeviceGroups &groups);
/// Whether each group lists its members by those ranks.
bool isInRunTimeOrder(Mesh mesh, const DeviceGroups &groups);

/// Every dimension of a mesh, as specs.
Specs allDimensions(Mesh mesh);

} // namespace shardcheck::passes
