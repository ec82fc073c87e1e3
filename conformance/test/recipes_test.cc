#include "conformance/recipes/draft.h"
#include "ir/dialects.h"

#include "mlir/IR/Verifier.h"

#include <gtest/gtest.h>

namespace shardcheck::recipes {
namespace {

OwnedModule instanceOf(const Recipe &recipe, Choices choose, mlir::MLIRContext &context) {
  Draft draft(context, choose, {.meshes = chooseMeshes(choose, 2, 0)});
  recipe.addTo(draft);
  return draft.finish();
}

bool contains(mlir::ModuleOp module, llvm::StringRef name) {
  bool found = false;
  module.walk([&](mlir::Operation *op) { found |= TfOp(op).is(name); });
  return found;
}

TEST(Recipes, MakeValidProgramsThatHoldTheirOp) {
  auto context = createContext();
  for (const Recipe *recipe : allRecipes())
    for (uint64_t seed = 0; seed < 100; ++seed) {
      SCOPED_TRACE(recipe->name.str() + " with seed " + std::to_string(seed));
      OwnedModule module;
      EXPECT_NO_THROW(module = instanceOf(*recipe, Choices(seed), *context));
      EXPECT_TRUE(module && mlir::succeeded(mlir::verify(*module)) &&
                  contains(*module, recipe->name));
    }
}

TEST(Recipes, NeedNoChoicesAtAll) {
  auto context = createContext();
  for (const Recipe *recipe : allRecipes())
    EXPECT_TRUE(
        contains(*instanceOf(*recipe, Choices(llvm::ArrayRef<uint8_t>()), *context), recipe->name))
        << recipe->name.str();
}

TEST(Recipes, GiveTheSameProgramForTheSameSeed) {
  auto context = createContext();
  for (const Recipe *recipe : allRecipes())
    EXPECT_EQ(printModule(*instanceOf(*recipe, Choices(7), *context)),
              printModule(*instanceOf(*recipe, Choices(7), *context)));
}

} // namespace
} // namespace shardcheck::recipes
