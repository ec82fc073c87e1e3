#include "frontends/tensorflow/recipes/draft.h"
#include "frontends/tensorflow/recipes/motifs.h"
#include "frontends/tensorflow/suites/suites.h"

namespace shardcheck::suites {
namespace {

using namespace recipes;
using Recipes = std::vector<const Recipe *>;
using ChooseStyle = std::function<DraftStyle(Choices &)>;

Recipes ofFamilies(llvm::function_ref<bool(llvm::StringRef)> wanted) {
  Recipes found;
  llvm::copy_if(allRecipes(), std::back_inserter(found),
                [&](const Recipe *recipe) { return wanted(findOp(recipe->name)->family); });
  return found;
}

Recipes named(llvm::ArrayRef<llvm::StringRef> ops) {
  return {llvm::map_iterator(ops.begin(), findRecipe), llvm::map_iterator(ops.end(), findRecipe)};
}

Recipes pointersTo(llvm::ArrayRef<Recipe> recipes) {
  Recipes pointers;
  llvm::append_range(pointers, llvm::make_pointer_range(recipes));
  return pointers;
}

/// `Sum/0`, `Sum/1`, ...
std::vector<Case> instancesOf(const Recipes &recipes, int64_t usualCount,
                              const SuiteOptions &options, const ChooseStyle &chooseStyle) {
  std::vector<Case> cases;
  for (const Recipe *recipe : recipes)
    for (int64_t index = 0; index < (options.instances > 0 ? options.instances : usualCount);
         ++index) {
      llvm::StringRef subject = recipe->name;
      subject.consume_front("tf.");
      std::string name = subject.str() + "/" + llvm::itostr(index);
      auto generate = [=](mlir::MLIRContext &context, Choices &choose) {
        Draft draft(context, choose, chooseStyle(choose));
        recipe->addTo(draft);
        return draft.finish();
      };
      Case &added = cases.emplace_back(generatedCase(name, options, generate));
      if (const OpInfo *op = findOp(recipe->name)) {
        added.op = op->name;
        added.family = op->family;
      }
    }
  return cases;
}

} // namespace

std::vector<Case> ops(const SuiteOptions &options) {
  return instancesOf(ofFamilies([](llvm::StringRef family) {
                       return family != "checkpoint" && family != "transfer";
                     }),
                     10, options,
                     [](Choices &choose) { return DraftStyle{.meshes = chooseMeshes(choose)}; });
}

std::vector<Case> controlFlow(const SuiteOptions &options) {
  Recipes constructs =
      named({"tf.Case", "tf.CaseRegion", "tf.If", "tf.IfRegion", "tf.PartitionedCall",
             "tf.StatefulPartitionedCall", "tf.While", "tf.WhileRegion"});
  Recipes menu = named({"tf.AddV2", "tf.Mul", "tf.Sum", "tf.Max", "tf.MatMul", "tf.Transpose",
                        "tf.Relayout", "tf.Relayout", "tf.ReadVariableOp", "tf.AssignVariableOp",
                        "tf.AssignAddVariableOp", "tf.IfRegion", "tf.While", "tf.PartitionedCall"});
  return instancesOf(constructs, 50, options, [=](Choices &choose) {
    return DraftStyle{.meshes = chooseMeshes(choose), .menu = menu, .rareDTypePercent = 20};
  });
}

std::vector<Case> collectives(const SuiteOptions &options) {
  return instancesOf(pointersTo(collectiveMotifs()), 100, options, [](Choices &choose) {
    return DraftStyle{.meshes = chooseMeshes(choose), .disguisePercent = 0, .rareDTypePercent = 40};
  });
}

std::vector<Case> multiMesh(const SuiteOptions &options) {
  Recipes recipes = pointersTo(meshMotifs());
  llvm::append_range(recipes, named({"tf.CopyToMesh", "tf.DTensorSend"}));
  return instancesOf(recipes, 60, options, [](Choices &choose) {
    return DraftStyle{.meshes = chooseMeshes(choose, choose.among({2, 2, 2, 3}), 30),
                      .disguisePercent = 0};
  });
}

std::vector<Case> checkpoint(const SuiteOptions &options) {
  return instancesOf(
      ofFamilies([](llvm::StringRef family) { return family == "checkpoint"; }), 40, options,
      [](Choices &choose) { return DraftStyle{.meshes = chooseMeshes(choose, 1, 0)}; });
}

} // namespace shardcheck::suites
