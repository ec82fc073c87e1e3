#pragma once

#include "conformance/check/trial.h"
#include "shardcheck/conformance/report/report.h"

namespace shardcheck {

/// A part of a global program that was partitioned by hand promises that devices which hold the
/// same shard of its results hold equal values. This finds a wide run that breaks the promise by
/// more than rounding, and names the place where the shards are joined.
std::optional<Finding> findUnequalReplicas(const Program &program, const Trial &trial,
                                           const TrialRun &run, const NamedTensors &joined);

} // namespace shardcheck
