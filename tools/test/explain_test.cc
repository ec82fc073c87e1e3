#include "conformance/suite/suite.h"
#include "conformance/test/passes_fixture.h"
#include "tools/dtensor/explanation.h"

namespace shardcheck {
namespace {

using Explain = PassesFixture;

bool hasBranchOrLoop(mlir::ModuleOp module) {
  return llvm::any_of(llvm::ArrayRef({"tf.IfRegion", "tf.CaseRegion", "tf.WhileRegion"}),
                      [&](const char *name) { return !passes::opsNamed(module, name).empty(); });
}

TEST_F(Explain, CountsTheBytesThatTheSimulatedMeshMoves) {
  int numCompared = 0;
  for (const Case &one : casesOf({"ops", "collectives", "models"}, {.instances = 2})) {
    OwnedModule module = llvm::cantFail(one.build(*context));
    CheckResult run =
        checkProgram(*module, *compiler, {.compare = {.trials = 1}, .measureTraffic = true});
    Explanation explanation = llvm::cantFail(explainDTensorProgram(*module));
    // How often those run, and what a string weighs, shows only in a run.
    auto isSized = [](const ExplainedCollective &collective) {
      return collective.hasKnownSize && !llvm::StringRef(collective.localType).contains("string");
    };
    if (hasBranchOrLoop(*module) || !llvm::all_of(explanation.collectives, isSized))
      continue;
    EXPECT_EQ(run.report.details.getInteger("bytes_moved"), std::llround(explanation.totalBytes()))
        << one.name;
    numCompared += explanation.totalBytes() > 0;
  }
  EXPECT_GT(numCompared, 100);
}

TEST_F(Explain, GivesEachCollectiveACauseAndEachShardingAChainThatEnds) {
  for (const Case &one :
       casesOf({"ops", "control-flow", "multi-mesh", "models"}, {.instances = 3})) {
    SCOPED_TRACE(one.name);
    Explanation explanation =
        llvm::cantFail(explainDTensorProgram(*llvm::cantFail(one.build(*context))));
    for (const ExplainedCollective &collective : explanation.collectives)
      EXPECT_FALSE(collective.op.empty() || collective.purpose.empty());
    for (size_t value = 0; value < explanation.values.size(); ++value) {
      for (const std::string &dim : explanation.values[value].axes) {
        llvm::DenseSet<size_t> seen;
        for (std::optional<size_t> link = value; link && dim != "unsharded";) {
          const auto &reasons = explanation.values[*link].reasons;
          const auto *reason = std::ranges::find(reasons, dim, &LayoutReason::dim);
          ASSERT_TRUE(seen.insert(*link).second && reason != reasons.end());
          link = reason->neighbour;
        }
      }
    }
  }
}

} // namespace
} // namespace shardcheck
