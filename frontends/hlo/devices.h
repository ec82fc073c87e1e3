#pragma once

#include "ir/hlo/sharding.h"
#include "reference/mesh/groups.h"
#include "reference/mesh/placement.h"

// XLA's devices and shardings, in the terms of the simulated mesh.
namespace shardcheck::hlo {

/// The devices that a module is compiled for. Device `replica * partitions + partition` is one.
struct DeviceGrid {
  /// That of the module which is, or holds, the op.
  static DeviceGrid of(mlir::Operation *op);

  int64_t numDevices() const { return replicas * partitions; }
  DeviceMesh mesh() const;

  int64_t replicas = 1;
  int64_t partitions = 1;
  /// The partitions as the user arranged them, if that is known.
  DeviceMesh named;
};

/// Whether a sharding says where a global value lies: it is neither unknown nor manual.
bool placesGlobalValue(const Sharding &sharding);

/// Where each replica keeps a tensor of a shape. Faults if the sharding is for other devices.
Placement toPlacement(const Sharding &sharding, ShapeRef whole, DeviceGrid grid);
/// The same for the values of all replicas, stacked along a new first axis.
Placement toStackedPlacement(const Sharding &sharding, ShapeRef whole, DeviceGrid grid);

/// How a value enters or leaves a manual region. Only the manual axes of the mesh cut it.
struct ManualCut {
  /// From the value's sharding outside the region, and its shapes outside and inside.
  ManualCut(const Sharding &sharding, ShapeRef outside, ShapeRef inside, DeviceGrid grid);

  Placement placement;
  /// The devices of each group hold the whole value once.
  Groups holders;
};

} // namespace shardcheck::hlo
