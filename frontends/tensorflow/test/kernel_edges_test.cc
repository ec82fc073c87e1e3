// Answers of TensorFlow 2.19 and 2.22 that few instances of a recipe show.

#include "frontends/front_end.h"
#include "frontends/tensorflow/test/programs.h"
#include "reference/tensor/tensor_text.h"

#include <gtest/gtest.h>

namespace shardcheck::test {
namespace {

Tensor resultOf(const std::string &text) {
  auto context = createContext();
  OwnedModule module = llvm::cantFail(parseModule(text, "edge", *context));
  RunResult run = llvm::cantFail(loadProgram(*module)).run({});
  if (run.failure)
    throw std::runtime_error(run.failure->str());
  return run.outputs.front().value.shards.front();
}

Tensor castOf(const char *value, const char *from, const char *to, bool truncate) {
  constexpr const char *text = R"(
    func.func @main() -> tensor<{2}> {{
      %0 = "tf.Const"() {{value = dense<{0}> : tensor<{1}>} : () -> tensor<{1}>
      %1 = "tf.Cast"(%0) {{Truncate = {3}} : (tensor<{1}>) -> tensor<{2}>
      return %1 : tensor<{2}>
    })";
  return resultOf(llvm::formatv(text, value, from, to, truncate));
}

TEST(KernelEdges, ACastToBoolLooksAtTheRealPartAlone) {
  EXPECT_EQ(tensorText(castOf("[(0.0,1.0), (1.0,0.0)]", "2xcomplex<f32>", "2xi1", false)),
            "[false, true]");
}

TEST(KernelEdges, ACastTruncatesOnlyToFewerBytes) {
  EXPECT_EQ(castOf("[0.7529]", "1xf64", "1xf16", true).reals().front(), 0.75244140625);
  EXPECT_EQ(castOf("[0.7529]", "1xf16", "1xbf16", true).reals().front(), 0.75390625);
}

TEST(KernelEdges, AGradientOfMinusZeroGivesPlusZero) {
  constexpr const char *text = R"(
    func.func @main() -> tensor<f32> {{
      %0 = "tf.Const"() {{value = dense<-0.0> : tensor<f32>} : () -> tensor<f32>
      %1 = "tf.{0}"(%0, %0) : (tensor<f32>, tensor<f32>) -> tensor<f32>
      return %1 : tensor<f32>
    })";
  for (const char *op : {"ReciprocalGrad", "RsqrtGrad", "SqrtGrad"}) {
    double result = resultOf(llvm::formatv(text, op)).reals().front();
    EXPECT_TRUE(result == 0 && !std::signbit(result)) << op;
  }
}

TEST(KernelEdges, InverseDistributionsAreNanOutsideTheirDomain) {
  constexpr const char *text = R"(
    func.func @main() -> tensor<4xf32> {{
      %0 = "tf.Const"() {{value = dense<{1}> : tensor<4xf32>} : () -> tensor<4xf32>
      %1 = "tf.{0}"(%0) : (tensor<4xf32>) -> tensor<4xf32>
      return %1 : tensor<4xf32>
    })";
  for (auto [op, values] :
       {std::pair("Erfinv", "[-2.0, -1.0, 1.0, 1.5]"), {"Ndtri", "[-1.0, 0.0, 1.0, 1.5]"}})
    EXPECT_EQ(tensorText(resultOf(llvm::formatv(text, op, values))), "[nan, -inf, inf, nan]") << op;
}

TEST(KernelEdges, AnEmptyTransformTakesNoMemoryForItsLength) {
  constexpr const char *text = R"(
    func.func @main() -> tensor<*x{2}> {{
      %0 = "tf.Const"() {{value = dense<> : tensor<0x4x{1}>} : () -> tensor<0x4x{1}>
      %1 = "tf.Const"() {{value = dense<2147483646> : tensor<1xi32>} : () -> tensor<1xi32>
      %2 = "tf.{0}"(%0, %1) : (tensor<0x4x{1}>, tensor<1xi32>) -> tensor<*x{2}>
      return %2 : tensor<*x{2}>
    })";
  EXPECT_EQ(typeText(resultOf(llvm::formatv(text, "RFFT", "f32", "complex<f32>"))),
            "tensor<0x1073741824xcomplex<f32>>");
  EXPECT_EQ(typeText(resultOf(llvm::formatv(text, "IRFFT", "complex<f32>", "f32"))),
            "tensor<0x2147483646xf32>");
}

TEST(KernelEdges, TheMeanOfNoComplexNumbersIsZero) {
  Tensor mean = resultOf(R"(
    func.func @main() -> tensor<complex<f32>> {
      %0 = "tf.Const"() {value = dense<> : tensor<0xcomplex<f32>>} : () -> tensor<0xcomplex<f32>>
      %1 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
      %2 = "tf.Mean"(%0, %1) : (tensor<0xcomplex<f32>>, tensor<i32>) -> tensor<complex<f32>>
      return %2 : tensor<complex<f32>>
    })");
  EXPECT_EQ(mean.complexes().front(), Complex(0));
}

TEST(KernelEdges, ASummaryWithoutElementsShowsOnlyTheFirstAxis) {
  auto format = [](const char *type, int summarize) {
    constexpr const char *text = R"(
      func.func @main() -> tensor<!tf_type.string> {{
        %0 = "tf.Const"() {{value = dense<0> : tensor<{0}>} : () -> tensor<{0}>
        %1 = "tf.StringFormat"(%0) {{template = "%s", placeholder = "%s", summarize = {1}}
            : (tensor<{0}>) -> tensor<!tf_type.string>
        return %1 : tensor<!tf_type.string>
      })";
    return resultOf(llvm::formatv(text, type, summarize)).strings().front();
  };
  EXPECT_EQ(format("0x2xi32", 3), "[]");
  EXPECT_EQ(format("1x0xi32", -1), "[\n ...]");
  EXPECT_EQ(format("2x0x3xi32", 3), "[\n\n ...]");
  EXPECT_EQ(format("3xi32", 0), "[ ...]");
  EXPECT_EQ(format("0x1xi1", 1), "");
}

} // namespace
} // namespace shardcheck::test
