#include "frontends/front_end.h"
#include "frontends/tensorflow/contract/layout_contract.h"
#include "frontends/tensorflow/test/programs.h"
#include "passes/lowering/collective_op.h"
#include "shardcheck/conformance/check/checker.h"
#include "shardcheck/passes/passes.h"

#include <gmock/gmock.h>

namespace shardcheck::test {
namespace {

using testing::HasSubstr;

/// Runs a function on the module.
struct Edit : mlir::PassWrapper<Edit, mlir::OperationPass<mlir::ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Edit)
  explicit Edit(void (*edit)(mlir::ModuleOp)) : edit(edit) {}
  llvm::StringRef getName() const override { return "Edit"; }
  void runOnOperation() override { edit(getOperation()); }
  void (*edit)(mlir::ModuleOp);
};

void dropRelayouts(mlir::ModuleOp module) {
  for (llvm::StringRef name : {"tf.Relayout", "tf.RelayoutLike"})
    for (TfOp op : passes::opsNamed(module, name)) {
      op->getResult(0).replaceAllUsesWith(op->getOperand(0));
      op->erase();
    }
}

std::string replaced(llvm::StringRef text, llvm::StringRef from, llvm::StringRef to) {
  return llvm::join(llvm::split(text, from), to);
}

class Layouts : public testing::Test, protected Programs {
protected:
  /// `%a` is (x,*), `%b` is (*,y) and `%c` is a predicate. The body makes `%r`.
  static std::string program(const std::string &body, const std::string &callees = "") {
    return replaced("func.func @main(%id: <i32>, %a: TT ARG(x,*), %b: TT ARG(*,y), %c: <i1> "
                    "ARG()) -> TT {\n" +
                        body + "\nreturn %r : TT }\n" + callees,
                    "TT", "tensor<4x4xf32>");
  }

  Report check(const std::string &text, CompilerOptions options = {}) {
    auto compiler = llvm::cantFail(Compiler::create(*context, std::move(options)));
    return checkProgram(parse(text), *compiler, {.compare = {.trials = 1}}).report;
  }

  Report checkAfter(void (*edit)(mlir::ModuleOp), const std::string &text) {
    return check(text, {.addPasses = [&](mlir::OpPassManager &manager) {
                   manager.addPass(std::make_unique<Edit>(edit));
                   buildDTensorPipeline(manager, /*lower=*/false);
                 }});
  }

  std::string expanded(const std::string &text) {
    auto compiler = llvm::cantFail(Compiler::create(*context, {"dtensor-pipeline{lower=false}"}));
    return printModule(*compiler->compile(parse(text)).module);
  }

  /// The message of the layout mismatch, or else the verdict.
  std::string diff(const std::string &before, const std::string &after) {
    OwnedModule module = llvm::cantFail(parseModule(after, "after.mlir", *context));
    Report report = diffPrograms(load(before).module(), *module, {.trials = 1});
    bool isLayout = !report.findings.empty() && report.findings[0].kind == MismatchKind::Layout;
    return isLayout ? report.findings[0].message : nameOf(report.verdict).str();
  }

  const std::string negation = program(R"(%r = "tf.Neg"(%a) : (TT) -> TT)");
  const std::string update = R"(
    func.func @main(%id: <i32>, %v: <!tf_type.resource<<4xf32>>> ARG(x), %a: <4xf32> ARG(y)) {
      "tf.AssignVariableOp"(%v, %a) : (<!tf_type.resource<<4xf32>>>, <4xf32>) -> ()
      return
    })";
};

