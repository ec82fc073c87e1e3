#include "frontends/tensorflow/test/programs.h"
#include "reference/tensor/tensor_text.h"

#include <gmock/gmock.h>

namespace shardcheck::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Interpreter : public testing::Test, protected Programs {
protected:
  /// Each device's shard of each output, or else the failure.
  static std::string outcome(const Program &program, const NamedTensors &inputs,
                             const RunOptions &options = {}) {
    RunResult result = program.run(inputs, options);
    std::vector<std::string> shards;
    for (const Output &output : result.outputs)
      for (const Tensor &shard : output.value.shards)
        shards.push_back(tensorText(shard));
    return result.failure ? result.failure->str() : llvm::join(shards, " ");
  }

  /// Runs `%r = ...` on four devices, where device `d` holds `%a = [2d, 2d + 1]`.
  std::string onEachDevice(const std::string &type, const std::string &ops,
                           double *bytes = nullptr) {
    const Program &program = load(R"(
      func.func @main(%id: <i32>, %in: <1x1x2xf32> ARG(x,y,*)) -> )" +
                                  type + R"( {
        %two = "tf.Const"() {value = dense<2> : <i32>} : () -> <i32>
        %zero = "tf.Const"() {value = dense<0> : <i32>} : () -> <i32>
        %columns = "tf.Const"() {value = dense<[[0, 2], [1, 3]]> : <2x2xi32>} : () -> <2x2xi32>
        %a = "tf.Squeeze"(%in) : (<1x1x2xf32>) -> <2xf32>)" +
                                  "\n" + ops + "\nreturn %r : " + type + "}");
    NamedTensors inputs{{"arg1", counting({2, 2, 2})}};
    std::string inOrder = outcome(program, inputs);
    if (inOrder.front() == '[')
      for (uint64_t schedule = 1; schedule < 7; ++schedule)
        EXPECT_EQ(outcome(program, inputs, {.schedule = schedule}), inOrder);
    if (bytes)
      *bytes = program.run(inputs).bytesMoved;
    return inOrder;
  }
};

TEST_F(Interpreter, AllReduce) {
  double bytes = 0;
  auto with = [&](const std::string &combiner) {
    return onEachDevice("<2xf32>",
                        R"(%r = "tf.DTensorAllReduce"(%a, %columns) {reduce_op = ")" + combiner +
                            R"("} : (<2xf32>, <2x2xi32>) -> <2xf32>)",
                        &bytes);
  };
  EXPECT_EQ(with("Add"), "[4, 6] [8, 10] [4, 6] [8, 10]");
  EXPECT_EQ(with("Mean"), "[2, 3] [4, 5] [2, 3] [4, 5]");
  EXPECT_EQ(with("Max"), "[4, 5] [6, 7] [4, 5] [6, 7]");
  EXPECT_EQ(bytes, 4 * (2 * 8 * 1 / 2.0));
}

TEST_F(Interpreter, ReduceScatter) {
  EXPECT_EQ(onEachDevice("<1xf32>",
                         R"(%r = "tf.DTensorReduceScatter"(%a, %columns, %zero) {reduce_op = "Add"}
                                           : (<2xf32>, <2x2xi32>, <i32>) -> <1xf32>)"),
            "[4] [8] [6] [10]");
}

TEST_F(Interpreter, GatherScatterAndAllToAll) {
  auto change = [&](const std::string &op, const std::string &to, const std::string &type) {
    return onEachDevice(type, "%r = \"tf.DTensorAll" + op +
                                  "\"(%in) {input_layout = #dtensor.layout<L(x,*,*)>, "
                                  "output_layout = #dtensor.layout<L(" +
                                  to + ")>} : (<1x1x2xf32>) -> " + type);
  };
  EXPECT_EQ(change("Gather", "*,*,*", "<2x1x2xf32>"),
            "[[[0, 1]], [[4, 5]]] [[[2, 3]], [[6, 7]]] [[[0, 1]], [[4, 5]]] [[[2, 3]], [[6, 7]]]");
  EXPECT_EQ(change("Scatter", "x,*,y", "<1x1x1xf32>"), "[[[0]]] [[[3]]] [[[4]]] [[[7]]]");
  EXPECT_EQ(change("ToAll", "*,*,x", "<2x1x1xf32>"),
            "[[[0]], [[4]]] [[[2]], [[6]]] [[[1]], [[5]]] [[[3]], [[7]]]");
}

TEST_F(Interpreter, PermuteGivesZerosToDevicesThatAreNoTarget) {
  EXPECT_EQ(onEachDevice(
                "<2xf32>",
                R"(%r = "tf.CollectivePermute"(%a, %columns) : (<2xf32>, <2x2xi32>) -> <2xf32>)"),
            "[0, 0] [0, 0] [0, 1] [2, 3]");
}

