// Two programs that differ only in the order of their terms must never give a mismatch.

#include "conformance/test/answer.h"
#include "frontends/tensorflow/test/programs.h"

#include <gmock/gmock.h>

namespace shardcheck::test {
namespace {

/// Two ways to start a function, and the common rest, which ends with `%r`.
struct Orders {
  std::string arguments;
  std::string before;
  std::string after;
  std::string rest;
  std::string resultType;
};

class OrderOfTerms : public testing::Test, protected Programs {
protected:
  std::string answerFor(const Orders &orders, const NamedTensors &inputs) {
    auto program = [&](const std::string &start) -> const Program & {
      return load(llvm::formatv(R"(!z = <complex<f64>>
        func.func @main(%id: <i32>, {0}) -> {1} {{
          %axis = "tf.Const"() {{value = dense<0> : <1xi32>} : () -> <1xi32>
          {2}
          {3}
          return %r : {1}
        })",
                                orders.arguments, orders.resultType, start, orders.rest));
    };
    return answer(program(orders.before), program(orders.after), inputs);
  }

  /// `%same` is a / b * b or a * b / b. In f64, 1 / 49 * 49 is just below 1.
  std::string answerForNearlyOne(const std::string &rest, const std::string &resultType) {
    return answerFor({"%a: <f64>, %b: <f64>",
                      R"(%q = "tf.RealDiv"(%a, %b) : (<f64>, <f64>) -> <f64>
                         %same = "tf.Mul"(%q, %b) : (<f64>, <f64>) -> <f64>)",
                      R"(%p = "tf.Mul"(%a, %b) : (<f64>, <f64>) -> <f64>
                         %same = "tf.RealDiv"(%p, %b) : (<f64>, <f64>) -> <f64>)",
                      rest, resultType},
                     {{"arg1", reals({}, {1}, DType::F64)}, {"arg2", reals({}, {49}, DType::F64)}});
  }

  /// `%p` is the product of three factors, from the front or from the back.
  std::string answerForProduct(const std::vector<double> &factors, const std::string &rest) {
    std::string product =
        R"(%p = "tf.Prod"(%f, %axis) {keep_dims = true} : (<3xf64>, <1xi32>) -> <1xf64>)";
    return answerFor({"%a: <3xf64>", R"(%f = "tf.Identity"(%a) : (<3xf64>) -> <3xf64>)",
                      R"(%f = "tf.ReverseV2"(%a, %axis) : (<3xf64>, <1xi32>) -> <3xf64>)",
                      product + rest, "<1xf64>"},
                     {{"arg1", reals({3}, factors, DType::F64)}});
  }
};

TEST_F(OrderOfTerms, OnlyOneOrderCancelsExactly) {
  for (const char *differs : {R"(%r = "tf.NotEqual"(%same, %a) : (<f64>, <f64>) -> <i1>)",
                              R"(%rest = "tf.Sub"(%same, %a) : (<f64>, <f64>) -> <f64>
                                 %r = "tf.Cast"(%rest) : (<f64>) -> <i1>)"})
    EXPECT_EQ(answerForNearlyOne(differs, "<i1>"), "agree");
}

TEST_F(OrderOfTerms, AWrongSignOfAQrIsNoticedAwayFromItsEdge) {
  std::string qr = R"(%q, %t = "tf.Qr"(%a) : (<2x2xf64>) -> (<2x2xf64>, <2x2xf64>))";
  EXPECT_EQ(answerFor({"%a: <2x2xf64>", qr + R"(%r = "tf.Identity"(%t) : (<2x2xf64>) -> <2x2xf64>)",
                       qr + R"(%r = "tf.Neg"(%t) : (<2x2xf64>) -> <2x2xf64>)", "", "<2x2xf64>"},
                      {{"arg1", reals({2, 2}, {3, 1, 1, 2}, DType::F64)}}),
            "value");
}

TEST_F(OrderOfTerms, RoundedPartialSumsCancelExactly) {
  // In bf16, 1 + 1/512 is 1. So the halves cancel, though the whole is 1/512.
  EXPECT_EQ(answerFor({"%a: <2x2xbf16>",
                       R"(%both = "tf.Const"() {value = dense<[0, 1]> : <2xi32>} : () -> <2xi32>
                          %s = "tf.Sum"(%a, %both) : (<2x2xbf16>, <2xi32>) -> <bf16>)",
                       R"(%p = "tf.Sum"(%a, %axis) : (<2x2xbf16>, <1xi32>) -> <2xbf16>
                          %s = "tf.Sum"(%p, %axis) : (<2xbf16>, <1xi32>) -> <bf16>)",
                       R"(%r = "tf.Cast"(%s) : (<bf16>) -> <i1>)", "<i1>"},
                      {{"arg1", reals({2, 2}, {1, -1, 0x1p-9, 0}, DType::BF16)}}),
            "agree");
}

