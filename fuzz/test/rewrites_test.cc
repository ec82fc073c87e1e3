#include "fuzz/rewrites/rewrites.h"

#include "frontends/front_end.h"
#include "frontends/tensorflow/recipes/draft.h"
#include "reference/interpreter/interpreter.h"
#include "reference/math/pointwise.h"
#include "shardcheck/conformance/check/compiler.h"
#include "shardcheck/ir/dialects.h"

#include <gtest/gtest.h>

namespace shardcheck {
namespace {

using namespace recipes;

/// A program with a place for every rewrite. It divides only by powers of four.
OwnedModule programOf(mlir::MLIRContext &context, DType dtype, llvm::StringRef deviceType) {
  Mesh mesh = Mesh::grid({{"x", 4}, {"y", 2}}, deviceType);
  ProgramBuilder b(context, mesh);
  Tensor sample = kernels::filled({8, 8}, kernels::number(dtype, 1));
  Layout layout(mesh, {Spec::named("x"), Spec::named("y")});
  Terms in;
  for (int count = 0; count < 3; ++count)
    in.push_back(b.argument(sample, layout));
  auto number = [&](double value) { return b.constant(kernels::number(dtype, value)); };
  auto reduce = [&](llvm::StringRef name, const Term &x, const Shape &axes) {
    return b.op(name, {x, b.constant(Tensor::integers(I32, axes))});
  };
  auto times = [&](const Term &x, const Term &y) { return b.op("tf.Mul", {x, y}); };

  Terms results = {times(times(in[0], in[1]), in[2]),
                   times(times(in[0], number(3)), number(5)),
                   b.op("tf.AddN", in),
                   b.op("tf.Div", {in[0], in[1]}),
                   b.op("tf.Div", {in[0], number(4)}),
                   reduce("tf.Mean", in[0], {0}),
                   reduce("tf.Max", in[0], {0, 1}),
                   reduce("tf.Sum", times(in[0], number(3)), {0, 1}),
                   times(reduce("tf.Sum", in[1], {0}), number(3))};
  if (isFloating(dtype))
    results.push_back(b.op("tf.Rsqrt", in[0]));
  for (bool transposes : {false, true})
    results.push_back(b.op("tf.MatMul", {in[0], in[1]}, {{"transpose_a", transposes}}));
  for (const char *inner : {"tf.AddV2", "tf.Sub"}) {
    auto pair = [&] { return b.op(inner, {in[0], in[1]}); };
    results.append({times(pair(), in[2]), b.op(inner, {times(in[0], in[1]), times(in[2], in[0])}),
                    b.op(inner, {reduce("tf.Sum", in[0], {0}), reduce("tf.Sum", in[1], {0})})});
    for (const char *outer : {"tf.AddV2", "tf.Sub"})
      results.append({b.op(outer, {pair(), in[2]}), b.op(outer, {in[2], pair()}),
                      b.op(outer, {b.op(inner, {in[0], number(3)}), number(5)})});
    for (const char *update : {"tf.AssignAddVariableOp", "tf.AssignSubVariableOp"})
      b.emit(update, {b.variableArgument(sample, layout), pair()});
  }
  for (const Term &result : results)
    b.addResult(result, {});
  return b.takeModule();
}

/// Every shard of every output, on powers of four: no op of the program rounds them in f32.
std::vector<std::vector<double>> exactOutputs(mlir::ModuleOp module) {
  Program program = llvm::cantFail(loadProgram(module));
  Choices choose(uint64_t{1});
  NamedTensors inputs;
  for (const Port &port : program.signature().arguments) {
    std::vector<int64_t> values(numElements(*port.shape));
    for (int64_t &value : values)
      value = choose.among({1, 4, 16, 64});
    inputs[port.name] = kernels::converted(Tensor(I64, *port.shape, values), *port.dtype).rounded();
  }
  RunResult result = program.run(inputs);
  EXPECT_FALSE(result.failure) << result.failure->str();
  std::vector<std::vector<double>> shards;
  for (const Output &output : result.outputs)
    for (const Tensor &shard : output.value.shards)
      shards.push_back(kernels::converted(shard, F64).reals().vec());
  return shards;
}

OwnedModule compiled(mlir::ModuleOp module, const std::string &pipeline) {
  rewrites::registerHonestRewrites();
  Compilation done = llvm::cantFail(Compiler::create(*module.getContext(), {.pipeline = pipeline}))
                         ->compile(module);
  EXPECT_TRUE(done.module) << pipeline << ": " << done.message;
  return done.module ? std::move(done.module) : OwnedModule(module.clone());
}

const std::string expansion = "dtensor-pipeline{lower=false}";

TEST(HonestRewrites, EachFiresAndKeepsExactResults) {
  auto context = createContext();
  // The integers are narrow, so that they wrap.
  for (DType dtype : {F32, I8}) {
    OwnedModule expanded = compiled(*programOf(*context, dtype, "CPU"), expansion);
    auto expected = exactOutputs(*expanded);
    ASSERT_FALSE(expected.empty());
    for (const rewrites::HonestRewrite &rewrite : rewrites::allRewrites()) {
      SCOPED_TRACE(rewrite.name.str() + " in " + nameOf(dtype).str());
      OwnedModule after = compiled(*expanded, "honest-rewrites{only=" + rewrite.name.str() + "}");
      EXPECT_TRUE(dtype != F32 || printModule(*after) != printModule(*expanded));
      EXPECT_TRUE(exactOutputs(*after) == expected);
    }
  }
}

TEST(HonestRewrites, KeepExactResultsTogether) {
  auto context = createContext();
  for (DType dtype : {F32, I8})
    for (bool isExpanded : {false, true}) {
      OwnedModule module = programOf(*context, dtype, isExpanded ? "TPU" : "CPU");
      if (isExpanded)
        module = compiled(*module, expansion);
      auto expected = exactOutputs(*module);
      for (int seed = 0; seed < 10; ++seed) {
        module = compiled(*module, llvm::formatv("honest-rewrites{{seed={0}}", seed));
        EXPECT_TRUE(exactOutputs(*module) == expected) << nameOf(dtype).str() << ", seed " << seed;
      }
    }
}

TEST(HonestRewrites, DependOnlyOnTheSeed) {
  auto textAfter = [](const std::string &pipeline) {
    auto context = createContext();
    return printModule(*compiled(*programOf(*context, F32, "CPU"), expansion + "," + pipeline));
  };
  EXPECT_EQ(textAfter("honest-rewrites{seed=1}"), textAfter("honest-rewrites{seed=1}"));
  EXPECT_NE(textAfter("honest-rewrites{seed=1}"), textAfter("honest-rewrites{seed=2}"));
}

TEST(HonestRewrites, FoldNoConstantThatItsDTypeCannotHold) {
  auto context = createContext();
  auto folds = [&](double divisor) {
    Mesh mesh = Mesh::grid({{"x", 2}});
    ProgramBuilder b(*context, mesh);
    Term x = b.argument(kernels::number(F16, 1), Layout::replicated(mesh, 0));
    b.addResult(b.op("tf.RealDiv", {x, b.constant(kernels::number(F16, divisor))}), {});
    OwnedModule after = compiled(*b.takeModule(), "honest-rewrites{only=fold-reciprocal}");
    return llvm::StringRef(printModule(*after)).contains("tf.Mul");
  };
  EXPECT_TRUE(folds(7));
  EXPECT_FALSE(folds(0));
  EXPECT_FALSE(folds(1e-6));
  EXPECT_FALSE(folds(60000));
}

} // namespace
} // namespace shardcheck
