#include "conformance/reduce/failure.h"
#include "conformance/reduce/reducer.h"
#include "frontends/hlo/edits/editor.h"
#include "frontends/hlo/front_end.h"
#include "frontends/hlo/listing/inference.h"
#include "frontends/hlo/listing/reader.h"
#include "frontends/hlo/listing/tiling.h"
#include "frontends/hlo/recipes/features.h"
#include "frontends/hlo/recipes/generator.h"
#include "frontends/hlo/semantics.h"
#include "fuzz/generator.h"
#include "shardcheck/ir/dialects.h"

#include <gmock/gmock.h>

namespace shardcheck::hlo {
namespace {

OwnedModule programOfRun(mlir::MLIRContext &context, int64_t run) {
  return llvm::cantFail(generateHloProgram(context, seedOfHloRun(1, run)));
}

OwnedModule readHlo(llvm::StringRef text, mlir::MLIRContext &context) {
  return llvm::cantFail(frontEnd().parse(text, "test.hlo", context, {}));
}

TEST(HloGenerator, HalfARoundIsValidAndReachesNearlyEveryPair) {
  auto context = createContext();
  std::map<std::string, std::set<ShardingClass>> reached;
  for (int64_t run = 0; run < std::ssize(allAims()) / 2; ++run) {
    OwnedModule program = programOfRun(*context, run);
    ASSERT_TRUE(isValidProgram(*program, editor(), {})) << frontEnd().print(*program);
    for (auto &[opcode, classes] :
         shardingClassesByOp(llvm::cantFail(listing::listingOf(*program))))
      reached[opcode].merge(classes);
  }
  for (const recipes::Recipe &recipe : recipes::allRecipes())
    if (!recipe.isMotif()) {
      // A collective sees whole local arrays, and control flow takes tuples.
      bool takesShards = recipe.family != "collective" && recipe.family != "control_flow";
      EXPECT_GE(reached[recipe.name.str()].size(), takesShards ? 6 : 1) << recipe.name.str();
    }
}

TEST(HloGenerator, EachOpcodeHasARecipeOrAReason) {
  constexpr llvm::StringRef without =
      // Every program has these.
      "custom-call get-tuple-element parameter tuple "
      // Only later stages have these, or they need tokens, replicas or dynamic sizes.
      "add-dependency after-all bitcast collective-broadcast copy-done copy-start domain fusion "
      "get-dimension-size replica-id "
      // Not every release of JAX takes these as text.
      "acos acosh asin asinh atanh cosh exp2 fma log2 mulhi ragged-dot sinh stochastic-convert";
  for (llvm::StringRef opcode : supportedOpcodes())
    EXPECT_NE(llvm::is_contained(llvm::split(without, ' '), opcode),
              llvm::any_of(recipes::allRecipes(), [&](auto &each) { return each.name == opcode; }))
        << opcode.str();
}

TEST(HloGenerator, AListingReadsBackAndKeepsItsTypes) {
  auto context = createContext();
  for (int64_t run = 0; run < 300; ++run) {
    OwnedModule program = programOfRun(*context, run);
    listing::Module again = llvm::cantFail(listing::listingOf(*program));
    listing::inferTypes(again);
    ASSERT_EQ(again.str(), frontEnd().print(*program));
  }
}

TEST(HloListing, SpellsDevicesAsAnIotaWhereOneGivesThem) {
  auto spelled = [](const std::vector<int64_t> &devices) {
    return listing::spell({Sharding::Kind::Tiled, {std::ssize(devices)}, {}, devices});
  };
  EXPECT_EQ(spelled({0, 1, 2, 3}), "{devices=[4]<=[4]}");
  EXPECT_EQ(spelled({0, 3, 1, 4, 2, 5}), "{devices=[6]<=[2,3]T(1,0)}");
  EXPECT_EQ(spelled({0, 4, 2, 6, 1, 5, 3, 7}), "{devices=[8]<=[2,2,2]T(2,1,0)}");
  EXPECT_EQ(spelled({0, 1, 3, 2}), "{devices=[4]0,1,3,2}");
  EXPECT_EQ(spelled({2, 0, 1}), "{devices=[3]2,0,1}");
}

TEST(HloReducer, NoEditCrashesAndEveryKindGivesAValidProgram) {
  auto context = createContext();
  std::vector<int64_t> valid(editor().numEditKinds());
  for (int64_t run = 0; run < 40; ++run) {
    OwnedModule program = programOfRun(*context, run);
    for (auto [kind, count] : llvm::enumerate(valid)) {
      Candidates all = editor().candidates(*program, kind);
      for (size_t index = 0; index < all.size(); index += 1 + (all.size() / 4))
        if (OwnedModule smaller = all[index]())
          count += isValidProgram(*smaller, editor(), {});
    }
  }
  EXPECT_THAT(valid, testing::Each(testing::Gt(0)));
}

TEST(HloReducer, ShrinksADumpToOneOpOnTheSmallestMesh) {
  auto context = createContext();
  OwnedModule program = readHlo(R"(
HloModule jit_f, entry_computation_layout={(f32[8,6]{1,0})->f32[11,6]{1,0}}, num_partitions=8

FileNames
1 "f.py"

%body (p: f32[8,6]) -> (f32[8,6], f32[8,6]) {
  %p = f32[8,6]{1,0} parameter(0)
  %n = f32[8,6]{1,0} negate(f32[8,6]{1,0} %p), metadata={op_name="neg"}
  ROOT %t = (f32[8,6]{1,0}, /*index=1*/f32[8,6]{1,0}) tuple(%n, %p)
}

ENTRY %main (x: f32[8,6]) -> f32[11,6] {
  %x = f32[8,6]{1,0} parameter(0), sharding={devices=[4,2]<=[2,4]T(1,0)}
  %c = (f32[8,6]{1,0}, f32[8,6]{1,0}) call(%x), to_apply=%body
  %s = f32[8,6]{1,0} add(%c#0, %x)
  %zero = f32[] constant(0)
  ROOT %r = f32[11,6]{1,0} pad(%s, %zero), padding=4_-1x0_0
})",
                                *context);
  auto cropsShards = [&](mlir::ModuleOp candidate) {
    std::string text = frontEnd().print(candidate);
    return isValidProgram(candidate, editor(), {}) && text.find("_-1") != std::string::npos &&
           text.find("devices=") != std::string::npos;
  };
  OwnedModule reduced = llvm::cantFail(reduceProgram(*program, editor(), cropsShards));
  EXPECT_EQ(editor().countOps(*reduced), 1);
  listing::Module small = llvm::cantFail(listing::listingOf(*reduced));
  EXPECT_EQ(small.partitions, 2);
  EXPECT_EQ(numElements(small.entry().instructions.front().type.shape), 2) << small.str();
}

} // namespace
} // namespace shardcheck::hlo
