#include "frontends/tensorflow/test/programs.h"
#include "passes/lowering/collective_op.h"
#include "shardcheck/conformance/check/checker.h"
#include "shardcheck/ir/tf_op.h"
#include "shardcheck/passes/passes.h"

#include "mlir/Transforms/Passes.h"

#include <csignal>
#include <gmock/gmock.h>
#if LLVM_ADDRESS_SANITIZER_BUILD
#include <sanitizer/lsan_interface.h>
#endif

namespace shardcheck::test {
namespace {

/// Does something to each all-reduce.
struct Saboteur : mlir::PassWrapper<Saboteur, mlir::OperationPass<mlir::ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Saboteur)
  explicit Saboteur(void (*harm)(TfOp)) : harm(harm) {}
  llvm::StringRef getName() const override { return "Saboteur"; }
  void runOnOperation() override {
    llvm::for_each(passes::opsNamed(getOperation(), "tf.DTensorAllReduce"), harm);
  }
  void (*harm)(TfOp);
};

class GuiltyPass : public testing::Test, protected Programs {
protected:
  Report checkWith(void (*harm)(TfOp)) {
    mlir::ModuleOp module = parse(R"mlir(
      func.func @main(%id: <i32>, %a: <4x4xf32> ARG(*,x), %b: <4x4xf32> ARG(x,*)) -> <4x4xf32> {
        %p = "tf.MatMul"(%a, %b) : (<4x4xf32>, <4x4xf32>) -> <4x4xf32>
        %q = "tf.Relayout"(%p) {layout = "L(*,*)"} : (<4x4xf32>) -> <4x4xf32>
        %r = "tf.Tanh"(%q) : (<4x4xf32>) -> <4x4xf32>
        return %r : <4x4xf32>
      })mlir");
    auto addPasses = [&](mlir::OpPassManager &manager) {
      buildDTensorPipeline(manager, /*lower=*/false);
      manager.addPass(std::make_unique<Saboteur>(harm));
      manager.addPass(mlir::createCSEPass());
    };
    auto compiler = llvm::cantFail(Compiler::create(*context, {.addPasses = addPasses}));
    return checkProgram(module, *compiler, {.measureTraffic = true}).report;
  }
};

TEST_F(GuiltyPass, IsNoneIfNothingIsWrong) {
  Report report = checkWith([](TfOp) {});
  EXPECT_EQ(report.verdict, Verdict::Agree);
  // Each of 4 devices receives 2 * 64 * (2 - 1) / 2 bytes.
  EXPECT_EQ(report.details.getInteger("bytes_moved"), 256);
}

TEST_F(GuiltyPass, IsNamedWithItsOpForAWrongValue) {
  Finding finding = checkWith([](TfOp op) {
                      op->setAttr("reduce_op", mlir::StringAttr::get(op->getContext(), "Max"));
                    }).findings.at(0);
  EXPECT_EQ(finding.kind, MismatchKind::Value);
  EXPECT_EQ(finding.pass, "Saboteur");
  EXPECT_EQ(finding.source, "test.mlir:3:14");
}

TEST_F(GuiltyPass, IsNamedForInvalidIr) {
  Finding finding = checkWith([](TfOp op) { op->eraseOperand(1); }).findings.at(0);
  EXPECT_EQ(finding.kind, MismatchKind::InvalidIr);
  EXPECT_EQ(finding.pass, "Saboteur");
}

TEST_F(GuiltyPass, IsNamedForACrash) {
#if LLVM_ADDRESS_SANITIZER_BUILD
  // What the crashed frames held is never freed.
  __lsan::ScopedDisabler leaksAreExpected;
#endif
  Finding finding = checkWith([](TfOp) { std::raise(SIGABRT); }).findings.at(0);
  EXPECT_EQ(finding.kind, MismatchKind::Crash);
  EXPECT_EQ(finding.pass, "Saboteur");
}

} // namespace
} // namespace shardcheck::test
