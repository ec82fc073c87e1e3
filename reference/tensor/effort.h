#pragma once

#include <cstdint>

// A clock that reads the same on every machine and for any number of jobs.
namespace shardcheck {

/// About the nanoseconds that this thread's kernels would have taken on one core. Each tensor that
/// is made adds to it, so a kernel has to count only the work that outgrows its tensors.
inline constinit thread_local int64_t effortOfKernels = 0;

inline void countEffort(double nanoseconds) {
  effortOfKernels += static_cast<int64_t>(nanoseconds);
}

} // namespace shardcheck
