#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"

#include <cstdint>

// Large kernels share their work among threads. The blocks of a job never depend on the number of
// threads, so neither do the results.
namespace shardcheck {

/// Until this is called there is one. 0 stands for all cores. A forked child has one again.
void setNumThreads(unsigned count);

namespace detail {
void runBlocks(int64_t count, int64_t blockSize, llvm::function_ref<void(int64_t, int64_t)> run);
} // namespace detail

/// Calls `run(begin, end)` for consecutive blocks of `[0, count)`. It must not throw.
template <typename Run> void forEachBlock(int64_t count, int64_t blockSize, const Run &run) {
  if (count <= blockSize)
    run(int64_t{0}, count);
  else
    detail::runBlocks(count, blockSize, run);
}

/// A block of so many elements is worth waking a thread for.
inline constexpr int64_t elementsOfBlock = int64_t{1} << 17;

} // namespace shardcheck
