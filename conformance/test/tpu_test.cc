#include "conformance/test/passes_fixture.h"
#include "frontends/front_end.h"
#include "frontends/tensorflow/recipes/replicated_program.h"

#include "llvm/Support/MemoryBuffer.h"

#include <filesystem>
#include <rapidcheck/gtest.h>

namespace shardcheck {
namespace {

constexpr const char *flags =
    "tf-tpu-reorder-replicate-partitioned-inputs,tf-tpu-cluster-formation";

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
  RC_ASSERT(succeeded(mlir::parsePassPipeline(flags, manager)));
  RC_ASSERT(succeeded(manager.run(*anyProgram())));
  RC_ASSERT(warnings.empty());
}

/// See compare_tpu.py, which recorded the answers.
TEST_F(TpuPasses, AnswerAsTensorFlowDid) {
  int numAccepted = 0;
  int numRefused = 0;
  for (const auto &file : std::filesystem::directory_iterator("corpus/tpu")) {
    SCOPED_TRACE(file.path().string());
    auto text = std::move(*llvm::MemoryBuffer::getFile(file.path().string()));
    auto [program, rest] = text->getBuffer().split("// ----- TensorFlow");
    llvm::StringRef answer = rest.split('\n').second;
    Compilation ours =
        compilerOf(flags)->compile(*llvm::cantFail(parseModule(program, "program", *context)));
    if (answer.starts_with("// refused")) {
      EXPECT_EQ(nameOf(ours.outcome), "refused");
      ++numRefused;
      continue;
    }
    ASSERT_TRUE(ours.module) << ours.message;
    OwnedModule theirs = llvm::cantFail(parseModule(answer, "answer", *context));
    Report report = diffPrograms(*theirs, llvm::cantFail(loadProgram(*ours.module)), {.trials = 2});
    EXPECT_EQ(nameOf(report.verdict), "agree") << report.reason;
    // A pass that did nothing would agree too.
    for (const char *name : {"tf_device.cluster", "tf_device.replicate"})
      EXPECT_EQ(passes::opsNamed(*ours.module, name).size(),
                passes::opsNamed(*theirs, name).size());
    ++numAccepted;
  }
  EXPECT_GE(numAccepted, 30);
  EXPECT_GE(numRefused, 5);
}

} // namespace
} // namespace shardcheck
