#pragma once

#include "reference/mesh/placement.h"
#include "shardcheck/ir/layout.h"

// DTensor's meshes and layouts, in the terms of the simulated mesh.
namespace shardcheck {

/// A mesh that XLA partitions is simulated as one device.
DeviceMesh toDeviceMesh(Mesh mesh);
Placement toPlacement(const Layout &layout);

/// Whether a layout names a dimension of a mesh that is simulated whole.
bool splitsTensor(const Layout &layout);

} // namespace shardcheck
