#include "ir/hlo/test/reading.h"

namespace shardcheck::hlo {
namespace {

class HloLiteral : public HloReading {
protected:
  static std::string constant(const std::string &shape, const std::string &literal) {
    return entryWith("c = " + shape + " constant(" + literal + ")");
  }
  std::string value(const std::string &shape, const std::string &literal) {
    return printed(rootOf(constant(shape, literal))->getAttr("value"));
  }
  uint64_t bits(const std::string &type, const std::string &literal) {
    auto value = rootOf(constant(type + "[]", literal))->getAttrOfType<mlir::ElementsAttr>("value");
    return value.getSplatValue<llvm::APFloat>().bitcastToAPInt().getZExtValue();
  }
};

TEST_F(HloLiteral, IsRowMajorWhateverTheLayout) {
  EXPECT_EQ(value("s32[2,2]{0,1}", "{ /*i0=0*/ {1, 2}, {3, -4} }"),
            "dense<[[1, 2], [3, -4]]> : tensor<2x2xi32>");
  EXPECT_EQ(value("f32[2,0]", "{ {}, {} }"), "dense<> : tensor<2x0xf32>");
}

TEST_F(HloLiteral, CoversEachTypesRange) {
  EXPECT_EQ(value("pred[3]", "{true, 0, 1}"), "dense<[true, false, true]> : tensor<3xi1>");
  EXPECT_EQ(value("s4[2]", "{-8, 7}"), "dense<[-8, 7]> : tensor<2xi4>");
  EXPECT_EQ(value("u64[]", "18446744073709551615"), "dense<18446744073709551615> : tensor<ui64>");
  EXPECT_EQ(value("s64[]", "-9223372036854775808"), "dense<-9223372036854775808> : tensor<i64>");
  EXPECT_EQ(value("c64[]", "(1, -2)"),
            "dense<(1.000000e+00,-2.000000e+00)> : tensor<complex<f32>>");
}

TEST_F(HloLiteral, RoundsToTheElementType) {
  EXPECT_EQ(bits("f32", "0.1"), 0x3DCCCCCDU);
  EXPECT_EQ(bits("f32", "3.40282347e+38"), 0x7F7FFFFFU);
  EXPECT_EQ(bits("f32", "-0"), 0x80000000U);
  EXPECT_EQ(bits("f64", "4.9406564584124654e-324"), 1U);
  EXPECT_EQ(bits("bf16", "0.1001"), 0x3DCDU);
  EXPECT_EQ(bits("f16", "-inf"), 0xFC00U);
  EXPECT_EQ(bits("f32", "-nan"), 0xFFC00000U);
  EXPECT_EQ(bits("f32", "nan(0x1)"), 0x7F800001U);
  EXPECT_EQ(bits("f8e4m3fn", "448"), 0x7EU);
  EXPECT_EQ(bits("f8e4m3fnuz", "nan"), 0x80U);
  EXPECT_EQ(bits("f8e8m0fnu", "2"), 0x80U);
  EXPECT_EQ(bits("f4e2m1fn", "-6"), 0xFU);
}

TEST_F(HloLiteral, GivesAnOpForEachLeaf) {
  auto results = resultsOf(read(constant("(s32[], (u8[1], f32[99]))", "(s32[] 1, ({2}, {...}))")));
  ASSERT_EQ(results.size(), 3U);
  EXPECT_EQ(printed(results[1].getDefiningOp()->getAttr("value")), "dense<2> : tensor<1xui8>");
  EXPECT_TRUE(Op(results[2].getDefiningOp()).flag("elided"));
}

TEST_F(HloLiteral, MustFitItsShape) {
  EXPECT_EQ(errorIn(constant("f32[3]", "{1, 2}")),
            "m.txt:3:21: dimension 0 of f32[3] has size 3, but this list has length 2");
  for (auto [shape, literal] :
       std::initializer_list<std::pair<const char *, const char *>>{{"s8[]", "128"},
                                                                    {"u8[]", "-1"},
                                                                    {"f16[]", "1e9"},
                                                                    {"f64[]", "1e999"},
                                                                    {"f32[]", "nan(0x0)"},
                                                                    {"f4e2m1fn[]", "nan"},
                                                                    {"f8e4m3fn[]", "inf"},
                                                                    {"f8e8m0fnu[]", "-1"}})
    EXPECT_THAT(errorIn(constant(shape, literal)), HasSubstr("is not a value of")) << shape;
}

} // namespace
} // namespace shardcheck::hlo
