#pragma once

#include "reference/mesh/placement.h"

namespace shardcheck::explain {

/// The tiles of a placement as a grid of text, each with the devices that hold it. The last axis
/// that is cut runs across, unless it is the first of several, and the others down. A large grid
/// shows only its corner.
std::string drawPlacement(const Placement &placement);

/// What neither that nor the layout's name shows: uneven tiles, partial sums and idle devices.
std::vector<std::string> remarksOn(const Placement &placement, ShapeRef whole);

} // namespace shardcheck::explain
