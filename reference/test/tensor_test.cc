#include "frontends/tensorflow/test/programs.h"
#include "reference/interpreter/sharding.h"
#include "reference/tensor/tensor_attr.h"
#include "reference/tensor/tensor_bytes.h"
#include "reference/tensor/tensor_text.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace shardcheck::test {
namespace {

TEST(DType, RoundsTiesToEvenAndOverflowsToInfinity) {
  EXPECT_EQ(roundTo(DType::BF16, 1 + 0x1p-8), 1);
  EXPECT_EQ(roundTo(DType::BF16, 1 + 3 * 0x1p-8), 1 + 0x1p-6);
  EXPECT_EQ(roundTo(DType::F16, 65519), 65504);
  EXPECT_EQ(roundTo(DType::F16, -65520), -HUGE_VAL);
  EXPECT_EQ(roundTo(DType::F16, 0x1.8p-24), 0x1p-23);
  EXPECT_TRUE(std::signbit(roundTo(DType::F16, -0x1p-26)));
}

RC_GTEST_PROP(DType, RoundsAsLlvmDoes, (int32_t mantissa)) {
  double value = std::ldexp(mantissa, *rc::gen::inRange(-170, 110));
  DType dtype = *rc::gen::element(DType::F16, DType::BF16);
  Tensor tensor = Tensor::scalar(dtype, value);
  RC_ASSERT(tensorFromBytes(dtype, {}, tensorToBytes(tensor)).identicalTo(tensor.rounded()));
}

TEST(DType, WrapsIntegers) {
  EXPECT_EQ(wrapTo(DType::I8, 130), -126);
  EXPECT_EQ(wrapTo(DType::U16, -1), 65535);
  EXPECT_EQ(elementText(Tensor::integer(DType::U64, -1), 0), "18446744073709551615");
}

TEST(Tensor, SlicesAndConcatenates) {
  Tensor matrix = counting({2, 3});
  EXPECT_EQ(tensorText(matrix.slice({0, 1}, {2, 2})), "[[1, 2], [4, 5]]");
  EXPECT_EQ(tensorText(Tensor::concat({matrix, matrix.slice({0, 0}, {2, 1})}, -1)),
            "[[0, 1, 2, 0], [3, 4, 5, 3]]");
  EXPECT_THROW(matrix.slice({1, 1}, {2, 1}), Fault);
  EXPECT_THROW(Tensor::concat({matrix, counting({3, 3})}, 1), Fault);
  EXPECT_THROW(Tensor::zeros(DType::F32, {1 << 20, 1 << 20}), LimitExceeded);
}

TEST(Tensor, TellsZerosApartButNotNans) {
  EXPECT_FALSE(reals({1}, {0.0}).identicalTo(reals({1}, {-0.0})));
  EXPECT_TRUE(reals({1}, {NAN}).identicalTo(reals({1}, {-NAN})));
}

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
  EXPECT_EQ(tensorText(shardOf(counting({3, 4}), layout, 4)), "[[6, 7]]");
  EXPECT_THROW(shardOf(counting({4, 4}), layout, 0), Fault);
}

TEST(Sharding, JoinsUnevenParts) {
  Layout layout(Mesh::grid({{"x", 2}}), Spec::named("x"), Layout::Kind::Parted);
  EXPECT_EQ(tensorText(ShardedValue{layout, {counting({1}), counting({3})}}.join()),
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
  RC_ASSERT(ShardedValue::split(whole, {Mesh::grid(dims), specs}).join().identicalTo(whole));
}

} // namespace
} // namespace shardcheck::test
