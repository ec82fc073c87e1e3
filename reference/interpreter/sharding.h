#pragma once

#include "ir/layout.h"
#include "reference/tensor/tensor.h"

namespace shardcheck {

/// Where a device stands in its mesh.
Shape coordinatesOf(Mesh mesh, int64_t device);
/// `device 1 (x=0,y=1)`, with the device's own name if that has another number or type.
std::string describeDevice(Mesh mesh, int64_t device);

/// Whether a layout gives devices different parts of a tensor. A mesh that XLA partitions is
/// simulated as one device, so its layouts do not.
bool splitsTensor(const Layout &layout);
/// How many devices of a mesh are simulated.
int64_t simulatedDevices(Mesh mesh);

/// The shape of one shard. Faults if the rank differs, or if a dimension does not divide.
Shape localShapeOf(ShapeRef global, const Layout &layout);
/// The inverse. A layout of another rank splits nothing.
Shape globalShapeOf(ShapeRef local, const Layout &layout);
/// The global index of the first element of a device's shard, among shards of one shape.
Shape shardOrigin(ShapeRef local, const Layout &layout, int64_t device);
/// The part of a whole tensor that a device holds.
Tensor shardOf(const Tensor &whole, const Layout &layout, int64_t device);
/// The first device that holds the same part as this one.
int64_t firstReplicaOf(const Layout &layout, int64_t device);

/// A tensor as the devices of a mesh hold it. Under the empty layout it has one shard.
struct ShardedValue {
  Layout layout;
  std::vector<Tensor> shards;

  /// Replicas share their elements.
  static ShardedValue split(const Tensor &whole, const Layout &layout);

  /// These fault if the shards do not fit together under the layout.
  Shape globalShape() const;
  /// The global index of the first element of a device's shard.
  Shape originOf(int64_t device) const;
  /// The whole tensor, from the first replica of each part.
  Tensor join() const;
};

} // namespace shardcheck
