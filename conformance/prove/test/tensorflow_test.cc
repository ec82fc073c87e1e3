// What a proof must tell apart in TensorFlow's dialect, and what it must see through.

#include "conformance/prove/proof.h"
#include "frontends/tensorflow/test/programs.h"

#include <gmock/gmock.h>

namespace shardcheck {
namespace {

using testing::HasSubstr;

class TensorFlowProofs : public testing::Test {
protected:
  /// Where the proof is stuck, or "proved". Each body makes `%r` from `%x` and `%y`.
  std::string outcomeOf(const std::string &type, const std::string &first,
                        const std::string &second) {
    auto load = [&](const std::string &body) -> const Program & {
      std::string text =
          "func.func @main(%id: <i32>, %x: T, %y: T) -> T {\n" + body + "\nreturn %r : T\n}";
      for (llvm::Regex name("([ (])T"); name.match(text);)
        text = name.sub("\\1" + type, text);
      return programs.load(text);
    };
    const Program &before = load(first);
    Proof proof = prove(before, load(second));
    return proof.stuckAt ? proof.stuckAt->op + ": " + proof.stuckAt->reason : "proved";
  }

  static std::string leakyRelu(const std::string &attributes) {
    return R"(%r = "tf.LeakyRelu"(%x) {)" + attributes + "} : (T) -> T";
  }

  test::Programs programs;
};

TEST_F(TensorFlowProofs, AnAttributeMakesAnotherFunction) {
  EXPECT_THAT(outcomeOf("<4xf32>", leakyRelu("alpha = 0.5 : f32"), leakyRelu("alpha = 0.25 : f32")),
              HasSubstr("tf.LeakyRelu: found"));
  EXPECT_THAT(outcomeOf("<4xf32>", leakyRelu(""), leakyRelu("alpha = 0.25 : f32")),
              HasSubstr("tf.LeakyRelu: found"));
}

TEST_F(TensorFlowProofs, AnAnnotationOrADefaultDoesNot) {
  EXPECT_EQ(outcomeOf("<4xf32>", leakyRelu(""), leakyRelu(R"(device = "CPU:0", _note = 1)")),
            "proved");
  auto cumsum = [](const std::string &attributes) {
    return R"(%a = "tf.Const"() {value = dense<0> : <i32>} : () -> <i32>
              %r = "tf.Cumsum"(%x, %a) {)" +
           attributes + "} : (T, <i32>) -> T";
  };
  EXPECT_EQ(outcomeOf("<4xf32>", cumsum(""), cumsum("reverse = false")), "proved");
  EXPECT_NE(outcomeOf("<4xf32>", cumsum(""), cumsum("reverse = true")), "proved");
}

TEST_F(TensorFlowProofs, AKeyHasTheBodyOfACallee) {
  auto keyOfCallTo = [&](const std::string &function) {
    const Program &program = programs.load(R"(
      func.func @main(%id: <i32>, %x: <f32>) -> <f32> {
        %r = "tf.PartitionedCall"(%x) {f = @f} : (<f32>) -> <f32>
        return %r : <f32>
      }
      func.func private @f(%x: <f32>) -> <f32> {
        %r = ")" + function + R"("(%x) : (<f32>) -> <f32>
        return %r : <f32>
      })");
    mlir::func::FuncOp entry = program.signature().entry;
    return program.dialect().keyOf(&entry.front().front());
  };
  EXPECT_EQ(keyOfCallTo("tf.Sin"), keyOfCallTo("tf.Sin"));
  EXPECT_NE(keyOfCallTo("tf.Sin"), keyOfCallTo("tf.Cos"));
}

TEST_F(TensorFlowProofs, AnUnusedDivisionOfIntegersMayFail) {
  std::string plain = R"(%r = "tf.Neg"(%x) : (T) -> T)";
  std::string dividing = plain + "\n" + R"(%q = "tf.FloorDiv"(%x, %y) : (T, T) -> T)";
  EXPECT_THAT(outcomeOf("<4xi32>", plain, dividing), HasSubstr("may fail"));
  EXPECT_EQ(outcomeOf("<4xi32>", dividing, dividing), "proved");
  EXPECT_EQ(outcomeOf("<4xf32>", plain, dividing), "proved");
}

TEST_F(TensorFlowProofs, AnOpMustBeDefinedOnItsDTypes) {
  EXPECT_THAT(outcomeOf("<4xi1>", R"(%r = "tf.LogicalAnd"(%x, %y) : (T, T) -> T)",
                        R"(%r = "tf.Mul"(%x, %y) : (T, T) -> T)"),
              HasSubstr("not defined on i1"));
}

TEST_F(TensorFlowProofs, NumbersCommuteAndStringsDoNot) {
  std::string forth = R"(%r = "tf.Add"(%x, %y) : (T, T) -> T)";
  std::string back = R"(%r = "tf.Add"(%y, %x) : (T, T) -> T)";
  EXPECT_EQ(outcomeOf("<4xf32>", forth, back), "proved");
  EXPECT_NE(outcomeOf("<4x!tf_type.string>", forth, back), "proved");
}

TEST_F(TensorFlowProofs, ANegationTurnsADifferenceRound) {
  auto negated = [](const std::string &operands) {
    return R"(%d = "tf.Sub"()" + operands + R"() : (T, T) -> T
              %r = "tf.Neg"(%d) : (T) -> T)";
  };
  std::string plain = R"(%r = "tf.Sub"(%x, %y) : (T, T) -> T)";
  EXPECT_EQ(outcomeOf("<4xf32>", plain, negated("%y, %x")), "proved");
  EXPECT_NE(outcomeOf("<4xf32>", plain, negated("%x, %y")), "proved");
}

} // namespace
} // namespace shardcheck
