#pragma once

#include "frontends/hlo/recipes/recipe.h"

namespace shardcheck::hlo {

/// What a program is sure to have, as far as that can be: an op or a motif on a class of shardings.
struct Aim {
  const recipes::Recipe *recipe;
  ShardingClass sharding;
};

/// Every pair of a recipe and a class, as many times as the recipe weighs. The first half of the
/// list has each pair.
llvm::ArrayRef<Aim> allAims();

/// A valid global program of the aim's recipe and so many others, which come from a small menu so
/// that they meet often.
listing::Module generateListing(Choices &choose, Aim aim, int64_t otherRecipes);

} // namespace shardcheck::hlo