TEST_F(OrderOfTerms, AnInfiniteFactorGoesIntoASum) {
  Orders orders{"%f: <f64>, %a: <2xf64>",
                R"(%r = "tf.Einsum"(%f, %a) {equation = ",a->"} : (<f64>, <2xf64>) -> <f64>)",
                R"(%p = "tf.Mul"(%f, %a) : (<f64>, <2xf64>) -> <2xf64>
                   %r = "tf.Sum"(%p, %axis) : (<2xf64>, <1xi32>) -> <f64>)",
                "", "<f64>"};
  EXPECT_EQ(answerFor(orders, {{"arg1", reals({}, {HUGE_VAL}, DType::F64)},
                               {"arg2", reals({2}, {2, -1}, DType::F64)}}),
            "inconclusive");
}

TEST_F(OrderOfTerms, AnInfiniteFactorGoesIntoAnInfiniteSum) {
  Orders orders{"%f: <f64>, %a: <2xf64>",
                R"(%p = "tf.Mul"(%f, %a) : (<f64>, <2xf64>) -> <2xf64>
                   %r = "tf.Sum"(%p, %axis) : (<2xf64>, <1xi32>) -> <f64>)",
                R"(%s = "tf.Sum"(%a, %axis) : (<2xf64>, <1xi32>) -> <f64>
                   %r = "tf.Mul"(%f, %s) : (<f64>, <f64>) -> <f64>)",
                "", "<f64>"};
  EXPECT_EQ(answerFor(orders, {{"arg1", reals({}, {HUGE_VAL}, DType::F64)},
                               {"arg2", reals({2}, {HUGE_VAL, -1}, DType::F64)}}),
            "inconclusive");
}

TEST_F(OrderOfTerms, ANumberWithNoKnownDigitGoesIntoASpecialFunction) {
  // Only the second program knows its sum, 0.5, and the first has 0 in f64.
  Orders orders{"%a: <f64>, %b: <f64>", R"(%p = "tf.AddV2"(%a, %b) : (<f64>, <f64>) -> <f64>
                   %s = "tf.Sub"(%p, %a) : (<f64>, <f64>) -> <f64>)",
                R"(%s = "tf.Identity"(%b) : (<f64>) -> <f64>)",
                R"(%c = "tf.Cos"(%s) : (<f64>) -> <f64>
                   %r = "tf.Betainc"(%c, %b, %b) : (<f64>, <f64>, <f64>) -> <f64>)",
                "<f64>"};
  EXPECT_EQ(answerFor(orders, {{"arg1", reals({}, {1e40}, DType::F64)},
                               {"arg2", reals({}, {0.5}, DType::F64)}}),
            "inconclusive");
}

TEST_F(OrderOfTerms, ACheckpointRoundsATieEitherWay) {
  Orders orders{
      "%a: <f32>, %b: <f32>", R"(%s = "tf.AddV2"(%a, %b) : (<f32>, <f32>) -> <f32>)",
      R"(%t = "tf.AddV2"(%a, %b) : (<f32>, <f32>) -> <f32>
                   %l = "tf.Log"(%t) : (<f32>) -> <f32>
                   %s = "tf.Exp"(%l) : (<f32>) -> <f32>)",
      R"(%path = "tf.Const"() {value = dense<"saved"> : <!tf_type.string>} : () -> <!tf_type.string>
                   %names = "tf.Const"() {value = dense<"s"> : <1x!tf_type.string>} : () -> <1x!tf_type.string>
                   %whole = "tf.Const"() {value = dense<""> : <1x!tf_type.string>} : () -> <1x!tf_type.string>
                   "tf.SaveV2"(%path, %names, %whole, %s) : (<!tf_type.string>, <1x!tf_type.string>, <1x!tf_type.string>, <f32>) -> ()
                   %r = "tf.Identity"(%a) : (<f32>) -> <f32>)",
      "<f32>"};
  // Each sum lies halfway between two numbers of f32.
  for (double a : {520, 600, 700, 800, 900, 1000})
    EXPECT_THAT(answerFor(orders, {{"arg1", reals({}, {a})}, {"arg2", reals({}, {0x1p-15})}}),
                testing::AnyOf("agree", "inconclusive"));
}

