#include "fuzz/generator.h"

#include "conformance/target/outcome.h"
#include "frontends/tensorflow/edits/editor.h"
#include "frontends/tensorflow/recipes/draft.h"
#include "frontends/tensorflow/recipes/motifs.h"
#include "fuzz/pipelines.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/reader.h"
#include "shardcheck/ir/tf_op.h"
#include "support/random_bits.h"

#include "mlir/IR/Verifier.h"
#include "llvm/ADT/StringSet.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace shardcheck {
namespace {

RC_GTEST_PROP(Generator, MakesAProgramThatReadsBackFromAnyBytes,
              (const std::vector<uint8_t> &bytes)) {
  auto context = createContext();
  Choices choose(bytes);
  std::string text = printModule(*generateProgram(*context, choose));
  llvm::Expected<OwnedModule> again = parseModule(text, "generated", *context);
  RC_ASSERT((again ? printModule(**again) : llvm::toString(again.takeError())) == text);
}

RC_GTEST_PROP(Generator, MakesProgramsThatEachOrderOfOurPassesGetsRight, (uint64_t seed)) {
  auto context = createContext();
  Choices choose(seed);
  OwnedModule program = generateProgram(*context, choose);
  std::string pipeline = PipelineVariants(*context).choose(choose);
  auto compiler = llvm::cantFail(Compiler::create(*context, {.pipeline = pipeline}));
  Report report = checkProgram(*program, *compiler, {{.seed = seed}}).report;
  RC_LOG() << printModule(*program) << pipeline;
  RC_PRE(report.verdict != Verdict::Inconclusive);
  RC_ASSERT(causeOf(report).empty());
}

TEST(Generator, EndsWithAMenuOfOnlyOneRecipeThatGrows) {
  auto context = createContext();
  for (const recipes::Recipe &motif : recipes::meshMotifs())
    for (uint64_t seed = 0; seed < 20; ++seed) {
      Choices choose(seed);
      recipes::Draft draft(*context, choose,
                           {.meshes = recipes::chooseMeshes(choose, 2), .menu = {&motif}});
      draft.grow(1);
      EXPECT_LT(draft.numOps(), 10000) << motif.name.str();
    }
}

TEST(Generator, MakesMotifsOfModelsThatOurPassesGetRight) {
  auto context = createContext();
  auto compiler = llvm::cantFail(Compiler::create(*context, {}));
  for (auto motifs : {recipes::trainingMotifs, recipes::layerMotifs, recipes::arithmeticMotifs})
    for (const recipes::Recipe &motif : motifs())
      for (uint64_t seed = 0; seed < 20; ++seed) {
        Choices choose(seed);
        recipes::Draft draft(*context, choose, {.meshes = recipes::chooseMeshes(choose)});
        motif.addTo(draft);
        Report report = checkProgram(*draft.finish(), *compiler, {{.seed = seed}}).report;
        EXPECT_EQ(report.verdict, Verdict::Agree)
            << motif.name.str() << ", seed " << seed << ": " << causeOf(report) << report.reason;
      }
}

TEST(Generator, EndsWhereverItsChoicesRunOut) {
  auto context = createContext();
  std::vector<uint8_t> bytes;
  for (uint64_t seed = 0; seed < 2000; ++seed) {
    bytes.resize(seed % 100);
    for (auto [position, byte] : llvm::enumerate(bytes))
      byte = mixBits(seed, position);
    Choices choose(bytes);
    EXPECT_GT(tensorFlowEditor().countOps(*generateProgram(*context, choose, 3)), 0) << seed;
  }
}

TEST(Generator, ReachesEveryRecipe) {
  auto context = createContext();
  llvm::StringSet<> seen;
  for (uint64_t seed = 0; seed < 10000; ++seed) {
    Choices choose(seed);
    OwnedModule module;
    ASSERT_NO_THROW(module = generateProgram(*context, choose)) << seed;
    ASSERT_TRUE(mlir::succeeded(mlir::verify(*module))) << seed;
    module->walk([&](mlir::Operation *op) { seen.insert(TfOp(op).name()); });
  }
  for (const recipes::Recipe *recipe : recipes::allRecipes())
    // The passes make sends and receives, from the relayouts between meshes.
    EXPECT_TRUE(findOp(recipe->name)->family == "transfer" || seen.contains(recipe->name))
        << recipe->name.str();
}

} // namespace
} // namespace shardcheck
