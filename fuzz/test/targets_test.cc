#include "fuzz/targets/targets.h"

#include "llvm/Support/MemoryBuffer.h"

#include <filesystem>
#include <gtest/gtest.h>

namespace shardcheck::targets {
namespace {

using Folder = std::filesystem::directory_iterator;

TEST(FuzzTargets, HoldOnTheirSeedsWholeAndCutShort) {
  EXPECT_EQ(std::distance(Folder("corpus/seeds"), Folder()), std::ssize(allTargets()));
  for (const FuzzTarget &target : allTargets()) {
    Folder seeds("corpus/seeds/" + target.name.str());
    EXPECT_NE(seeds, Folder()) << target.name.str() << " has no seeds";
    for (const std::filesystem::path &seed : seeds) {
      auto file = llvm::MemoryBuffer::getFile(seed.string());
      ASSERT_TRUE(file) << seed;
      llvm::StringRef bytes = (*file)->getBuffer();
      for (size_t size : {bytes.size(), bytes.size() / 2, size_t{1}})
        EXPECT_EQ(target.run(bytes.take_front(size)), "") << size << " bytes of " << seed;
    }
  }
}

} // namespace
} // namespace shardcheck::targets
