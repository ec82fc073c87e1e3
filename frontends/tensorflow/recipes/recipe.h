#pragma once

#include "shardcheck/ir/op_table.h"

#include <functional>

namespace shardcheck::recipes {

class Draft;

/// Adds one valid instance of an op to a program, with whatever its operands need. Together, the
/// instances that a recipe can make cover the op's whole signature.
struct Recipe {
  using Make = std::function<void(Draft &, llvm::StringRef op)>;

  /// With the dialect: `tf.Sum`.
  llvm::StringRef name;
  Make make;

  void addTo(Draft &draft) const { make(draft, name); }
};

/// Every op's recipe, in the order of the op table.
llvm::ArrayRef<const Recipe *> allRecipes();

/// The recipe of `tf.NAME`, or null.
const Recipe *findRecipe(llvm::StringRef name);

} // namespace shardcheck::recipes
