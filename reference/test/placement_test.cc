#include "reference/mesh/sharded_value.h"
#include "reference/tensor/tensor_text.h"
#include "reference/test/tensors.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace shardcheck::test {
namespace {

DeviceMesh meshOfSize(int64_t count) {
  return DeviceMesh({.key = "test " + std::to_string(count), .numDevices = count});
}

Placement padded(ShapeRef whole, ShapeRef tiles, std::vector<int64_t> tileOf,
                 std::vector<int64_t> termOf = {}) {
  DeviceMesh mesh = meshOfSize(std::ssize(tileOf));
  return Placement({mesh, Shape(tiles), std::move(tileOf), std::move(termOf),
                    Placement::Fit::Padded, Shape(whole)});
}

TEST(Placement, PadsTheLastBuffersWithPoison) {
  Placement placement = padded({5}, {4}, {3, 1, 0, 2});
  ShardedValue value = ShardedValue::split(counting({5}), placement);
  EXPECT_THAT(llvm::map_to_vector(value.shards, [](const Tensor &t) { return tensorText(t); }),
              testing::ElementsAre("[nan, nan]", "[2, 3]", "[0, 1]", "[4, nan]"));
}

TEST(Placement, GivesNoDeviceAWholeSum) {
  ShardedValue value = ShardedValue::split(reals({2}, {3, 4}), padded({2}, {1}, {0, 0}, {0, 1}));
  EXPECT_EQ(tensorText(value.shards[0]), "[3, 0]");
  EXPECT_EQ(tensorText(value.shards[1]), "[0, 4]");
}

TEST(Placement, KeepsAWrongReplicaOfAPartialSumApart) {
  ShardedValue value{padded({}, {}, {0, 0, 0, 0}, {0, 0, 1, 1}),
                     {reals({}, {1}), reals({}, {1}), reals({}, {2}), reals({}, {5})}};
  value.settle();
  EXPECT_THAT(llvm::map_to_vector(value.shards, [](const Tensor &t) { return t.reals()[0]; }),
              testing::ElementsAre(3, 6, 3, 6));
}

TEST(Placement, ReadsATensorOnlyFromItsOneHolder) {
  ShardedValue value = ShardedValue::split(counting({2}), padded({2}, {1}, {Placement::noTile, 0}));
  EXPECT_EQ(tensorText(value.shards[0]), "[nan, nan]");
  value.settle();
  EXPECT_EQ(tensorText(value.join()), "[0, 1]");
}

RC_GTEST_PROP(Placement, SplitThenJoinIsTheIdentity, ()) {
  Shape shape(*rc::gen::inRange(0, 4));
  Shape tiles(shape.size());
  for (auto [size, count] : llvm::zip(shape, tiles))
    std::tie(size, count) = std::pair(*rc::gen::inRange(0, 8), *rc::gen::inRange(1, 4));
  std::vector<int64_t> tileOf;
  std::vector<int64_t> termOf;
  int64_t numTerms = *rc::gen::inRange(1, 3);
  for (int64_t holder = numTerms * *rc::gen::inRange(1, 3); holder-- > 0;)
    for (int64_t tile = 0; tile < numElements(tiles); ++tile) {
      size_t at = *rc::gen::inRange<size_t>(0, tileOf.size() + 1);
      tileOf.insert(tileOf.begin() + at, tile);
      termOf.insert(termOf.begin() + at, holder % numTerms);
    }
  Tensor whole = counting(shape);
  ShardedValue value = ShardedValue::split(whole, padded(shape, tiles, tileOf, termOf));
  value.settle();
  RC_ASSERT(value.join().identicalTo(whole));
}

} // namespace
} // namespace shardcheck::test
