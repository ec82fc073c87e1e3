#pragma once

#include "frontends/hlo/recipes/draft.h"

namespace shardcheck::hlo::recipes {

/// Adds a valid instance of an op, or of a motif of several ops, to a program. An instance never
/// depends on what XLA leaves open, such as the order of ties or of a scatter's updates.
struct Recipe {
  /// An opcode, or the name of a motif.
  StringRef name;
  /// How often it is drawn: the more a partitioner can get wrong about it, the higher.
  int weight;
  std::function<void(Draft &)> addTo;
  StringRef family;

  bool isMotif() const { return family == "motif"; }
};
using Recipes = std::vector<Recipe>;

ArrayRef<Recipe> allRecipes();
const Recipe &recipeNamed(StringRef name);

Recipes elementwiseRecipes();
Recipes movementRecipes();
Recipes indexingRecipes();
Recipes reductionRecipes();
Recipes contractionRecipes();
Recipes controlFlowRecipes();
Recipes collectiveRecipes();
Recipes motifRecipes();

/// Adds a manual region over some or all axes of the mesh. `body` adds the ops in it.
void addManualRegion(Draft &draft, bool takesAllAxes, llvm::function_ref<void()> body);

} // namespace shardcheck::hlo::recipes
