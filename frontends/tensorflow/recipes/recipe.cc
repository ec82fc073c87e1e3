#include "frontends/tensorflow/recipes/families.h"

namespace shardcheck::recipes {

llvm::ArrayRef<const Recipe *> allRecipes() {
  static const std::vector<const Recipe *> sorted = [] {
    std::vector<const Recipe *> all;
    for (auto family :
         {checkpointRecipes,  controlFlowRecipes,   convolutionRecipes,   creationRecipes,
          elementwiseRecipes, fftRecipes,           gatherScatterRecipes, imageRecipes,
          ioRecipes,          linearAlgebraRecipes, optimizerRecipes,     poolingRecipes,
          randomRecipes,      reductionRecipes,     relayoutRecipes,      searchRecipes,
          shapeRecipes,       slicingRecipes,       softmaxRecipes,       stringsRecipes,
          tensorListRecipes,  transferRecipes,      variableRecipes})
      llvm::append_range(all, llvm::make_pointer_range(family()));
    std::ranges::sort(all, {}, &Recipe::name);
    return all;
  }();
  return sorted;
}

const Recipe *findRecipe(llvm::StringRef name) {
  llvm::ArrayRef<const Recipe *> all = allRecipes();
  const auto *found = std::ranges::lower_bound(all, name, {}, &Recipe::name);
  return found != all.end() && (*found)->name == name ? *found : nullptr;
}

} // namespace shardcheck::recipes
