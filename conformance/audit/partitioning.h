#pragma once

#include "conformance/audit/audit.h"

namespace shardcheck {

/// Proves what the partitioning pass of a compilation gave against what it was given.
Report provePartitioning(const DumpedCompilation &compilation, const AuditOptions &options);

} // namespace shardcheck