TEST_F(Layouts, AnIgnoredRelayoutIsFoundHoweverItReachesTheResult) {
  std::string whole = R"x(%w = "tf.Relayout"(%a) {layout = "L(*,*)"} : (TT) -> TT
                        )x";
  std::string callees = R"x(
    func.func private @gather(%p: TT) -> TT {
      %q = "tf.Relayout"(%p) {layout = "L(*,*)"} : (TT) -> TT
      return %q : TT
    }
    func.func private @same(%p: TT) -> TT { return %p : TT })x";
  for (const std::string &body : std::vector<std::string>{
           whole + R"(%r = "tf.Identity"(%w) : (TT) -> TT)",
           whole + R"(%r = "tf.Tanh"(%w) : (TT) -> TT)",
           whole + R"(%r = "tf.PartitionedCall"(%w) {f = @same} : (TT) -> TT)",
           whole + R"(%unused = "tf.Neg"(%w) : (TT) -> TT
                      %r = "tf.Identity"(%w) : (TT) -> TT)",
           R"(%r = "tf.PartitionedCall"(%a) {f = @gather} : (TT) -> TT)",
           R"(%r = "tf.If"(%c, %a) {then_branch = @gather, else_branch = @gather}
                 : (<i1>, TT) -> TT)",
           R"x(%r = "tf.Relayout"(%a) {layout = "L(match,y)"} : (TT) -> TT)x",
           R"(%r = "tf.RelayoutLike"(%a, %b) : (TT, TT) -> TT)",
           R"x(%more, %r = "tf.WhileRegion"(%c, %a) ({
               ^bb0(%go: <i1>, %p: TT):
                 "tf.Yield"(%go) : (<i1>) -> ()
               }, {
               ^bb0(%go: <i1>, %p: TT):
                 %stop = "tf.LogicalNot"(%go) : (<i1>) -> <i1>
                 %q = "tf.Relayout"(%p) {layout = "L(y,x)"} : (TT) -> TT
                 "tf.Yield"(%stop, %q) : (<i1>, TT) -> ()
               }) : (<i1>, TT) -> (<i1>, TT))x"}) {
    SCOPED_TRACE(body);
    EXPECT_EQ(check(program(body, callees)).verdict, Verdict::Agree);
    Finding finding = checkAfter(dropRelayouts, program(body, callees)).findings.at(0);
    EXPECT_EQ(finding.kind, MismatchKind::Layout);
    EXPECT_EQ(finding.pass, "Edit");
    EXPECT_THAT(finding.op, HasSubstr("tf.Relayout"));
    EXPECT_EQ(finding.output, "result0");
    EXPECT_EQ(finding.actual, "(x,*)");
  }
}

TEST_F(Layouts, AConsumerMaySplitWhatARelayoutLeavesWhole) {
  std::string text = program(R"x(%r = "tf.Relayout"(%a) {layout = "L(*,*)"} : (TT) -> TT
                                 %s = "tf.AddV2"(%r, %b) : (TT, TT) -> TT)x");
  auto expandedTo = [&](llvm::StringRef specs) {
    return expanded(replaced(text, "L(*,*)", specs));
  };
  EXPECT_EQ(diff(text, expandedTo("L(*,y)")), "agree");
  // No consumer has heard of x.
  EXPECT_EQ(diff(text, expandedTo("L(x,*)")),
            "result0 must be (*,*), but the per-device program has it (x,*)");
}

TEST_F(Layouts, APinOverridesARelayoutForEveryUser) {
  std::string text = program(R"x(%r = "tf.Relayout"(%a) {layout = "L(y,*)"} : (TT) -> TT
    %s = "tf.DTensorLayout"(%r) {layout = #dtensor.layout<L(*,x)>} : (TT) -> TT)x");
  EXPECT_EQ(check(text).verdict, Verdict::Agree);
  EXPECT_EQ(diff(text, expanded(replaced(text, "L(*,x)", "L(y,*)"))),
            "result0 must be (*,x), but the per-device program has it (y,*)");
}

TEST_F(Layouts, ARequestedResultLayoutReachesIntoABranchThatIsFolded) {
  std::string text = R"x(
    func.func @main(%id: <i32>, %a: TT ARG(x,*)) -> (TT, TT {tf._default_layout = "L(*,*)"}) {
      %c = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
      %s, %t = "tf.CaseRegion"(%c) ({
        %r = "tf.Relayout"(%a) {layout = "L(y,*)"} : (TT) -> TT
        "tf.Yield"(%r, %r) : (TT, TT) -> ()
      }) {is_stateless = false} : (tensor<i32>) -> (TT, TT)
      return %s, %t : TT, TT
    })x";
  EXPECT_EQ(check(replaced(text, "TT", "tensor<4x4xf32>")).verdict, Verdict::Agree);
}

TEST_F(Layouts, ARequestedResultLayoutReachesIntoAFunction) {
  std::string text = R"x(
    func.func @main(%id: <i32>, %a: TT ARG(x,*), %c: <i1> ARG())
        -> (TT, TT {tf._default_layout = "L(*,x)"}) {
      %s, %t = "tf.If"(%c, %a) {then_branch = @twice, else_branch = @twice, is_stateless = true}
          : (<i1>, TT) -> (TT, TT)
      return %s, %t : TT, TT
    }
    func.func private @twice(%a: TT) -> (TT, TT) {
      %r = "tf.Relayout"(%a) {layout = "L(x,*)"} : (TT) -> TT
      return %r, %r : TT, TT
    })x";
  EXPECT_EQ(check(replaced(text, "TT", "tensor<4x4xf32>")).verdict, Verdict::Agree);
}

