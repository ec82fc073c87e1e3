#include "conformance/recipes/replicated_program.h"
#include "conformance/test/passes_fixture.h"
#include <rapidcheck/gtest.h>

namespace shardcheck {
namespace {

class TpuPasses : public PassesFixture {
protected:
  OwnedModule anyProgram() {
    using enum recipes::TpuForm;
    Choices choose(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<uint64_t>()));
    return recipes::replicatedProgram(*context, choose,
                                      *rc::gen::element(Replicated, ReplicatedV2, Unreplicated),
                                      *rc::gen::inRange(0, 60));
  }
};

RC_GTEST_FIXTURE_PROP(TpuPasses, KeepResultsAndVariables, ()) {
  Report report = checkProgram(*anyProgram(), *compiler, {.compare = {.trials = 2}}).report;
  RC_LOG() << report.reason;
  RC_ASSERT(nameOf(report.verdict).str() == "agree");
}

RC_GTEST_FIXTURE_PROP(TpuPasses, LeaveNoMetadataAndNoReplicatedInputOrOutput, ()) {
  Compilation done = compiler->compile(*anyProgram());
  RC_ASSERT(done.message.empty());
  std::vector<std::string> leftovers;
  done.module->walk([&](mlir::Operation *op) {
    bool isMarked = op->hasAttr("_xla_compile_device_type") && !isa<tf_device::ClusterOp>(op);
    if (isMarked || TfOp(op).name().starts_with("tf.TPUReplicate"))
      leftovers.push_back(TfOp(op).name().str());
  });
  RC_ASSERT(leftovers == std::vector<std::string>());
}

RC_GTEST_FIXTURE_PROP(TpuPasses, ChangeNothingTheSecondTime, ()) {
  std::string once = printModule(*compiler->compile(*anyProgram()).module);
  OwnedModule reread = llvm::cantFail(parseModule(once, "once", *context));
  RC_ASSERT(printModule(*compiler->compile(*reread).module) == once);
}

RC_GTEST_FIXTURE_PROP(TpuPasses, WarnOfNoCycleWhereThereIsNone, ()) {
  std::string warnings;
  mlir::ScopedDiagnosticHandler handler(
      context.get(), [&](mlir::Diagnostic &diagnostic) { warnings += diagnostic.str(); });
  mlir::PassManager manager(context.get(), "builtin.module",
                            mlir::OpPassManager::Nesting::Implicit);
  RC_ASSERT(succeeded(mlir::parsePassPipeline(
      "tf-tpu-reorder-replicate-partitioned-inputs,tf-tpu-cluster-formation", manager)));
  RC_ASSERT(succeeded(manager.run(*anyProgram())));
  RC_ASSERT(warnings.empty());
}

} // namespace
} // namespace shardcheck
