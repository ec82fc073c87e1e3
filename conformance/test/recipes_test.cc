#include "conformance/test/passes_fixture.h"

#include "mlir/IR/Verifier.h"

namespace shardcheck::recipes {
namespace {

class Recipes : public PassesFixture {
protected:
  OwnedModule build(const Recipe &recipe, Choices choose) { return instanceOf(recipe, choose); }
};

bool contains(mlir::ModuleOp module, llvm::StringRef name) {
  return !passes::opsNamed(module, name).empty();
}

TEST_F(Recipes, MakeValidProgramsThatHoldTheirOp) {
  for (const Recipe *recipe : allRecipes())
    for (uint64_t seed = 0; seed < 100; ++seed) {
      SCOPED_TRACE(recipe->name.str() + " with seed " + std::to_string(seed));
      OwnedModule module;
      EXPECT_NO_THROW(module = build(*recipe, Choices(seed)));
      EXPECT_TRUE(module && mlir::succeeded(mlir::verify(*module)) &&
                  contains(*module, recipe->name));
    }
}

TEST_F(Recipes, NeedNoChoicesAtAll) {
  for (const Recipe *recipe : allRecipes())
    EXPECT_TRUE(contains(*build(*recipe, Choices(llvm::ArrayRef<uint8_t>())), recipe->name))
        << recipe->name.str();
}

TEST_F(Recipes, GiveTheSameProgramForTheSameSeed) {
  for (const Recipe *recipe : allRecipes())
    EXPECT_EQ(printModule(*build(*recipe, Choices(7))), printModule(*build(*recipe, Choices(7))));
}

} // namespace
} // namespace shardcheck::recipes
