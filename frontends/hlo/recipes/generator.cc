#include "frontends/hlo/recipes/generator.h"

#include "frontends/hlo/recipes/features.h"

namespace shardcheck::hlo {
namespace {

listing::Module draftListing(Choices &choose, Aim aim, int64_t otherRecipes) {
  recipes::Draft draft(choose, aim.sharding);
  draft.menu = {aim.recipe};
  for (int64_t count = choose.between(2, 3); count > 0; --count)
    draft.menu.push_back(choose.among(allAims()).recipe);
  int64_t before = choose.between(0, otherRecipes);
  draft.grow(before);
  if (aim.sharding == ShardingClass::Manual && aim.recipe->family != "collective")
    recipes::addManualRegion(draft, choose.chance(25), [&] { aim.recipe->addTo(draft); });
  else
    aim.recipe->addTo(draft);
  draft.grow(otherRecipes - before);
  return draft.finish();
}

bool isTooLarge(const listing::Module &program) {
  constexpr int64_t mostElements = 4000;
  return llvm::any_of(program.computations, [](const listing::Computation &computation) {
    return llvm::any_of(computation.instructions, [](const listing::Instruction &op) {
      return numElements(op.type.shape) > mostElements;
    });
  });
}

bool hits(const listing::Module &program, Aim aim) {
  return llvm::any_of(shardingClassesByOp(program), [&](const auto &entry) {
    return (aim.recipe->isMotif() || entry.first == aim.recipe->name) &&
           entry.second.contains(aim.sharding);
  });
}

} // namespace

llvm::ArrayRef<Aim> allAims() {
  static const std::vector<Aim> all = [] {
    // A pair's turns are spread evenly over the list, from a place in the first half of a gap.
    constexpr int64_t length = 1 << 20;
    Choices choose(0);
    std::multimap<int64_t, Aim> byTurn;
    for (const recipes::Recipe &recipe : recipes::allRecipes())
      for (size_t kind = 0; kind < shardingClassNames.size(); ++kind)
        for (int64_t turn = 0, first = choose.below(length / 2); turn < recipe.weight; ++turn)
          byTurn.emplace((first + (turn * length)) / recipe.weight,
                         Aim{&recipe, static_cast<ShardingClass>(kind)});
    auto aims = llvm::make_second_range(byTurn);
    return std::vector<Aim>(aims.begin(), aims.end());
  }();
  return all;
}

listing::Module generateListing(Choices &choose, Aim aim, int64_t otherRecipes) {
  // Some pairs cannot be had, such as a collective on uneven shards.
  constexpr int mostTries = 12;
  for (int tries = 1;; ++tries) {
    listing::Module program = draftListing(choose, aim, otherRecipes);
    if (tries >= 2 * mostTries ||
        (!isTooLarge(program) && (tries >= mostTries || hits(program, aim))))
      return program;
  }
}

} // namespace shardcheck::hlo
