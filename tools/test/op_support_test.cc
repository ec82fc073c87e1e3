#include "tools/dtensor/op_support.h"

#include <gtest/gtest.h>

namespace shardcheck {
namespace {

TEST(OpSupport, EveryRowHasAKernelARuleAndARecipeOrSaysWhyNot) {
  for (const OpInfo &op : opTable()) {
    OpSupport support(op);
    EXPECT_EQ(support.isComplete(), support.excuse.empty())
        << op.name << ": kernel " << support.kernel << ", rule " << support.rule << ", recipe "
        << support.recipe;
  }
}

} // namespace
} // namespace shardcheck
