// What is wrong with an op is an error at that op, and nothing makes a pass crash.

#include "conformance/suite/suite.h"
#include "conformance/test/passes_fixture.h"
#include "ir/annotations.h"
#include "passes/support/functions.h"
#include "shardcheck/passes/passes.h"
#include "support/diagnostics.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Verifier.h"

#include <gmock/gmock.h>

using namespace mlir;

namespace shardcheck {
namespace {

using testing::HasSubstr;

constexpr const char *culprit = "culprit.mlir:7:3";

class IllFormedOps : public PassesFixture {
protected:
  Location culpritLocation() { return FileLineColLoc::get(context.get(), "culprit.mlir", 7, 3); }

  /// What the verifier says of an op with so many operands, and with every attribute but one.
  std::string complaintAbout(const OpInfo &info, size_t numOperands, StringRef without = "") {
    Builder builder(context.get());
    Type tensor = UnrankedTensorType::get(builder.getF32Type());
    Block arguments;
    OperationState state(culpritLocation(), info.name);
    while (state.operands.size() < numOperands)
      state.addOperands(arguments.addArgument(tensor, builder.getUnknownLoc()));
    state.types.assign(info.results.size(), tensor);
    for (const AttrInfo &attr : info.attributes)
      if (attr.name != without)
        state.addAttribute(attr.name, attr.list ? builder.getArrayAttr({}) : exampleOf(attr.type));
    for (int region = 0; region < std::abs(info.numRegions); ++region)
      state.addRegion()->emplaceBlock().push_back(
          Operation::create(OperationState(builder.getUnknownLoc(), "tf.Yield")));
    OwningOpRef<Operation *> op = Operation::create(state);
    ErrorCollector errors(*context);
    return succeeded(op.get()->getName().verifyInvariants(*op)) ? "" : errors.text();
  }

  Attribute exampleOf(StringRef type) {
    StringRef text = llvm::StringSwitch<StringRef>(type)
                         .Case("bool", "true")
                         .Case("int", "1")
                         .Case("float", "1.0")
                         .Case("type", "f32")
                         .Case("tensor", "dense<1> : tensor<i32>")
                         .Case("shape", "#tf_type.shape<>")
                         .Case("func", "@f")
                         .Case("mesh", "#dtensor.mesh<|x=2|*CPU>")
                         .Case("layout", "#dtensor.layout<sharding_specs:x, mesh:|x=2|*CPU>")
                         .Default(R"("text")");
    return parseAttribute(text, context.get());
  }

  /// An instance of a recipe, and its op, which has the culprit's location.
  std::pair<OwnedModule, TfOp> instanceWithCulprit(const recipes::Recipe &recipe, Choices &choose) {
    OwnedModule module = instanceOf(recipe, choose);
    TfOp op = passes::opsNamed(*module, recipe.name).back();
    op->setLoc(culpritLocation());
    return {std::move(module), op};
  }

