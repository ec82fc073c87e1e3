#include "delay_all_reduce.h"

#include "conformance/check/checker.h"
#include "ir/dialects.h"
#include "passes/passes.h"

#include <gtest/gtest.h>

namespace {

using namespace shardcheck;

/// Shards `op(sum(a))`, runs the pass on the result, and holds that against the original.
Report checkDelayPast(const std::string &op) {
  std::string text = R"(
    func.func @main(%id: tensor<i32>,
                    %a: tensor<8xf32> {tf._layout = "sharding_specs:x, mesh:|x=4|*CPU"})
        -> tensor<f32> {
      %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
      %sum = "tf.Sum"(%a, %axis) : (tensor<8xf32>, tensor<i32>) -> tensor<f32>
      %result = "OP"(%sum) : (tensor<f32>) -> tensor<f32>
      return %result : tensor<f32>
    })";
  text.replace(text.find("OP"), 2, op);

  std::unique_ptr<mlir::MLIRContext> context = createContext();
  OwnedModule module = llvm::cantFail(parseModule(text, "example.mlir", *context));
  auto addPasses = [&](mlir::OpPassManager &manager) {
    buildDTensorPipeline(manager, /*lower=*/false);
    manager.addPass(createDelayAllReduce(op));
  };
  auto compiler = llvm::cantFail(Compiler::create(*context, {.addPasses = addPasses}));
  return checkProgram(*module, *compiler, {}).report;
}

TEST(DelayAllReduce, IsRightForALinearOp) {
  EXPECT_EQ(checkDelayPast("tf.Neg").verdict, Verdict::Agree);
}

TEST(DelayAllReduce, IsCaughtForAnother) {
  Report report = checkDelayPast("tf.Abs");
  ASSERT_EQ(report.verdict, Verdict::Mismatch);
  EXPECT_EQ(report.findings.front().pass, "DelayAllReduce");
}

} // namespace
