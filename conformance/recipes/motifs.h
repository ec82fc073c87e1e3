#pragma once

#include "conformance/recipes/recipe.h"

// Recipes of several ops, in the shapes that optimisations look for. They are named for what they
// make, not after an op.
namespace shardcheck::recipes {

/// Reductions over sharded axes, and what a compiler may want to merge, move or reorder with them.
llvm::ArrayRef<Recipe> collectiveMotifs();

/// Values and control flow that cross between meshes. A draft needs two meshes or more for these.
llvm::ArrayRef<Recipe> meshMotifs();

} // namespace shardcheck::recipes
