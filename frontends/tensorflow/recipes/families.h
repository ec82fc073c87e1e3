#pragma once

#include "frontends/tensorflow/recipes/draft.h"

namespace shardcheck::recipes {

// The recipes of each file in this folder that is named after a family of ops.
llvm::ArrayRef<Recipe> checkpointRecipes();
llvm::ArrayRef<Recipe> controlFlowRecipes();
llvm::ArrayRef<Recipe> convolutionRecipes();
llvm::ArrayRef<Recipe> creationRecipes();
llvm::ArrayRef<Recipe> elementwiseRecipes();
llvm::ArrayRef<Recipe> fftRecipes();
llvm::ArrayRef<Recipe> gatherScatterRecipes();
llvm::ArrayRef<Recipe> imageRecipes();
llvm::ArrayRef<Recipe> ioRecipes();
llvm::ArrayRef<Recipe> linearAlgebraRecipes();
llvm::ArrayRef<Recipe> optimizerRecipes();
llvm::ArrayRef<Recipe> poolingRecipes();
llvm::ArrayRef<Recipe> randomRecipes();
llvm::ArrayRef<Recipe> reductionRecipes();
llvm::ArrayRef<Recipe> relayoutRecipes();
llvm::ArrayRef<Recipe> searchRecipes();
llvm::ArrayRef<Recipe> shapeRecipes();
llvm::ArrayRef<Recipe> slicingRecipes();
llvm::ArrayRef<Recipe> softmaxRecipes();
llvm::ArrayRef<Recipe> stringsRecipes();
llvm::ArrayRef<Recipe> tensorListRecipes();
llvm::ArrayRef<Recipe> transferRecipes();
llvm::ArrayRef<Recipe> variableRecipes();

} // namespace shardcheck::recipes
