#include "frontends/hlo/dumps.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

#include <gmock/gmock.h>

namespace shardcheck::hlo {
namespace {

using testing::ElementsAre;

class XlaDumpFolder : public testing::Test {
protected:
  void SetUp() override { ASSERT_FALSE(llvm::sys::fs::createUniqueDirectory("dumps", folder)); }
  void TearDown() override { EXPECT_FALSE(llvm::sys::fs::remove_directories(folder)); }

  std::string write(const std::string &name, llvm::StringRef text = "") {
    std::string path = (folder + "/" + name).str();
    std::error_code error = llvm::sys::fs::create_directories(llvm::sys::path::parent_path(path));
    llvm::raw_fd_ostream(path, error) << text;
    return path;
  }
  std::string stage(const std::string &name, llvm::StringRef text = "") {
    return write("module_0003.jit_f." + name + ".txt", text);
  }
  std::vector<ModuleDumps> list() { return llvm::cantFail(listCompilations(folder)); }
  std::vector<std::string> passes() {
    std::vector<ModuleDumps> compilations = list();
    std::vector<std::string> names;
    for (const DumpStage &stage : compilations.at(0).stages)
      names.push_back(stage.pass);
    return names;
  }

  llvm::SmallString<64> folder;
};

TEST_F(XlaDumpFolder, OrdersStagesByStep) {
  stage("cpu_after_optimizations");
  stage("10000.HLO_passes_after_layout_assignment.after_fusion.before_dce");
  stage("9999.after_layout_assignment.after_cse.before_pipeline-end");
  stage("10001.copy-insertion.after_removing_unnecessary_copies");
  stage("before_optimizations");
  stage("cpu_after_optimizations-buffer-assignment");
  write("module_0003.jit_f.ir-no-opt.ll");
  write("notes.txt");
  EXPECT_THAT(passes(),
              ElementsAre("", "cse", "fusion", "removing_unnecessary_copies", "optimizations"));
  ModuleDumps compilation = list().at(0);
  EXPECT_EQ(compilation.number, 3U);
  EXPECT_EQ(compilation.name, "jit_f");
  EXPECT_EQ(compilation.folder, folder);
  EXPECT_EQ(compilation.stages[1].pipeline, "after_layout_assignment");
  EXPECT_TRUE(compilation.finished);
  EXPECT_EQ(compilation.nextPass, "");
}

TEST_F(XlaDumpFolder, GivesANestedStartToThePassAroundIt) {
  stage("0000.outer.after_pipeline-start.before_check", "a");
  stage("0001.cleanup.after_pipeline-start.before_dce", "b");
  stage("0002.outer.after_rewrite.before_check", "b");
  stage("0003.idle.after_pipeline-start.before_algsimp", "b");
  stage("0004.simplification.after_pipeline-start.before_algsimp", "b");
  stage("0005.simplification.after_algsimp.before_dce", "c");
  stage("0006.simplification.after_pipeline-start.before_algsimp", "c");
  stage("0007.outer.after_simplification.before_pipeline-end", "c");
  stage("0008.next.after_pipeline-start.before_dce", "c");
  stage("0009.outer.after_pipeline-start.before_dce", "c");
  stage("0010.outer.after_dce.before_pipeline-end", "d");
  EXPECT_THAT(passes(), ElementsAre("pipeline-start", "rewrite", "rewrite", "idle",
                                    "simplification", "algsimp", "simplification", "simplification",
                                    "pipeline-start", "pipeline-start", "dce"));
}

TEST_F(XlaDumpFolder, SaysWhereACompilationStopped) {
  stage("0000.spmd-partitioner.after_shardy-xla.before_strip-memory-placement-annotations");
  stage("0001.spmd-cleanup.after_pipeline-start.before_dce");
  EXPECT_THAT(passes(), ElementsAre("shardy-xla", "spmd-partitioning"));
  EXPECT_FALSE(list().at(0).finished);
  EXPECT_EQ(list().at(0).nextPass, "dce");
}

TEST_F(XlaDumpFolder, KeepsModulesAndProcessesApart) {
  write("17.module_0001.pmap_f.12.before_optimizations.txt");
  write("17.module_0001.pmap_f.12.sm_8.0_gpu_after_optimizations.txt");
  write("18.module_0001.pmap_f.12.before_optimizations.txt");
  write("jit_g/host_1/module_0000.jit_g.before_optimizations.txt");
  write("jit_g/host_2/module_0000.jit_g.before_optimizations.txt");
  std::vector<std::string> found;
  for (const ModuleDumps &compilation : list())
    found.push_back(compilation.name + " " + std::to_string(compilation.stages.size()));
  EXPECT_THAT(found, ElementsAre("pmap_f.12 2", "pmap_f.12 1", "jit_g 1", "jit_g 1"));
}

TEST_F(XlaDumpFolder, FindsTheCompilationOfAFile) {
  stage("before_optimizations");
  write("module_0002.jit_f.before_optimizations.txt");
  auto found = findCompilationOf(stage("0000.simplification.after_algsimp.before_dce"));
  ASSERT_TRUE(found);
  EXPECT_EQ(found->index, 1U);
  EXPECT_EQ(found->compilation.stages.size(), 2U);
  EXPECT_FALSE(findCompilationOf(write("model.txt")));
  EXPECT_FALSE(
      findCompilationOf((folder + "/module_0003.jit_f.cpu_after_optimizations.txt").str()));
}

TEST_F(XlaDumpFolder, FailsOnAMissingFolder) {
  EXPECT_TRUE(list().empty());
  EXPECT_THAT(llvm::toString(listCompilations((folder + "/none").str()).takeError()),
              testing::HasSubstr("none: cannot read"));
}

} // namespace
} // namespace shardcheck::hlo
