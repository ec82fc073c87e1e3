#include "support/parallel.h"

#include "llvm/Support/MathExtras.h"
#include "llvm/Support/ThreadPool.h"

#include <atomic>
#include <unistd.h>

namespace shardcheck {
namespace {

/// Never destroyed, as a forked child could not join its threads.
llvm::DefaultThreadPool *helpers = nullptr;
pid_t ownerOfHelpers = 0;

} // namespace

void setNumThreads(unsigned count) {
  unsigned threads = llvm::hardware_concurrency(count).compute_thread_count();
  if (threads > 1 && !helpers) {
    helpers = new llvm::DefaultThreadPool(llvm::hardware_concurrency(threads - 1));
    ownerOfHelpers = getpid();
  }
}

void detail::runBlocks(int64_t count, int64_t blockSize,
                       llvm::function_ref<void(int64_t, int64_t)> run) {
  thread_local bool isInBlock = false;
  bool hasHelp = helpers && !isInBlock && getpid() == ownerOfHelpers;
  std::atomic<int64_t> next = 0;
  auto takeBlocks = [&] {
    bool wasInBlock = std::exchange(isInBlock, true);
    for (int64_t begin = next.fetch_add(blockSize); begin < count;
         begin = next.fetch_add(blockSize))
      run(begin, std::min(begin + blockSize, count));
    isInBlock = wasInBlock;
  };
  for (int64_t helper = 0;
       hasHelp && helper < helpers->getMaxConcurrency() && (helper + 1) * blockSize < count;
       ++helper)
    helpers->async(takeBlocks);
  takeBlocks();
  if (hasHelp)
    helpers->wait();
}

} // namespace shardcheck
