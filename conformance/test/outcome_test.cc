#include "conformance/target/outcome.h"

#include <gtest/gtest.h>

namespace shardcheck {
namespace {

TEST(Outcome, ACauseDropsNumbersButKeepsTheNameOfAPass) {
  auto causeOfCrash = [](const char *message) {
    return causeOf(reportOf({JobResult::End::Crashed, message}));
  };
  EXPECT_EQ(causeOfCrash("Past LayoutPropagationV2: Aborted at 0x7f in tensor<2xf32>"),
            "crashed: Past LayoutPropagationV2: Aborted at in");
}

} // namespace
} // namespace shardcheck
