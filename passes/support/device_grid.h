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

/// Every dimension of a mesh, as specs.
Specs allDimensions(Mesh mesh);

} // namespace shardcheck::passes
