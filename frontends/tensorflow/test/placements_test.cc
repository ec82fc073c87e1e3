#include "frontends/tensorflow/placements.h"
#include "frontends/tensorflow/test/programs.h"
#include "reference/tensor/tensor_attr.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace shardcheck::test {
namespace {

TEST(Tensor, SurvivesBeingAConstant) {
  std::unique_ptr<mlir::MLIRContext> context = createContext();
  for (const Tensor &tensor :
       {reals({3}, {-0.0, 1.5, HUGE_VAL}, DType::BF16), Tensor::integers(DType::U8, {255, 0}),
        Tensor::integers(DType::Bool, {1, 0}), Tensor::scalar(DType::C64, Complex(1, -2)),
        Tensor(DType::String, {2}, std::vector<std::string>{"", std::string("a\0b", 3)})})
    EXPECT_TRUE(tensorFromAttr(tensorToAttr(tensor, context.get())).identicalTo(tensor))
        << tensorText(tensor);
}

TEST(Sharding, LaysDevicesOutRowMajor) {
  Layout layout(Mesh::grid({{"x", 2}, {"y", 3}}), {Spec::named("y"), Spec::named("x")});
  // Device 4 is at x=1, y=1.
  EXPECT_EQ(tensorText(toPlacement(layout).bufferOf(counting({3, 4}), 4)), "[[6, 7]]");
  EXPECT_THROW(toPlacement(layout).bufferOf(counting({4, 4}), 0), Fault);
}

TEST(Sharding, JoinsUnevenParts) {
  Layout layout(Mesh::grid({{"x", 2}}), Spec::named("x"), Layout::Kind::Parted);
  EXPECT_EQ(tensorText(ShardedValue{toPlacement(layout), {counting({1}), counting({3})}}.join()),
            "[0, 0, 1, 2]");
}

RC_GTEST_PROP(Sharding, SplitThenJoinIsTheIdentity, ()) {
  Shape shape(*rc::gen::inRange(0, 5));
  for (int64_t &size : shape)
    size = *rc::gen::inRange(0, 4);
  Specs specs(shape.size());
  std::vector<MeshDim> dims;
  for (const char *name : {"x", "y", "z"}) {
    dims.push_back({name, *rc::gen::inRange(1, 4)});
    if (size_t axis = *rc::gen::inRange(0, 5); axis < specs.size()) {
      specs[axis] = Spec::named(name);
      shape[axis] *= dims.back().size;
    }
  }
  Tensor whole = counting(shape);
  RC_ASSERT(
      ShardedValue::split(whole, toPlacement({Mesh::grid(dims), specs})).join().identicalTo(whole));
}

} // namespace
} // namespace shardcheck::test
