#pragma once

#include "conformance/check/oracle.h"

namespace shardcheck {

/// Names in a mismatch's finding the op of `before` whose value first goes wrong in `after`, with
/// its place. It needs no locations: both programs run the trial again, and values are matched by
/// what they hold. Leaves the finding as it is if no op stands out, and then gives null.
mlir::Operation *blameOp(const Program &before, const Program &after, Comparison &mismatch);

} // namespace shardcheck
