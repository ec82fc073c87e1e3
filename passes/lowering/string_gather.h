#pragma once

#include "passes/lowering/keyed_collectives.h"

namespace shardcheck::passes {

/// The strings of a group's members, joined along the first axis. No run-time collective takes
/// strings, so they travel as their lengths and their bytes, padded to the group's longest.
mlir::Value gatherStrings(Emitter &emit, mlir::Value strings, const DeviceGroups &groups,
                          KeyedCollectives &keyed);

} // namespace shardcheck::passes
