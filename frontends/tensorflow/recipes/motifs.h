#pragma once

#include "frontends/tensorflow/recipes/recipe.h"

// Recipes of several ops, in the shapes that optimisations look for and that models have. They are
// named for what they make, not after an op.
namespace shardcheck::recipes {

/// Reductions over sharded axes, and what a compiler may want to merge, move or reorder with them.
llvm::ArrayRef<Recipe> collectiveMotifs();

/// Values and control flow that cross between meshes. A draft needs two meshes or more for these.
llvm::ArrayRef<Recipe> meshMotifs();

/// Parts of a training step: counters and the branches on them, clipping, loss scaling, updates.
llvm::ArrayRef<Recipe> trainingMotifs();

/// Parts of a model, with axes long enough that chance does not meet their edges.
llvm::ArrayRef<Recipe> layerMotifs();

/// Short expressions that the laws of arithmetic let a compiler rewrite.
llvm::ArrayRef<Recipe> arithmeticMotifs();

} // namespace shardcheck::recipes
