#include "frontends/hlo/recipes/recipe.h"

namespace shardcheck::hlo::recipes {

ArrayRef<Recipe> allRecipes() {
  static const Recipes all = [] {
    Recipes list;
    for (auto [family, recipes] : {std::pair("elementwise", elementwiseRecipes()),
                                   {"movement", movementRecipes()},
                                   {"indexing", indexingRecipes()},
                                   {"reduction", reductionRecipes()},
                                   {"contraction", contractionRecipes()},
                                   {"control_flow", controlFlowRecipes()},
                                   {"collective", collectiveRecipes()},
                                   {"motif", motifRecipes()}})
      for (Recipe &recipe : recipes)
        list.emplace_back(std::move(recipe)).family = family;
    return list;
  }();
  return all;
}

const Recipe &recipeNamed(StringRef name) {
  ArrayRef<Recipe> all = allRecipes();
  const Recipe *found = std::ranges::find(all, name, &Recipe::name);
  assert(found != all.end() && "no such recipe");
  return *found;
}

} // namespace shardcheck::hlo::recipes
