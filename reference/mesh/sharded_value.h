#pragma once

#include "reference/mesh/placement.h"

namespace shardcheck {

/// A tensor as the devices of a mesh hold it. Under the empty placement it has one shard.
struct ShardedValue {
  Placement placement;
  std::vector<Tensor> shards;

  /// The buffer of each device. Replicas share their elements.
  static ShardedValue split(const Tensor &whole, const Placement &placement);

  /// Leaves each device with exactly its box of the tensor: cuts padding off, completes partial
  /// sums, and gives a device that holds no tile a holder's. The functions below need this first.
  void settle();

  /// These fault if the shards do not fit together under the placement.
  Shape globalShape() const;
  /// The global index of the first element of a device's shard.
  Shape originOf(int64_t device) const;
  /// The whole tensor, from the first replica of each part.
  Tensor join() const;
};

/// A tensor cut into equal pieces along an axis. Faults if it does not divide.
Tensors splitEvenly(const Tensor &whole, int64_t axis, int64_t count);

} // namespace shardcheck