TEST_F(Layouts, ARequestedResultLayoutIsExact) {
  std::string asking = replaced(negation, ") -> tensor<4x4xf32> {\n",
                                R"x() -> (tensor<4x4xf32> {tf._default_layout = "L(*,y)"}) {)x");
  EXPECT_EQ(diff(asking, expanded(asking)), "agree");
  EXPECT_EQ(diff(negation, expanded(asking)), "agree");
  EXPECT_EQ(diff(asking, expanded(negation)),
            "result0 must be (*,y), but the per-device program has it (x,*)");
  EXPECT_EQ(diff(expanded(asking), expanded(negation)),
            "result0 must be (*,y), but the per-device program has it (x,*)");
}

TEST_F(Layouts, ArgumentsKeepTheirLayoutsAndTheirMesh) {
  EXPECT_EQ(diff(negation, expanded(replaced(negation, "ARG(x,*)", "ARG(y,*)"))),
            "arg1 must arrive (x,*), but the per-device program has it (y,*)");
  std::string right = expanded(negation);
  right =
      replaced(right, "|*CPU", llvm::StringRef(Mesh::grid({{"x", 2}, {"y", 2}}).str()).substr(8));
  EXPECT_EQ(diff(negation, replaced(right, "/task:0", "/replica:0/task:0")), "agree");
  EXPECT_EQ(diff(negation, replaced(right, "x=2,y=2", "x=2,y=2,z=1")), "agree");
  EXPECT_EQ(diff(negation, replaced(right, " _mesh = \"|x=2,y=2", " _mesh = \"|y=2,x=2")),
            "arg1 must be used (x,*) on the mesh x=2,y=2, but the per-device program has it (x,*) "
            "on the mesh y=2,x=2");
  for (auto [from, to] : {std::pair("x=2,y=2", "y=2,x=2"),
                          {"|0,1,2,3|0,1,2,3|", "|1,0,2,3|1,0,2,3|"},
                          {"CPU:3", "CPU:7"}})
    EXPECT_THAT(diff(negation, replaced(right, from, to)),
                HasSubstr("arg1 must arrive (x,*) on the mesh"));
}

TEST_F(Layouts, AMeshDimensionOfSizeOneSplitsNothing) {
  auto layout = [](llvm::StringRef specs) {
    return llvm::cantFail(Layout::parse("sharding_specs:" + specs.str() + ", mesh:|x=2,y=1|*CPU"));
  };
  EXPECT_TRUE(LayoutPromise{layout("x,y")}.isKeptBy(layout("x,unsharded")));
  EXPECT_TRUE(LayoutPromise{layout("x,unsharded")}.isKeptBy(layout("x,y")));
  EXPECT_FALSE(LayoutPromise{layout("x,y")}.isKeptBy(layout("y,x")));
}

TEST_F(Layouts, AVariableEndsInItsLayout) {
  EXPECT_EQ(diff(update, expanded(update)), "agree");
  EXPECT_EQ(diff(update, expanded(replaced(update, "ARG(x)", "ARG(*)"))),
            "arg1 must arrive (x), but the per-device program has it (*)");
  EXPECT_EQ(diff(update, replaced(expanded(update), "}) {_global_shape = [], _mesh",
                                  R"(}) {_inferred_resource_indices = dense<1> : vector<1xi32>,
                _inferred_resource_layouts = ["sharding_specs:y, mesh:|x=2,y=2|*CPU"], _mesh)")),
            "arg1 must end (x), but the per-device program has it (y)");
}

TEST_F(Layouts, OnlyACompilerThatExpandsMustGiveAPerDeviceProgram) {
  Finding finding = check(negation, {.command = "cat"}).findings.at(0);
  EXPECT_EQ(finding.kind, MismatchKind::Layout);
  EXPECT_EQ(finding.actual, "a global program");
  EXPECT_EQ(check(negation, {.pipeline = "cse"}).verdict, Verdict::Agree);
  EXPECT_EQ(diff(negation, printModule(parse(replaced(negation, "ARG(x,*)", "ARG(y,*)")))),
            "agree");
}

} // namespace
} // namespace shardcheck::test
