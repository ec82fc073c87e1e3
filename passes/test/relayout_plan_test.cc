#include "passes/expansion/relayout_plan.h"

#include "passes/test/generators.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace shardcheck::passes {
namespace {

using Kind = RelayoutStep::Kind;

class RelayoutPlanner : public testing::Test {
protected:
  /// Of f32, with 12 elements along each axis, which any mesh dimension divides.
  mlir::Type tensorOfRank(int64_t rank) {
    return mlir::RankedTensorType::get(llvm::SmallVector<int64_t>(rank, 12),
                                       mlir::Float32Type::get(&context));
  }

  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
  Spec x = Spec::named("x");
  Spec y = Spec::named("y");
  Spec whole;
  Mesh mesh = Mesh::grid({{"x", 4}, {"y", 3}});
};

TEST_F(RelayoutPlanner, MovesAMeshDimensionWithOneAllToAll) {
  Layout from(mesh, {x, whole});
  Layout to(mesh, {whole, x});
  RelayoutPlan plan = planRelayout(from, to, tensorOfRank(2));
  ASSERT_EQ(plan.size(), 1U);
  EXPECT_EQ(plan[0].kind, Kind::AllToAll);
  // A device holds 144 bytes, and keeps a quarter.
  EXPECT_DOUBLE_EQ(relayoutBytes(from, to, tensorOfRank(2)), 108);
}

TEST_F(RelayoutPlanner, SlicesBeforeItGathers) {
  RelayoutPlan plan = planRelayout({mesh, {x, whole}}, {mesh, {whole, y}}, tensorOfRank(2));
  ASSERT_EQ(plan.size(), 2U);
  EXPECT_EQ(plan[0].kind, Kind::Slice);
  EXPECT_EQ(plan[1].kind, Kind::Gather);
}

TEST_F(RelayoutPlanner, ScattersAPartialSumThatIsToBeSharded) {
  ReductionPlan plan =
      planReduction({mesh, {whole, whole}}, {x, y}, {mesh, {whole, x}}, tensorOfRank(2));
  ASSERT_EQ(plan.reduceScatters.size(), 1U);
  EXPECT_EQ(plan.reduceScatters[0].second, 1);
  EXPECT_EQ(plan.allReduce, Specs{y});
  EXPECT_DOUBLE_EQ(plan.bytes, (576.0 * 3 / 4) + (2 * 144.0 * 2 / 3));
}

RC_GTEST_FIXTURE_PROP(RelayoutPlanner, ArrivesAndMovesNoMoreThanGatheringAll, ()) {
  Mesh grid = test::anyMesh();
  int64_t rank = *rc::gen::element(1, 2, 3, 4);
  Layout from = effectiveLayout(test::anyLayout(grid, rank));
  Layout to = effectiveLayout(test::anyLayout(grid, rank));
  mlir::Type type = tensorOfRank(rank);
  Layout now = from;
  for (const RelayoutStep &step : planRelayout(from, to, type)) {
    RC_ASSERT(!llvm::errorToBool(step.layout.verify()));
    now = step.layout;
  }
  RC_ASSERT(now.str() == to.str());
  RC_ASSERT(relayoutBytes(from, to, type) <=
            relayoutBytes(from, Layout::replicated(grid, rank), type) + 1e-6);
}

RC_GTEST_PROP(DeviceGroups, HoldEachDeviceOnceAndVaryOnlyAlongTheirDimensions, ()) {
  Mesh grid = test::anyMesh();
  Layout along = test::anyLayout(grid, 3);
  DeviceGroups groups = deviceGroups(grid, along.specs());
  RC_ASSERT(
      std::ranges::is_permutation(groups.devices, llvm::to_vector(llvm::seq(grid.numDevices()))));
  for (auto [position, device] : llvm::enumerate(groups.devices)) {
    int64_t first = groups.devices[position - (position % groups.size)];
    for (Spec dim : allDimensions(grid))
      RC_ASSERT(along.axisOf(dim) ||
                deviceCoordinate(grid, device, dim) == deviceCoordinate(grid, first, dim));
  }
}

} // namespace
} // namespace shardcheck::passes
