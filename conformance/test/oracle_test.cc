// The checker is handed wrong programs, and must notice each; and right ones, and must not.

#include "conformance/inputs/draw.h"
#include "conformance/inputs/hints.h"
#include "conformance/test/answer.h"
#include "frontends/tensorflow/test/programs.h"

#include <gmock/gmock.h>

namespace shardcheck::test {
namespace {

using testing::HasSubstr;

class Checker : public testing::Test, protected Programs {
protected:
  static std::string typed(const std::string &text, const std::string &dtype) {
    return llvm::join(llvm::split(text, "ELEM"), dtype);
  }

  /// Sums a matrix of `rows` x 4, sharded (x,y), along its rows, and applies `%r = ...(%s)`.
  const Program &global(const std::string &dtype, const std::string &then = "", int rows = 8) {
    return load(typed(llvm::formatv(R"(
      func.func @main(%id: <i32>, %a: <{0}x4xELEM> ARG(x,y)) -> <*x{2}> {{
        %zero = "tf.Const"() {{value = dense<0> : <i32>} : () -> <i32>
        %s = "tf.Sum"(%a, %zero) : (<{0}x4xELEM>, <i32>) -> <*xELEM>
        {1}
        return {3} : <*x{2}>
      })",
                                    rows, then, resultType, then.empty() ? "%s" : "%r"),
                      dtype));
  }

  /// The same on each device, where `ops` take the local sum `%p` to `%r`.
  const Program &local(const std::string &dtype, const std::string &ops, int rows = 8) {
    return load(typed(llvm::formatv(R"mlir(
      func.func @main(%id: <i32>, %a: <{0}x2xELEM> {{tf._layout = "L(x,y)", tf._global_shape = #tf_type.shape<{1}x4>})
          -> <*x{3}> {{
        %zero = "tf.Const"() {{value = dense<0> : <i32>} : () -> <i32>
        %alongX = "tf.Const"() {{value = dense<[[0, 2], [1, 3]]> : <2x2xi32>} : () -> <2x2xi32>
        %alongY = "tf.Const"() {{value = dense<[[0, 1], [2, 3]]> : <2x2xi32>} : () -> <2x2xi32>
        %p = "tf.Sum"(%a, %zero) : (<{0}x2xELEM>, <i32>) -> <*xELEM>
        {2}
        %out = "tf.Identity"(%r) OUT(y) : (<*x{3}>) -> <*x{3}>
        return %out : <*x{3}>
      })mlir",
                                    rows / 2, rows, ops, resultType),
                      dtype));
  }

  static std::string reduce(const std::string &to, const std::string &from,
                            const std::string &groups = "%alongX",
                            const std::string &dtype = "ELEM") {
    return llvm::formatv(
        R"({0} = "tf.DTensorAllReduce"({1}, {2}) {{reduce_op = "Add"} : (<*x{3}>, <2x2xi32>) -> <*x{3}>)"
        "\n",
        to, from, groups, dtype);
  }

  static std::string binary(const std::string &to, const std::string &op, const std::string &from,
                            const std::string &constant) {
    return llvm::formatv(R"({0}c = "tf.Const"() {{value = dense<{3}> : <ELEM>} : () -> <ELEM>
                            {0} = "tf.{1}"({2}, {0}c) : (<*xELEM>, <ELEM>) -> <*xELEM>)"
                         "\n",
                         to, op, from, constant);
  }

  static std::string cast(const std::string &to, const std::string &from,
                          const std::string &fromType, const std::string &toType) {
    return llvm::formatv("{0} = \"tf.Cast\"({1}) : (<*x{2}>) -> <*x{3}>\n", to, from, fromType,
                         toType);
  }

  std::string resultType = "ELEM";
};

TEST_F(Checker, AgreesWithARightProgram) {
  for (const char *dtype : {"f32", "f64", "f16", "i32", "complex<f32>"})
    EXPECT_EQ(answer(global(dtype), local(dtype, reduce("%r", "%p"))), "agree") << dtype;
}

TEST_F(Checker, AgreesWithAnHonestBf16Reordering) {
  const Program &before = global("bf16", "", 512);
  const Program &after = local("bf16", reduce("%r", "%p"), 512);
  EXPECT_EQ(answer(before, after), "agree");
  // The two orders do give different numbers.
  std::vector<double> elements(size_t{512} * 4);
  for (auto [position, x] : llvm::enumerate(elements))
    x = std::sin(position) + (position < 1024 ? 1 : -1);
  NamedTensors inputs{{"arg1", reals({512, 4}, elements, DType::BF16).rounded()}};
  EXPECT_FALSE(before.run(inputs).outputs[0].value.join().identicalTo(
      after.run(inputs).outputs[0].value.join()));
  EXPECT_EQ(answer(before, after, inputs), "agree");
}

TEST_F(Checker, DoesNotAlarmWhereOnlyAPartialSumOverflows) {
  // The first device's rows add up to 80000, which f16 lacks, and all rows to 50000 or to 64.
  for (double last : {-15000.0, -39968.0}) {
    std::vector<double> elements;
    for (double row : {40000.0, 40000.0, last, last})
      elements.insert(elements.end(), 4, row);
    NamedTensors inputs{{"arg1", reals({4, 4}, elements, DType::F16).rounded()}};
    EXPECT_EQ(answer(global("f16", "", 4), local("f16", reduce("%r", "%p"), 4), inputs), "agree");
  }
}

TEST_F(Checker, NoticesAnOverflowInANarrowerDtype) {
  NamedTensors inputs{{"arg1", reals({4, 4}, std::vector(16, 65536.0))}};
  const Program &after =
      local("f32",
            cast("%n", "%p", "f32", "f16") + reduce("%s", "%n", "%alongX", "f16") +
                cast("%r", "%s", "f16", "f32"),
            4);
  EXPECT_EQ(answer(global("f32", "", 4), after, inputs), "value");
}

TEST_F(Checker, NoticesAnOverflowThatReachesADeviceFromAnother) {
  std::vector<double> elements(8, 100.0);
  elements.resize(16, 1.0);
  NamedTensors inputs{{"arg1", reals({4, 4}, elements, DType::F16)}};
  std::string detour = R"(%e = "tf.Exp"(%p) : (<*xELEM>) -> <*xELEM>
                          %l = "tf.Log"(%e) : (<*xELEM>) -> <*xELEM>
                         )";
  EXPECT_EQ(answer(global("f16", "", 4), local("f16", detour + reduce("%r", "%l"), 4), inputs),
            "value");
}

TEST_F(Checker, NoticesADroppedAllReduce) {
  for (const char *dtype : {"f32", "bf16", "i32"})
    EXPECT_EQ(
        answer(global(dtype), local(dtype, R"(%r = "tf.Identity"(%p) : (<*xELEM>) -> <*xELEM>)")),
        "value");
}

TEST_F(Checker, NoticesWrongGroups) {
  EXPECT_EQ(answer(global("f32"), local("f32", reduce("%r", "%p", "%alongY"))), "value");
}

TEST_F(Checker, NoticesSwappedShards) {
  EXPECT_EQ(answer(global("f32"), local("f32", reduce("%s", "%p") + R"(
              %pairs = "tf.Const"() {value = dense<[[0, 1], [1, 0], [2, 3], [3, 2]]> : <4x2xi32>} : () -> <4x2xi32>
              %r = "tf.CollectivePermute"(%s, %pairs) : (<*xELEM>, <4x2xi32>) -> <*xELEM>)")),
            "value");
}

TEST_F(Checker, NoticesReplicasThatDiffer) {
  // Only the last device is wrong.
  const Program &after = local("f32", reduce("%s", "%p") + R"(
      %three = "tf.Const"() {value = dense<3> : <i32>} : () -> <i32>
      %isLast = "tf.Equal"(%id, %three) : (<i32>, <i32>) -> <i1>
      %r = "tf.SelectV2"(%isLast, %p, %s) : (<i1>, <*xELEM>, <*xELEM>) -> <*xELEM>)");
  EXPECT_EQ(answer(global("f32"), after), "replica");
  Finding finding = diffPrograms(global("f32").module(), after.module(), {}).findings.at(0);
  EXPECT_EQ(finding.device, 3);
  EXPECT_THAT(finding.message, HasSubstr("1 of 4 devices"));
}

TEST_F(Checker, NoticesATinyTermAddedOncePerDevice) {
  for (const char *dtype : {"f32", "bf16"}) {
    const Program &before = global(dtype, binary("%r", "AddV2", "%s", "1.0e-6"));
    EXPECT_EQ(
        answer(before, local(dtype, binary("%q", "AddV2", "%p", "1.0e-6") + reduce("%r", "%q"))),
        "value");
    EXPECT_EQ(
        answer(before, local(dtype, reduce("%s", "%p") + binary("%r", "AddV2", "%s", "1.0e-6"))),
        "agree");
  }
}

TEST_F(Checker, TellsRoundingFromOneWrongElementAmongMany) {
  auto program = [&](llvm::StringRef result) -> const Program & {
    return load(llvm::formatv(R"(
      func.func @main(%id: <i32>, %a: <9999xf32>, %b: <9999xf32>, %c: <9999xf32>) -> <9999xf32> {{
        %ab = "tf.AddV2"(%a, %b) : (<9999xf32>, <9999xf32>) -> <9999xf32>
        %bc = "tf.AddV2"(%b, %c) : (<9999xf32>, <9999xf32>) -> <9999xf32>
        %left = "tf.AddV2"(%ab, %c) : (<9999xf32>, <9999xf32>) -> <9999xf32>
        %right = "tf.AddV2"(%a, %bc) : (<9999xf32>, <9999xf32>) -> <9999xf32>
        %at = "tf.Const"() {{value = dense<77> : <1x1xi32>} : () -> <1x1xi32>
        %error = "tf.Const"() {{value = dense<1.0e-6> : <1xf32>} : () -> <1xf32>
        %off = "tf.TensorScatterAdd"(%right, %at, %error) : (<9999xf32>, <1x1xi32>, <1xf32>) -> <9999xf32>
        return {0} : <9999xf32>
      })",
                              result));
  };
  EXPECT_EQ(answer(program("%left"), program("%right")), "agree");
  EXPECT_EQ(answer(program("%left"), program("%off")), "value");
}

TEST_F(Checker, NoticesPrecisionThatIsLostOnTheWay) {
  const Program &after =
      local("f32", cast("%n", "%p", "f32", "bf16") + reduce("%s", "%n", "%alongX", "bf16") +
                       cast("%r", "%s", "bf16", "f32"));
  EXPECT_EQ(answer(global("f32"), after), "value");
  EXPECT_THAT(diffPrograms(global("f32").module(), after.module(), {}).findings.at(0).message,
              HasSubstr("declared dtypes"));
}

TEST_F(Checker, AllowsConstantsToBeFoldedAtTheirDtype) {
  const Program &before = global("f32", binary("%r", "RealDiv", "%s", "3.0"));
  EXPECT_EQ(
      answer(before, local("f32", reduce("%s", "%p") + binary("%r", "Mul", "%s", "0.33333334"))),
      "agree");
  EXPECT_EQ(answer(before, local("f32", reduce("%s", "%p") + binary("%r", "Mul", "%s", "0.3333"))),
            "value");
}

// In f32, 60 * 0.3 rounds to 18. And 0.1 * 3 rounds to 0.3, which so seems to have kept its use.
TEST_F(Checker, AllowsAFoldToEndInARoundNumber) {
  auto scaling = [&](llvm::ArrayRef<const char *> ofA,
                     llvm::ArrayRef<const char *> ofB) -> const Program & {
    std::string text =
        "func.func @main(%id: <i32>, %a0: <4xf32>, %b0: <4xf32>) -> (<4xf32>, <4xf32>) {";
    for (auto [name, factors] : {std::pair("%a", ofA), std::pair("%b", ofB)})
      for (auto [index, factor] : llvm::enumerate(factors))
        text += llvm::formatv(R"(
          {0}c{1} = "tf.Const"() {{value = dense<{3}> : <f32>} : () -> <f32>
          {0}{2} = "tf.Mul"({0}{1}, {0}c{1}) : (<4xf32>, <f32>) -> <4xf32>)",
                              name, index, index + 1, factor);
    return load(
        text +
        llvm::formatv("\nreturn %a{0}, %b{1} : <4xf32>, <4xf32> }", ofA.size(), ofB.size()).str());
  };
  const Program &before = scaling({"60.0", "0.3"}, {"0.1", "3.0"});
  EXPECT_EQ(answer(before, scaling({"18.0"}, {"0.3"})), "agree");
  EXPECT_EQ(answer(before, scaling({"18.0001"}, {"0.3"})), "value");
}

TEST_F(Checker, AllowsFloatsToTravelAsBits) {
  auto cosine = [&](const std::string &then) -> const Program & {
    return load(R"(func.func @main(%id: <i32>, %a: <8xf32>) -> <8xf32> {
        %c = "tf.Cos"(%a) : (<8xf32>) -> <8xf32>)" +
                then + "\nreturn %r : <8xf32> }");
  };
  std::string toBits = R"(%bits = "tf.Bitcast"(%c) : (<8xf32>) -> <8xui32>)";
  const Program &plain = cosine(R"(%r = "tf.Identity"(%c) : (<8xf32>) -> <8xf32>)");
  const Program &asBits = cosine(toBits + R"(%r = "tf.Bitcast"(%bits) : (<8xui32>) -> <8xf32>)");
  const Program &negated = cosine(toBits + R"(%back = "tf.Bitcast"(%bits) : (<8xui32>) -> <8xf32>
                                              %r = "tf.Neg"(%back) : (<8xf32>) -> <8xf32>)");
  EXPECT_EQ(answer(plain, asBits), "agree");
  EXPECT_EQ(answer(asBits, plain), "agree");
  EXPECT_EQ(answer(plain, negated), "value");
}

TEST_F(Checker, NamesTheOpWhoseValueFirstGoesWrong) {
  resultType = "i32";
  const Program &before = local("f32", reduce("%s", "%p") + cast("%r", "%s", "f32", "i32"));
  const Program &after =
      local("f32", cast("%n", "%p", "f32", "i32") + reduce("%r", "%n", "%alongX", "i32"));
  for (uint64_t seed = 0; seed < 10; ++seed)
    EXPECT_EQ(diffPrograms(before.module(), after.module(), {.seed = seed}).findings.at(0).op,
              "tf.Cast");
}

TEST_F(Checker, SettlesADiscontinuityOverTheReals) {
  // In one order the first column adds up to just below 1, and in the other to 1.
  resultType = "i32";
  std::vector<double> elements(size_t{8} * 4, 0.3);
  for (auto [row, x] :
       llvm::enumerate(std::array{1.0, 0.0, 0.0, 0.0, 0x1.8p-54, 0x1.8p-54, -0x1.8p-53, 0.0}))
    elements[4 * row] = x;
  EXPECT_EQ(answer(global("f64", cast("%r", "%s", "f64", "i32")),
                   local("f64", reduce("%s", "%p") + cast("%r", "%s", "f64", "i32")),
                   {{"arg1", reals({8, 4}, elements, DType::F64)}}),
            "agree");
}

TEST_F(Checker, TakesNoComfortFromResultsThatAreAllNan) {
  std::string toNan = binary("%r", "Mul", "%s", "0x7FC00000");
  EXPECT_EQ(answer(global("f32", toNan), local("f32", reduce("%s", "%p", "%alongY") + toNan)),
            "inconclusive");
}

TEST_F(Checker, NeverAgreesWithWhatItCannotRun) {
  const Program &after = local("f32", R"(%r = "tf.Mystery"(%p) : (<*xELEM>) -> <*xELEM>)");
  Report report = diffPrograms(global("f32").module(), after.module(), {});
  EXPECT_EQ(report.verdict, Verdict::Inconclusive);
  EXPECT_THAT(report.reason, HasSubstr("tf.Mystery"));
}

TEST_F(Checker, NoticesAWrongLocalShape) {
  EXPECT_EQ(answer(global("f32"), local("f32", reduce("%s", "%p") + R"(
              %r = "tf.ConcatV2"(%s, %s, %zero) : (<*xELEM>, <*xELEM>, <i32>) -> <*xELEM>)")),
            "shape");
}

TEST_F(Checker, HoldsRandomOpsToWhatShardingPromises) {
  const Program &before = load(R"(
    func.func @main(%id: <i32>, %seed: <2xi32> ARG(*)) -> <64xf32> {
      %shape = "tf.Const"() {value = dense<64> : <1xi32>} : () -> <1xi32>
      %r = "tf.StatelessRandomUniform"(%shape, %seed) : (<1xi32>, <2xi32>) -> <64xf32>
      return %r : <64xf32>
    })");
  auto seededBy = [&](const std::string &divisor) {
    return answer(before, load(R"mlir(
      func.func @main(%id: <i32>, %seed: <2xi32> {tf._layout = "L(*)", tf._global_shape = #tf_type.shape<2>}) -> <32xf32> {
        %shape = "tf.Const"() {value = dense<32> : <1xi32>} : () -> <1xi32>
        %divisor = "tf.Const"() {value = dense<)mlir" +
                               divisor + R"(> : <i32>} : () -> <i32>
        %offset = "tf.Div"(%id, %divisor) : (<i32>, <i32>) -> <i32>
        %own = "tf.AddV2"(%seed, %offset) : (<2xi32>, <i32>) -> <2xi32>
        %r = "tf.StatelessRandomUniform"(%shape, %own) OUT(x) : (<1xi32>, <2xi32>) -> <32xf32>
        return %r : <32xf32>
      })"));
  };
  EXPECT_EQ(seededBy("2"), "agree");
  EXPECT_EQ(seededBy("1"), "replica");
  EXPECT_EQ(seededBy("4"), "value");
}

TEST_F(Checker, NoticesASeedThatIsIgnoredInPart) {
  auto program = [&](const std::string &local, const std::string &kept) -> const Program & {
    bool isGlobal = local == "64";
    return load(llvm::formatv(
        R"mlir(
      func.func @main(%id: <i32>, %seed: <2xi32> {0}) -> <{1}xf32> {{
        %shape = "tf.Const"() {{value = dense<{1}> : <1xi32>} : () -> <1xi32>
        %kept = "tf.Const"() {{value = dense<{2}> : <2xi32>} : () -> <2xi32>
        %two = "tf.Const"() {{value = dense<2> : <i32>} : () -> <i32>
        %offset = "tf.Div"(%id, %two) : (<i32>, <i32>) -> <i32>
        %used = "tf.Mul"(%seed, %kept) : (<2xi32>, <2xi32>) -> <2xi32>
        %own = "tf.AddV2"(%used, %offset) : (<2xi32>, <i32>) -> <2xi32>
        %r = "tf.StatelessRandomUniform"(%shape, %own) {3} : (<1xi32>, <2xi32>) -> <{1}xf32>
        return %r : <{1}xf32>
      })mlir",
        isGlobal ? "ARG(*)"
                 : R"mlir({tf._layout = "L(*)", tf._global_shape = #tf_type.shape<2>})mlir",
        local, kept, isGlobal ? "" : "OUT(x)"));
  };
  EXPECT_EQ(answer(program("64", "1"), program("32", "1")), "agree");
  for (const char *kept : {"0", "[1, 0]", "[0, 1]"})
    EXPECT_EQ(answer(program("64", "1"), program("32", kept)), "value") << kept;
  EXPECT_EQ(answer(program("64", "[1, 0]"), program("32", "[1, 0]")), "agree");
}

TEST_F(Checker, RefusesInputsThatContradictAFoldedArgument) {
  const Program &taking = load(R"(
    func.func @main(%id: <i32>, %n: <i32>) -> <i32> { return %n : <i32> })");
  const Program &folded = load(R"(
    func.func @main(%id: <i32>, %n: <i32>) -> <i32> {
      %five = "tf.Const"() {value = dense<5> : <i32>, dtensor.from_arg_index = 0 : i64} : () -> <i32>
      return %five : <i32>
    })");
  for (const Program *before : {&taking, &folded}) {
    EXPECT_EQ(answer(*before, folded), "agree");
    EXPECT_EQ(answer(*before, folded, {{"arg1", Tensor::integer(DType::I32, 5)}}), "agree");
    Report report = diffPrograms(before->module(), folded.module(),
                                 {.inputs = std::make_shared<NamedTensors>(
                                      NamedTensors{{"arg1", Tensor::integer(DType::I32, 7)}})});
    EXPECT_EQ(report.verdict, Verdict::Refused);
    EXPECT_THAT(report.reason, HasSubstr("folded 5"));
  }
}

TEST_F(Checker, RefusesInputsThatTheShardsDoNotDivide) {
  const Program &program = load(R"(
    func.func @main(%id: <i32>, %a: <?xf32> ARG(x)) -> <?xf32> { return %a : <?xf32> })");
  EXPECT_EQ(answer(program, program, {{"arg1", reals({3}, {1, 2, 3})}}), "refused");
}

TEST_F(Checker, MakesUpValidIndicesAndDomains) {
  const Program &program = load(R"(
    func.func @main(%id: <i32>, %table: <50x4xf32>, %indices: <30xi32>, %divisors: <30xi32>) -> (<30x4xf32>, <30xi32>) {
      %zero = "tf.Const"() {value = dense<0> : <i32>} : () -> <i32>
      %rows = "tf.GatherV2"(%table, %indices, %zero) : (<50x4xf32>, <30xi32>, <i32>) -> <30x4xf32>
      %log = "tf.Log"(%rows) : (<30x4xf32>) -> <30x4xf32>
      %quotient = "tf.FloorDiv"(%indices, %divisors) : (<30xi32>, <30xi32>) -> <30xi32>
      return %log, %quotient : <30x4xf32>, <30xi32>
    })");
  std::vector<InputHint> hints = findInputHints(program);
  for (int style = 0; style < numInputStyles; ++style) {
    NamedTensors inputs;
    for (auto [port, hint] : llvm::zip(program.signature().arguments, hints))
      inputs[port.name] = makeInput(port, hint, {1, static_cast<InputStyle>(style)});
    RunResult result = program.run(inputs);
    ASSERT_FALSE(result.failure) << result.failure->str();
    EXPECT_TRUE(llvm::all_of(result.outputs[0].value.shards[0].reals(),
                             [](double x) { return std::isfinite(x); }));
    EXPECT_GT(*llvm::max_element(inputs["arg2"].ints()), 9);
  }
}

} // namespace
} // namespace shardcheck::test