  bool isValid(ModuleOp module) {
    ErrorCollector quiet(*context);
    return succeeded(verify(module));
  }
};

TEST_F(IllFormedOps, AMissingOperandOrAttributeIsAnErrorAtTheOp) {
  for (const OpInfo &info : opTable()) {
    SCOPED_TRACE(info.name);
    size_t needed = llvm::count_if(info.operands, std::not_fn(&ValueInfo::variadic));
    EXPECT_EQ(complaintAbout(info, info.operands.size()), "");
    if (needed > 0)
      EXPECT_THAT(complaintAbout(info, needed - 1),
                  testing::AllOf(HasSubstr(culprit), HasSubstr("operands, but found")));
    for (const AttrInfo &attr : info.attributes)
      if (!attr.optional && attr.defaultText.empty())
        EXPECT_THAT(complaintAbout(info, info.operands.size(), attr.name),
                    testing::AllOf(HasSubstr(culprit), HasSubstr("'" + attr.name.str() + "'")));
  }
}

/// A list has the layout of its elements, and so any rank will do.
bool hasOwnRank(Value value) {
  return passes::hasRank(value.getType()) &&
         !isa<tf_type::VariantType>(passes::elementTypeOf(value));
}

TEST_F(IllFormedOps, ALayoutOfAnotherRankIsAnErrorAtTheOp) {
  for (const recipes::Recipe *recipe : recipes::allRecipes()) {
    Choices choose(1);
    auto [module, op] = instanceWithCulprit(*recipe, choose);
    if (op->getNumResults() == 0 || !hasOwnRank(op->getResult(0)))
      continue;
    Specs specs(passes::rankOf(op->getResult(0)) + 1);
    setResultLayouts(op, Layout(Mesh::grid({{"x", 2}}), specs));
    Report report = check(*module);
    EXPECT_EQ(nameOf(report.verdict).str(), "refused") << recipe->name.str();
    EXPECT_THAT(report.reason, testing::AllOf(HasSubstr(culprit), HasSubstr("rank")))
        << recipe->name.str();
  }
}

Type withOneMoreAxis(Type type) {
  passes::Shape shape(passes::shapeOf(type));
  shape.push_back(1);
  return passes::withShape(type, shape);
}

TEST_F(IllFormedOps, AResultOfAnotherRankIsAnErrorAtTheOp) {
  for (const recipes::Recipe *recipe : recipes::allRecipes()) {
    Choices choose(1);
    auto [module, op] = instanceWithCulprit(*recipe, choose);
    // The interpreter takes no notice of the shapes in handles.
    if (op->getNumResults() == 0 || !hasOwnRank(op->getResult(0)) ||
        isResource(op->getResult(0).getType()))
      continue;
    // The users keep the type that they had.
    Value result = op->getResult(0);
    OpBuilder builder(op->getBlock(), std::next(op->getIterator()));
    TfOp copy = createOp(builder, builder.getUnknownLoc(), "tf.Identity", result.getType(), result);
    result.replaceAllUsesExcept(copy->getResult(0), copy);
    result.setType(withOneMoreAxis(result.getType()));
    Report report = check(*module);
    EXPECT_EQ(nameOf(report.verdict).str(), "refused") << recipe->name.str();
    EXPECT_THAT(report.reason, HasSubstr(culprit)) << recipe->name.str();
  }
}

TEST_F(IllFormedOps, AnOperandOfAnotherRankIsAnErrorAtTheOpOrElseShardedRight) {
  for (const recipes::Recipe *recipe : recipes::allRecipes()) {
    for (unsigned index = 0;; ++index) {
      Choices choose(1);
      auto [module, op] = instanceWithCulprit(*recipe, choose);
      if (index == op->getNumOperands())
        break;
      Value operand = op->getOperand(index);
      // What a body, a receiver or a later read makes of the value is not the op's fault.
      if (Effect effect = op.info()->effect;
          !hasOwnRank(operand) || isResource(operand.getType()) || effect == Effect::OfBody ||
          effect == Effect::Transfer || op.is("tf.Yield") || op.is("tf.AssignVariableOp"))
        continue;
      passes::Emitter emit(op);
      op->setOperand(index, emit.value("tf.ExpandDims", withOneMoreAxis(operand.getType()),
                                       {operand, emit.intScalar(-1)}));
      Report report = check(*module);
      if (report.verdict != Verdict::Agree)
        EXPECT_THAT(report.reason, HasSubstr(culprit))
            << recipe->name.str() << ", operand " << index << ": " << nameOf(report.verdict).str();
    }
  }
}

int64_t wildNumber(Choices &choose) {
  return choose.among<int64_t>({0, -1, 1, 2, 3, -7, 64, std::numeric_limits<int32_t>::max()});
}

Type wildType(Type like, Choices &choose) {
  Builder builder(like.getContext());
  Type element = cast<TensorType>(like).getElementType();
  if (choose.chance(20))
    element = choose.among<Type>({builder.getF32Type(), builder.getI1Type(), builder.getI64Type(),
                                  builder.getType<tf_type::StringType>()});
  Shape shape(choose.below(6));
  for (int64_t &size : shape)
    size = choose.among<int64_t>({12, 1, 0, 4, 24, ShapedType::kDynamic});
  return choose.chance(10) ? Type(UnrankedTensorType::get(element))
                           : RankedTensorType::get(shape, element);
}

Attribute wildAttribute(Attribute like, Choices &choose) {
  Builder builder(like.getContext());
  Shape numbers(choose.below(6));
  for (int64_t &number : numbers)
    number = wildNumber(choose);
  if (isa<ArrayAttr>(like))
    return builder.getI64ArrayAttr(numbers);
  if (isa<StringAttr>(like))
    return builder.getStringAttr(choose.among({"", "NCHW", "EXPLICIT", "ab,...->b...", "a,a"}));
  return builder.getI64IntegerAttr(wildNumber(choose));
}

/// Changes one thing about an op: an operand, a result's type or an attribute.
void damage(Operation *op, Choices &choose) {
  OpBuilder builder(op);
  int64_t kind = choose.below(5);
  if (kind == 0 && op->getNumResults() > 0) {
    Value result = choose.among(op->getResults());
    result.setType(wildType(result.getType(), choose));
  } else if (kind == 1 && !op->getAttrDictionary().empty()) {
    NamedAttribute attribute = choose.among(op->getAttrDictionary().getValue());
    if (choose.chance(20))
      op->removeAttr(attribute.getName());
    else
      op->setAttr(attribute.getName(), wildAttribute(attribute.getValue(), choose));
  } else if (op->getNumOperands() > 0) {
    OpOperand &use = op->getOpOperand(choose.below(op->getNumOperands()));
    Shape numbers(choose.below(5));
    for (int64_t &number : numbers)
      number = wildNumber(choose);
    if (kind == 2)
      op->eraseOperand(use.getOperandNumber());
    else if (kind == 3)
      use.set(createConst(builder, op->getLoc(), builder.getI64TensorAttr(numbers)));
    else
      use.set(createOp(builder, op->getLoc(), "tf.Identity", wildType(use.get().getType(), choose),
                       use.get())
                  ->getResult(0));
  }
}

/// `SHARDCHECK_DAMAGE_SEEDS` makes the next two tests try more programs for each op.
uint64_t numSeeds() {
  const char *more = std::getenv("SHARDCHECK_DAMAGE_SEEDS");
  return more ? std::strtoull(more, nullptr, 10) : 20;
}

TEST_F(IllFormedOps, DamageToAnOpGivesNeitherACrashNorAMismatch) {
  for (const recipes::Recipe *recipe : recipes::allRecipes()) {
    for (uint64_t seed = 0; seed < numSeeds(); ++seed) {
      Choices choose(seed);
      auto [module, op] = instanceWithCulprit(*recipe, choose);
      for (int64_t left = choose.between(1, 2); left > 0; --left)
        damage(op, choose);
      passes::updateSignature(passes::mainOf(*module));
      // What the verifier refuses never reaches a pass.
      if (!isValid(*module))
        continue;
      Compilation done = compiler->compile(*module);
      EXPECT_NE(nameOf(done.outcome).str(), "crashed") << done.pass << "\n" << printModule(*module);
      // Whether a layout fits a tensor of unknown shape shows only when the program runs.
      if (!llvm::all_of(op->getResultTypes(), passes::hasStaticShape))
        continue;
      Report report = check(*module);
      EXPECT_TRUE(report.findings.empty()) << report.findings[0].message << "\n"
                                           << printModule(*module);
    }
  }
}

/// A program gets some way down the pipeline, is damaged, and meets passes in any order.
TEST_F(IllFormedOps, NoOrderOfPassesCrashes) {
  PassManager pipeline(context.get());
  buildDTensorPipeline(pipeline, /*lower=*/true);
  std::vector<std::string> flags;
  for (Pass &pass : pipeline.getPasses())
    flags.push_back(pass.getArgument().str());
  int64_t numInPipeline = std::ssize(flags);
  flags.insert(flags.end(), {"dtensor-propagate-device-id-to-function-args",
                             "dtensor-designate-resource-handle-mesh",
                             "tf-tpu-cluster-formation",
                             "tf-tpu-reorder-replicate-partitioned-inputs",
                             "tf-executor-to-functional-conversion",
                             "tf-canonicalize-compile-and-replicate-attributes",
                             "dtensor-dce",
                             "dtensor-constant-folding",
                             "dtensor-elide-identity-before-copy-to-mesh",
                             "dtensor-remove-dtensorlayout",
                             "dtensor-replace-auxiliary-layout-op",
                             "dtensor-replace-relayout-with-identity",
                             "dtensor-mixed-precision-reduce",
                             "dtensor-collective-type-lowering",
                             "tf-device-cluster-outlining",
                             "dtensor-cluster-function-conversion",
                             "dtensor-function-renaming",
                             "dtensor-multi-device-expansion",
                             "dtensor-sparse-tensor-to-dense-tensor",
                             "dtensor-sparse-expansion",
                             "dtensor-set-hlo-sharding",
                             "dtensor-layout-to-xla-sharding-op",
                             "dtensor-tpu-integration",
                             "dtensor-set-default-sharding",
                             "dtensor-tpu-add-resource-device-attribute",
                             "dtensor-update-tpu-metadata",
                             "dtensor-move-compilation-to-host"});
  auto compilers =
      llvm::map_to_vector(flags, [&](const std::string &flag) { return compilerOf(flag); });

  std::vector<Case> cases = casesOf({}, {.instances = 1});
  llvm::erase_if(cases, [](const Case &one) { return one.name.starts_with("relayout/"); });
  for (uint64_t seed = 0; seed < 100 * numSeeds(); ++seed) {
    Choices choose(seed);
    const Case &one = cases[choose.below(std::ssize(cases))];
    OwnedModule module = llvm::cantFail(one.build(*context));
    auto apply = [&](int64_t index) {
      Compilation done = compilers[index]->compile(*module);
      EXPECT_NE(nameOf(done.outcome).str(), "crashed") << flags[index] << "\n"
                                                       << printModule(*module);
      if (done.module)
        module = std::move(done.module);
    };
    int64_t next = choose.below(numInPipeline);
    llvm::for_each(llvm::seq(next), apply);

    SmallVector<Operation *> ops;
    passes::mainOf(*module).getBody().walk([&](Operation *op) { ops.push_back(op); });
    for (int64_t left = choose.below(3); left > 0; --left)
      damage(choose.among(ops), choose);
    passes::updateSignature(passes::mainOf(*module));
    for (int64_t left = isValid(*module) ? 8 : 0; left > 0; --left)
      apply(choose.flip() ? next++ % numInPipeline : choose.below(std::ssize(compilers)));
  }
}

} // namespace
} // namespace shardcheck
