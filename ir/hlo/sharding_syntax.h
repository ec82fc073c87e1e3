#pragma once

#include "ir/hlo/devices.h"
#include "ir/hlo/sharding.h"

namespace shardcheck::hlo::syntax {

/// Reads one array's sharding in any of XLA's spellings, with its braces.
Sharding readSharding(Cursor &cursor);

/// Reads what follows the mesh in a named sharding, XLA's or Shardy's: `, [{'x'}, {}],
/// manual={'y'}`.
Sharding readNamedSharding(Cursor &cursor, const DeviceMesh &mesh);

} // namespace shardcheck::hlo::syntax