TEST_F(OrderOfTerms, AnInfiniteFilterMeetsPadding) {
  auto backprop = [](const std::string &padding) {
    return R"(%sizes = "tf.Const"() {value = dense<[1, 2, 1, 1]> : <4xi32>} : () -> <4xi32>
              %s = "tf.Conv2DBackpropInput"(%sizes, %f, %p) {strides = [1, 1, 1, 1], padding = "EXPLICIT", explicit_paddings = )" +
           padding + "} : (<4xi32>, <2x1x1x1xf64>, <*xf64>) -> <*xf64>";
  };
  Orders orders{
      "%f: <2x1x1x1xf64>, %g: <1x1x1x1xf64>",
      R"(%p = "tf.Identity"(%g) : (<1x1x1x1xf64>) -> <*xf64>)" +
          backprop("[0, 0, 0, 0, 0, 0, 0, 0]"),
      R"(%by = "tf.Const"() {value = dense<[[0, 0], [0, 1], [0, 0], [0, 0]]> : <4x2xi32>} : () -> <4x2xi32>
                   %p = "tf.Pad"(%g, %by) : (<1x1x1x1xf64>, <4x2xi32>) -> <*xf64>)" +
          backprop("[0, 0, 0, 1, 0, 0, 0, 0]"),
      R"(%r = "tf.IsFinite"(%s) : (<*xf64>) -> <*xi1>)", "<*xi1>"};
  auto answerForWeight = [&](double weight) {
    return answerFor(orders, {{"arg1", reals({2, 1, 1, 1}, {weight, 1}, DType::F64)},
                              {"arg2", reals({1, 1, 1, 1}, {1}, DType::F64)}});
  };
  EXPECT_EQ(answerForWeight(2), "agree");
  EXPECT_THAT(answerForWeight(HUGE_VAL), testing::AnyOf("agree", "inconclusive"));
}

TEST_F(OrderOfTerms, ThePartsOfAComplexInfinityDiffer) {
  auto number = [](double x) { return Tensor(DType::C128, {}, std::vector{Complex(x)}); };
  // a + b + a is -inf, but a + a overflows, so that a + a + b is NaN.
  EXPECT_EQ(answerFor({"%a: !z, %b: !z",
                       R"(%p = "tf.AddV2"(%a, %b) : (!z, !z) -> !z
                          %s = "tf.AddV2"(%p, %a) : (!z, !z) -> !z)",
                       R"(%p = "tf.AddV2"(%a, %a) : (!z, !z) -> !z
                          %s = "tf.AddV2"(%p, %b) : (!z, !z) -> !z)",
                       R"(%r = "tf.Real"(%s) : (!z) -> <f64>)", "<f64>"},
                      {{"arg1", number(1e308)}, {"arg2", number(-HUGE_VAL)}}),
            "inconclusive");
}

TEST_F(OrderOfTerms, TheSignOfAZeroSumShowsInAnAngle) {
  EXPECT_EQ(answerFor({"%a: <2xf64>", R"(%s = "tf.Sum"(%a, %axis) : (<2xf64>, <1xi32>) -> <f64>)",
                       R"(%x:2 = "tf.Unpack"(%a) : (<2xf64>) -> (<f64>, <f64>)
                          %s = "tf.AddV2"(%x#0, %x#1) : (<f64>, <f64>) -> <f64>)",
                       R"(%z = "tf.Cast"(%s) : (<f64>) -> !z
                          %r = "tf.Angle"(%z) : (!z) -> <f64>)",
                       "<f64>"},
                      {{"arg1", reals({2}, {-0.0, -0.0}, DType::F64)}}),
            "inconclusive");
}

TEST_F(OrderOfTerms, AProductOverflowsInOneOrderOnly) {
  for (const char *rest :
       {R"(%r = "tf.Identity"(%p) : (<1xf64>) -> <1xf64>)",
        R"(%r = "tf.Prod"(%p, %axis) {keep_dims = true} : (<1xf64>, <1xi32>) -> <1xf64>)"}) {
    EXPECT_EQ(answerForProduct({0, 1e200, 1e200}, rest), "agree");
    EXPECT_EQ(answerForProduct({1e-200, 1e200, 1e200}, rest), "agree");
    // Here the first program gives an infinity, which is not compared.
    EXPECT_EQ(answerForProduct({1e200, 1e200, 1e-200}, rest), "inconclusive");
    EXPECT_EQ(answerForProduct({0, 1e100, 1e100}, rest), "agree");
  }
}

TEST_F(OrderOfTerms, OneProductsOverflowDoesNotExcuseAnother) {
  std::string product = R"(%p = "tf.Prod"(%a, %axis) : (<2x2xf64>, <1xi32>) -> <2xf64>)";
  EXPECT_EQ(
      answerFor({"%a: <2x2xf64>", product + R"(%r = "tf.Identity"(%p) : (<2xf64>) -> <2xf64>)",
                 product + R"(%nan = "tf.RealDiv"(%p, %p) : (<2xf64>, <2xf64>) -> <2xf64>
                                    %r = "tf.Mul"(%p, %nan) : (<2xf64>, <2xf64>) -> <2xf64>)",
                 "", "<2xf64>"},
                // All factors together overflow, but no column does.
                {{"arg1", reals({2, 2}, {1e200, 1e200, 0, 1}, DType::F64)}}),
      "value");
}

} // namespace
} // namespace shardcheck::test
