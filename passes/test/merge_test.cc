#include "passes/propagation/merge.h"

#include "passes/test/generators.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace shardcheck::passes {
namespace {

/// From `x,*`, on a mesh with x and y.
Layout layout(llvm::StringRef text) {
  Specs specs;
  for (llvm::StringRef name : llvm::split(text, ','))
    specs.push_back(name == "*" ? Spec::unsharded() : Spec::named(name));
  return {Mesh::grid({{"x", 2}, {"y", 2}}), specs};
}

std::string merged(llvm::StringRef producer, llvm::ArrayRef<llvm::StringRef> consumers) {
  Layout produced = layout(producer);
  return mergeRequests(producer.empty() ? nullptr : &produced,
                       llvm::map_to_vector(consumers, layout))
      .describe();
}

TEST(MergeRequests, ConsumersMustAgree) {
  EXPECT_EQ(merged("", {"x,*", "x,y"}), "x,*");
  EXPECT_EQ(merged("*,*", {"any,y", "x,any"}), "x,y");
  EXPECT_EQ(merged("", {"any,x", "x,any"}), "*,*");
}

TEST(MergeRequests, TheProducersShardingWins) {
  EXPECT_EQ(merged("x,*", {"*,y"}), "x,y");
  EXPECT_EQ(merged("x,*", {"*,x"}), "x,*");
  EXPECT_EQ(merged("x,any", {"*,x"}), "x,*");
  EXPECT_EQ(merged("y,any", {}), "y,*");
}

TEST(MergeProducers, KeepsTheShardingThatNoneContradicts) {
  EXPECT_EQ(mergeProducers({layout("x,*"), layout("*,y")}).describe(), "x,y");
  EXPECT_EQ(mergeProducers({layout("x,*"), layout("*,x")}).describe(), "*,*");
  EXPECT_EQ(mergeProducers({layout("x,*"), layout("y,*")}).describe(), "*,*");
}

std::vector<Layout> anyLayouts(Mesh mesh, int64_t rank, bool areRequests) {
  std::vector<Layout> layouts(*rc::gen::element(1, 2, 3, 4));
  for (Layout &one : layouts)
    one = test::anyLayout(mesh, rank, areRequests);
  return layouts;
}

bool isValid(const Layout &layout) {
  return layout.isConcrete() && !llvm::errorToBool(layout.verify());
}

/// Calls `visit` with the layouts in every order.
void forEachOrder(const std::vector<Layout> &layouts,
                  llvm::function_ref<void(llvm::ArrayRef<Layout>)> visit) {
  auto order = llvm::to_vector(llvm::seq(layouts.size()));
  do
    visit(llvm::map_to_vector(order, [&](size_t index) { return layouts[index]; }));
  while (std::ranges::next_permutation(order).found);
}

RC_GTEST_PROP(MergeRequests, IsValidAndIndependentOfOrder, (bool hasProducer)) {
  Mesh mesh = test::anyMesh();
  int64_t rank = *rc::gen::element(1, 2, 3, 4);
  Layout produced = test::anyLayout(mesh, rank, /*isRequest=*/true);
  const Layout *producer = hasProducer ? &produced : nullptr;
  std::vector<Layout> consumers = anyLayouts(mesh, rank, /*areRequests=*/true);
  Layout first = mergeRequests(producer, consumers);
  RC_ASSERT(isValid(first));
  forEachOrder(consumers, [&](llvm::ArrayRef<Layout> shuffled) {
    RC_ASSERT(mergeRequests(producer, shuffled).str() == first.str());
  });
}

RC_GTEST_PROP(MergeProducers, IsValidAndIndependentOfOrder, ()) {
  Mesh mesh = test::anyMesh();
  std::vector<Layout> producers = anyLayouts(mesh, *rc::gen::element(1, 2, 3, 4), false);
  Layout first = mergeProducers(producers);
  RC_ASSERT(isValid(first));
  forEachOrder(producers, [&](llvm::ArrayRef<Layout> shuffled) {
    RC_ASSERT(mergeProducers(shuffled).str() == first.str());
  });
}

} // namespace
} // namespace shardcheck::passes
