#include "reference/tensor/storage.h"

#include "llvm/Support/Alignment.h"

#include <sys/mman.h>

namespace shardcheck {

void adviseHugePages(void *start, size_t bytes) {
  constexpr llvm::Align page = llvm::Align::Constant<4096>();
  size_t skipped = llvm::offsetToAlignedAddr(start, page);
  if (bytes > skipped)
    madvise(static_cast<char *>(start) + skipped, bytes - skipped, MADV_HUGEPAGE);
}

} // namespace shardcheck