TEST_F(Interpreter, RunTimeCollectivesMeetByTheirKeys) {
  auto withKeys = [&](const std::string &keys) {
    return onEachDevice("<2xf32>", R"(
      %row = "tf.Div"(%id, %two) : (<i32>, <i32>) -> <i32>
      %r = "tf.CollectiveReduceV2"(%a, %two, )" +
                                       keys + R"() {merge_op = "Add", final_op = "Id"}
          : (<2xf32>, <i32>, <i32>, <i32>) -> <2xf32>)");
  };
  EXPECT_EQ(withKeys("%row, %zero"), "[2, 4] [2, 4] [10, 12] [10, 12]");
  EXPECT_THAT(withKeys("%zero, %zero"), HasSubstr("more than 2 devices join group 0"));
  EXPECT_THAT(withKeys("%row, %id"),
              HasSubstr("device 0 (x=0,y=0) waits in tf.CollectiveReduceV2"));
}

TEST_F(Interpreter, ReportsWhoWaitsForWhom) {
  EXPECT_THAT(
      onEachDevice("<2xf32>", R"(
      %r = "tf.IfRegion"(%id) ({
        %s = "tf.DTensorAllReduce"(%a, %columns) {reduce_op = "Add"} : (<2xf32>, <2x2xi32>) -> <2xf32>
        "tf.Yield"(%s) : (<2xf32>) -> ()
      }, {
        "tf.Yield"(%a) : (<2xf32>) -> ()
      }) : (<i32>) -> <2xf32>)"),
      AllOf(HasSubstr("device 2 (x=1,y=0) waits in tf.DTensorAllReduce at test.mlir:9:14 for "
                      "device 0 (x=0,y=0)"),
            HasSubstr("device 0 (x=0,y=0), device 1 (x=0,y=1), device 3 (x=1,y=1) have ended")));
}

TEST_F(Interpreter, CatchesAWrongShapeAtItsOp) {
  EXPECT_EQ(outcome(load(R"(func.func @main(%id: <i32>, %a: <2xf32>) -> <3xf32> {
                              %r = "tf.Neg"(%a) : (<2xf32>) -> <3xf32>
                              return %r : <3xf32> })"),
                    {{"arg1", counting({2})}}),
            "test.mlir:2:36: tf.Neg: result 0 is tensor<2xf32>, but is declared tensor<3xf32>");
}

TEST_F(Interpreter, RoundsOnlyAtTheDeclaredPrecision) {
  const Program &program = load(R"(func.func @main(%id: <i32>, %a: <bf16>, %b: <bf16>) -> <bf16> {
                                     %r = "tf.AddV2"(%a, %b) : (<bf16>, <bf16>) -> <bf16>
                                     return %r : <bf16> })");
  NamedTensors inputs{{"arg1", reals({}, {256}, DType::BF16)},
                      {"arg2", reals({}, {1}, DType::BF16)}};
  EXPECT_EQ(outcome(program, inputs), "256");
  EXPECT_EQ(outcome(program, inputs, {Precision::Wide}), "257");
}

TEST_F(Interpreter, RunsLoopsThatCallAndWrite) {
  const Program &program = load(R"(
    !v = <!tf_type.resource<<f32>>>
    func.func @main(%id: <i32>, %n: <f32>, %v: !v) {
      "tf.While"(%n, %v) {cond = @cond, body = @body} : (<f32>, !v) -> (<f32>, !v)
      return
    }
    func.func private @cond(%n: <f32>, %v: !v) -> <f32> { return %n : <f32> }
    func.func private @body(%n: <f32>, %v: !v) -> (<f32>, !v) {
      "tf.AssignAddVariableOp"(%v, %n) : (!v, <f32>) -> ()
      %one = "tf.Const"() {value = dense<1.0> : <f32>} : () -> <f32>
      %m = "tf.Sub"(%n, %one) : (<f32>, <f32>) -> <f32>
      return %m, %v : <f32>, !v
    })");
  EXPECT_EQ(outcome(program, {{"arg1", reals({}, {4})}, {"arg2", reals({}, {100})}}), "110");
  EXPECT_THAT(outcome(program, {{"arg1", reals({}, {0.5})}, {"arg2", reals({}, {0})}}),
              HasSubstr("--max-loop-steps"));
  EXPECT_THAT(outcome(program, {{"arg1", reals({}, {1})}}), HasSubstr("the variable has no value"));
}

TEST_F(Interpreter, StopsEndlessRecursion) {
  EXPECT_THAT(outcome(load("func.func @main() { call @main() : () -> ()\n return }"), {}),
              HasSubstr("--max-call-depth"));
}

TEST_F(Interpreter, TriesTheOrdersThatControlEdgesAllow) {
  auto outcomes = [&](const std::string &edge) {
    const Program &program = load(R"(
      !v = <!tf_type.resource<<f32>>>
      func.func @main(%id: <i32>, %new: <f32>, %v: !v) -> <f32> {
        %r = tf_executor.graph {
          %written = tf_executor.island wraps "tf.AssignVariableOp"(%v, %new) : (!v, <f32>) -> ()
          %value, %read = tf_executor.island)" +
                                  edge + R"( wraps "tf.ReadVariableOp"(%v) : (!v) -> <f32>
          tf_executor.fetch %value, %written : <f32>, !tf_executor.control
        }
        return %r : <f32>
      })");
    std::set<std::string> seen;
    for (uint64_t schedule = 0; schedule < 3; ++schedule)
      seen.insert(outcome(program, {{"arg1", reals({}, {2})}, {"arg2", reals({}, {1})}},
                          {.schedule = schedule}));
    return seen;
  };
  EXPECT_THAT(outcomes("(%written)"), testing::ElementsAre("2 2"));
  EXPECT_THAT(outcomes(""), testing::ElementsAre("1 2", "2 2"));
}

