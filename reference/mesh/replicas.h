#pragma once

#include "reference/interpreter/machine.h"

// The replicas of a computation within one program. They are fibers on one device, each with a
// frame of its own, and are the peers of their collectives.
namespace shardcheck {

/// Runs `start(context)` for each replica, with the frame that `frames` holds for it.
Task forEachReplica(Context context, int64_t count, const Frames &frames,
                    llvm::function_ref<Task(Context)> start);

/// The frames that belong to the context's, at least so many. Faults past the limit on devices.
Frames &replicaFrames(const Context &context, int64_t count);

/// A replica's own value, or else the one that all share.
const Tensor &valueInReplica(Frame &frame, int64_t replica, Slot slot);

/// Runs a marked step once for each replica.
Task runMarked(const Step &step, Context context);

} // namespace shardcheck
