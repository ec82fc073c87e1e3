// Properties of the DTensor passes that need the interpreter or the recipes.

#include "conformance/test/passes_fixture.h"
#include "passes/support/functions.h"
#include "passes/test/generators.h"

#include <rapidcheck/gtest.h>

using namespace mlir;

namespace shardcheck {
namespace {

using DTensorPasses = PassesFixture;

RC_GTEST_FIXTURE_PROP(DTensorPasses, EveryPlannedRelayoutGivesTheRightShards, ()) {
  Mesh mesh = passes::test::anyMesh();
  int64_t rank = *rc::gen::inRange(1, 5);
  Layout from = passes::test::anyLayout(mesh, rank);
  Layout to = passes::test::anyLayout(mesh, rank);
  std::string type = "tensor<";
  for (int64_t axis = 0; axis < rank; ++axis)
    type += std::to_string(std::lcm(from.numShards(axis), to.numShards(axis))) + "x";
  std::string text = llvm::formatv(R"(
    func.func @main(%id: tensor<i32>, %a: {0}i32> {{tf._layout = "{1}"}) -> {0}i32> {{
      %b = "tf.Relayout"(%a) {{layout = "{2}"} : ({0}i32>) -> {0}i32>
      return %b : {0}i32>
    })",
                                   type, from.str(), to.str());
  RC_LOG() << text;
  Report report = check(*llvm::cantFail(parseModule(text, "relayout", *context)));
  RC_ASSERT(nameOf(report.verdict).str() == "agree");
}

RC_GTEST_FIXTURE_PROP(DTensorPasses, AChainOfOpsExpandsToTheSameValues, (uint64_t seed)) {
  Choices choose(seed);
  recipes::DraftStyle style{.meshes = recipes::chooseMeshes(choose, 1), .reusePercent = 95};
  for (StringRef op :
       {"tf.AddV2", "tf.MatMul", "tf.Sum", "tf.Reshape", "tf.Transpose", "tf.Relayout"})
    style.menu.push_back(recipes::findRecipe(op));
  recipes::Draft draft(*context, choose, style);
  draft.grow(*rc::gen::inRange(1, 12));
  Report report = check(*draft.finish());
  RC_PRE(report.verdict != Verdict::Inconclusive);
  RC_ASSERT(nameOf(report.verdict).str() == "agree");
}

RC_GTEST_FIXTURE_PROP(DTensorPasses, GiveTheSameProgramEachTime, (uint64_t seed)) {
  Choices choose(seed);
  OwnedModule module = instanceOf(*choose.among(recipes::allRecipes()), choose);
  // Both stay alive, so that their ops are at different addresses.
  Compilation first = compiler->compile(*module);
  Compilation second = compiler->compile(*module);
  RC_ASSERT(first.module && printModule(*first.module) == printModule(*second.module));
}

/// Makes the type of a tensor say less than it did.
void forgetShape(Value value, Choices &choose) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  if (!type || type.getRank() == 0)
    return;
  Shape shape(type.getShape());
  shape[choose.below(type.getRank())] = ShapedType::kDynamic;
  value.setType(choose.chance(25) ? Type(UnrankedTensorType::get(type.getElementType()))
                                  : type.clone(shape));
}

TEST_F(DTensorPasses, ShardEveryOpWhoseTypesSayLessThanTheyCould) {
  for (const recipes::Recipe *recipe : recipes::allRecipes()) {
    for (uint64_t seed = 0; seed < 8; ++seed) {
      Choices choose(seed);
      OwnedModule module = instanceOf(*recipe, choose);
      for (Operation *op : passes::opsNamed(*module, recipe->name)) {
        // Those that take their shapes from a file or a function have nothing else to go by.
        if (Effect effect = TfOp(op).info()->effect;
            effect != Effect::None || op->hasTrait<OpTrait::IsTerminator>() ||
            op->hasTrait<OpTrait::ConstantLike>() || op->getParentOp() != passes::mainOf(*module))
          continue;
        OpBuilder builder(op);
        for (OpOperand &use : op->getOpOperands()) {
          use.set(createOp(builder, op->getLoc(), "tf.Identity", use.get().getType(), use.get())
                      ->getResult(0));
          forgetShape(use.get(), choose);
        }
        for (Value result : op->getResults())
          forgetShape(result, choose);
      }
      passes::updateSignature(passes::mainOf(*module));
      Report report = check(*module);
      EXPECT_TRUE(report.verdict == Verdict::Agree || report.verdict == Verdict::Inconclusive)
          << report.reason << (report.findings.empty() ? "" : report.findings[0].message) << "\n"
          << printModule(*module);
    }
  }
}

} // namespace
} // namespace shardcheck