TEST_F(Interpreter, RunsAReceiverThatStandsBeforeItsSender) {
  auto with = [&](const std::string &key) {
    return outcome(load(R"(
      func.func @main(%id: <i32>, %a: <2xf32> ARG(*)) -> <2xf32> {
        %r = "tf_device.cluster"() ({
          %got = "tf.DTensorRecv"() {key = "k"} : () -> <2xf32>
          tf_device.return %got : <2xf32>
        }) {_mesh = "other|z=3|*TPU"} : () -> <2xf32>
        "tf_device.cluster"() ({
          "tf.DTensorSend"(%a) {key = ")" +
                        key + R"("} : (<2xf32>) -> ()
          tf_device.return
        }) {_mesh = "MESH"} : () -> ()
        return %r : <2xf32>
      })"),
                   {{"arg1", counting({2})}});
  };
  EXPECT_EQ(with("k"), "[0, 1]");
  EXPECT_THAT(with("another"), HasSubstr("for the send with key \"k\""));
}

// As TensorFlow 2.10 and 2.19 do, where a relayout to a mesh with more devices hangs.
TEST_F(Interpreter, UsesUpOneHostSendInEachHostReceive) {
  auto toDevices = [&](const std::string &count) {
    return outcome(load(R"(
      func.func @main(%id: <i32>, %a: <2xf32> ARG(*)) -> <2xf32> {
        "tf_device.cluster"() ({
          %own = "tf.Identity"(%a) OUT(*) : (<2xf32>) -> <2xf32>
          "tf._HostSend"(%own) {tensor_name = "k", send_device = "a", recv_device = "b"}
              : (<2xf32>) -> ()
          tf_device.return
        }) {_mesh = "MESH"} : () -> ()
        %r = "tf_device.cluster"() ({
          %got = "tf._HostRecv"() {tensor_name = "k", send_device = "a", recv_device = "b"}
              : () -> <2xf32>
          tf_device.return %got : <2xf32>
        }) {_mesh = "other|z=)" +
                        count + R"(|*CPU"} : () -> <2xf32>
        return %r : <2xf32>
      })"),
                   {{"arg1", counting({2})}});
  };
  EXPECT_EQ(toDevices("3"), "[0, 1] [0, 1] [0, 1]");
  EXPECT_EQ(toDevices("4"), "[0, 1] [0, 1] [0, 1] [0, 1]");
  EXPECT_THAT(toDevices("5"), HasSubstr("for a send from a"));
}

TEST_F(Interpreter, SaysHowMuchMemoryALargeModelNeedsBeforeTakingAny) {
  EXPECT_THAT(
      outcome(load(R"(func.func @main(%id: <i32>, %a: <100000x100000xf32>) { return })"), {}),
      AllOf(HasSubstr("--max-tensor-bytes"), HasSubstr("about 160.0 GB")));
}

TEST(DTypes, OneThatCannotBeRoundedIsUnsupportedWhereverItStands) {
  Programs programs;
  for (const char *text :
       {"func.func @main(%a: <2xf8E4M3FN>) -> <2xf8E4M3FN> { return %a : <2xf8E4M3FN> }",
        "func.func @main(%v: <!tf_type.resource<<2xi4>>>) { return }",
        R"(func.func @main(%a: <2xcomplex< f16>>) -> <2xf32> {
                %b = "tf.Real"(%a) : (<2xcomplex< f16>>) -> <2xf32>
                return %b : <2xf32>
              })",
        R"(func.func @main(%n: <i32>, %m: <i32>) {
                %list = "tf.TensorListReserve"(%m, %m) : (<i32>, <i32>) -> <!tf_type.variant<<i4>>>
                return
              })"}) {
    const std::optional<RunFailure> &obstacle = programs.load(text).whyNotRunnable();
    EXPECT_TRUE(obstacle && obstacle->kind == RunFailure::Kind::Unsupported) << text;
  }
  EXPECT_FALSE(programs.load("func.func @main(%unused: <2xi4>) { return }").whyNotRunnable());
}

TEST(DTypes, AVariableThatNoOpReadsStillRounds) {
  Programs programs;
  auto update = [&](const std::string &dtype) -> const Program & {
    std::string types = "(<!tf_type.resource<<2x" + dtype + ">>>, <2x" + dtype + ">)";
    return programs.load("func.func @main(%v: <!tf_type.resource<<2x" + dtype + ">>>, %a: <2x" +
                         dtype + ">) { \"tf.AssignAddVariableOp\"(%v, %a) : " + types +
                         " -> () return }");
  };
  EXPECT_TRUE(update("bf16").hasNarrowFloats());
  EXPECT_FALSE(update("f64").hasNarrowFloats());
}

} // namespace
} // namespace shardcheck::test
