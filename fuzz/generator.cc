#include "fuzz/generator.h"

#include "frontends/hlo/listing/reader.h"
#include "frontends/hlo/recipes/generator.h"
#include "frontends/tensorflow/recipes/draft.h"
#include "frontends/tensorflow/recipes/motifs.h"
#include "frontends/tensorflow/recipes/replicated_program.h"
#include "support/random_bits.h"

#include <map>

namespace shardcheck {
namespace {

using namespace recipes;
using Recipes = std::vector<const Recipe *>;

const std::map<llvm::StringRef, Recipes> &recipesByFamily() {
  static const auto families = [] {
    std::map<llvm::StringRef, Recipes> all;
    for (const Recipe *recipe : allRecipes())
      all[findOp(recipe->name)->family].push_back(recipe);
    return all;
  }();
  return families;
}

/// How often a program has ops of a family. The common ones are those with the most to get wrong.
int percentOf(llvm::StringRef family) {
  return llvm::StringSwitch<int>(family)
      .Cases({"checkpoint", "transfer"}, 0)
      .Cases({"elementwise", "slicing"}, 45)
      .Cases({"reduction", "shape", "gather_scatter", "linear_algebra"}, 30)
      .Cases({"control_flow", "variable", "relayout", "convolution"}, 20)
      .Default(6);
}

/// A few recipes only, so that they meet each other often.
Recipes chooseMenu(Choices &choose, bool severalMeshes) {
  Recipes menu;
  auto addSome = [&](auto &&recipes) {
    for (int64_t count = choose.between(1, 3); count > 0; --count)
      menu.push_back(*std::next(recipes.begin(), choose.below(llvm::range_size(recipes))));
  };
  for (const auto &[family, recipes] : recipesByFamily())
    if (choose.chance(percentOf(family)))
      addSome(recipes);
  if (choose.chance(25))
    addSome(llvm::make_pointer_range(collectiveMotifs()));
  if (choose.chance(20))
    addSome(llvm::make_pointer_range(arithmeticMotifs()));
  if (severalMeshes)
    addSome(llvm::make_pointer_range(meshMotifs()));
  menu.push_back(findRecipe(choose.among({"tf.AddV2", "tf.Relayout", "tf.Mul", "tf.Sum"})));
  return menu;
}

} // namespace

uint64_t seedOfRun(uint64_t campaignSeed, int64_t run) { return mixBits(campaignSeed, run) >> 16; }

OwnedModule generateProgram(mlir::MLIRContext &context, Choices &choose, int64_t ops) {
  DraftStyle style{.meshes =
                       chooseMeshes(choose, choose.chance(15) ? choose.among({2, 2, 2, 3}) : 1),
                   .reusePercent = choose.among({85, 95, 60}),
                   .disguisePercent = choose.among({0, 0, 5, 20}),
                   .rareDTypePercent = choose.among({0, 20, 60})};
  style.menu = chooseMenu(choose, style.meshes.size() > 1);
  bool savesCheckpoint = style.meshes.front().deviceType() == "CPU" && choose.chance(4);
  ops = ops > 0 ? ops : choose.between(1, 12);

  Draft draft(context, choose, style);
  // These are dear, so a program has one at most, and it counts towards the ops.
  if (choose.chance(16))
    choose.among(choose.flip() ? trainingMotifs() : layerMotifs()).addTo(draft);
  while (draft.numOps() < ops) {
    if (choose.chance(15))
      draft.moveTo(choose.among(draft.meshes()));
    int64_t before = draft.numOps();
    draft.grow(1);
    // A constant counts for nothing, and choices that have run out would make one for ever.
    if (draft.numOps() == before)
      style.menu.back()->addTo(draft);
  }
  if (savesCheckpoint)
    choose.among(recipesByFamily().at("checkpoint"))->addTo(draft);
  return draft.finish();
}

uint64_t seedOfHloRun(uint64_t campaignSeed, int64_t run) {
  uint64_t aims = hlo::allAims().size();
  return (seedOfRun(campaignSeed, run) / aims * aims) + (run % aims);
}

llvm::Expected<OwnedModule> generateHloProgram(mlir::MLIRContext &context, uint64_t seed,
                                               int64_t ops) {
  Choices choose(seed);
  int64_t others = ops > 0 ? ops - 1 : choose.among({0, 0, 0, 1, 1, 2, 3});
  hlo::Aim aim = hlo::allAims()[seed % hlo::allAims().size()];
  return hlo::listing::moduleOf(hlo::generateListing(choose, aim, others), context);
}

OwnedModule generateReplicatedProgram(mlir::MLIRContext &context, Choices &choose, int64_t ops) {
  using enum TpuForm;
  TpuForm form = choose.among({Replicated, ReplicatedV2, Replicated, ReplicatedV2, Unreplicated});
  return replicatedProgram(context, choose, form, ops > 0 ? ops : choose.between(2, 16));
}

} // namespace shardcheck
