#include "reference/tensor/tensor_bytes.h"
#include "reference/tensor/tensor_text.h"
#include "reference/test/tensors.h"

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
  TensorSizeCap cap(Limits().tensorBytes);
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

} // namespace
} // namespace shardcheck::test
