#pragma once

#include "shardcheck/ir/dialects.h"

namespace shardcheck::passes {

/// Wraps a cluster in a `tf_device.replicate`, whose arguments stand for the replicated inputs that
/// it uses and whose results for its replicated outputs. A single replica needs no wrapping. Fails
/// if inputs or outputs do not fit the numbers of replicas and cores.
mlir::LogicalResult replicateCluster(tf_device::ClusterOp cluster, int64_t numReplicas,
                                     int64_t numCores);

} // namespace shardcheck::passes
