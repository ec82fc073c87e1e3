// Each optimisation of collectives keeps the values, and acts exactly when its condition holds.

#include "conformance/test/passes_fixture.h"

#include <rapidcheck/gtest.h>

namespace shardcheck {
namespace {

using Words = std::map<std::string, std::string>;

template <typename... Texts> std::string anyOf(Texts... texts) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::element(std::string(texts)...));
}

/// Mostly `usual`, so that the conditions, which have several parts, often hold.
template <typename... Texts> std::string mostly(const std::string &usual, Texts... others) {
  return anyOf("usual", "usual", "other") == "usual" ? usual : anyOf(others...);
}

/// `%a` and `%b` have their rows sharded along `$A` and `$B`, and `%v` is a variable.
constexpr llvm::StringLiteral frame = R"(
  !matrix = tensor<6x6x$T>
  !row = tensor<6x$T>
  !handle = tensor<!tf_type.resource<!row>>
  #whole = "sharding_specs:unsharded, mesh:|x=2,y=3|*CPU"
  func.func @main(%id: tensor<i32>,
      %a: !matrix {tf._layout = "sharding_specs:$A,unsharded, mesh:|x=2,y=3|*CPU"},
      %b: !matrix {tf._layout = "sharding_specs:$B,unsharded, mesh:|x=2,y=3|*CPU"},
      %flag: tensor<i1> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU"},
      %start: !row {tf._layout = #whole}, %v: !handle {tf._layout = #whole}) -> tensor<6x$R> {
    %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
    $BODY
    return %result : tensor<6x$R>
  })";

class CollectiveRewrite : public PassesFixture {
protected:
  /// Expands a program and runs one pass, and gives the program if the values are kept.
  OwnedModule rewrite(const std::string &flag, const std::string &body, Words words) {
    words.insert({{"$A", "x"}, {"$B", "x"}, {"$T", "f32"}, {"$R", "$T"}, {"$BODY", body}});
    std::string text = frame.str();
    for (size_t at = 0; (at = text.find('$', at)) != std::string::npos;) {
      std::string word = text.substr(at, text.find_first_not_of(capitals, at + 1) - at);
      text.replace(at, word.size(), words.at(word));
    }
    RC_LOG() << text;
    CheckResult result = checkProgram(*llvm::cantFail(parseModule(text, "program", *context)),
                                      *compilerOf("dtensor-pipeline{lower=false}," + flag),
                                      {.compare = {.trials = 2}});
    RC_LOG() << result.report.reason;
    RC_ASSERT(nameOf(result.report.verdict).str() == "agree");
    return std::move(result.compiled);
  }

  static llvm::SmallVector<TfOp> allReducesIn(const OwnedModule &module) {
    return passes::opsNamed(*module, "tf.DTensorAllReduce");
  }

private:
  static constexpr const char *capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
};

RC_GTEST_FIXTURE_PROP(CollectiveRewrite, SumsJoinIfAllOnTheWayIsLinearAndUnseen, ()) {
  Words words = {{"$T", anyOf("f32", "i32", "f16")},
                 {"$B", mostly("x", "y")},
                 {"$REDUCE", mostly("Sum", "Max", "Prod")},
                 {"$STEP", anyOf("Identity", "Cast", "Cast", "Abs")},
                 {"$JOIN", mostly("AddV2", "Maximum")},
                 {"$SEEN", mostly("%start", "%first")}};
  words["$R"] = words["$STEP"] == "Cast" ? anyOf("f64", "i64", "bf16") : words["$T"];
  OwnedModule module = rewrite("dtensor-allreduce-sum-optimization", R"(
    %first = "tf.$REDUCE"(%a, %zero) : (!matrix, tensor<i32>) -> !row
    %second = "tf.$REDUCE"(%b, %zero) : (!matrix, tensor<i32>) -> !row
    "tf.AssignVariableOp"(%v, $SEEN) : (!handle, !row) -> ()
    %left = "tf.$STEP"(%first) : (!row) -> tensor<6x$R>
    %right = "tf.$STEP"(%second) : (!row) -> tensor<6x$R>
    %result = "tf.$JOIN"(%left, %right) : (tensor<6x$R>, tensor<6x$R>) -> tensor<6x$R>)",
                               words);
  bool isLinear = words["$STEP"] == "Identity" || (words["$T"] != "i32" && words["$R"] == "f64");
  bool joins = isLinear && words["$B"] == "x" && words["$REDUCE"] == "Sum" &&
               words["$JOIN"] == "AddV2" && words["$SEEN"] == "%start";
  RC_ASSERT(allReducesIn(module).size() == (joins ? 1U : 2U));
}

RC_GTEST_FIXTURE_PROP(CollectiveRewrite, ASumLeavesALoopThatDoesNotLookAtIt, ()) {
  Words words = {{"$T", anyOf("f32", "i32")},
                 {"$TURNS", anyOf("0", "1", "3")},
                 {"$START", anyOf("%start", "%zeros")},
                 {"$REDUCE", mostly("Sum", "Max")},
                 {"$JOIN", mostly("AddV2", "Mul")},
                 {"$SEEN", mostly("%start", "%total", "%part", "%next")}};
  words["$ZERO"] = words["$T"] == "f32" ? "0.0" : "0";
  OwnedModule module = rewrite("dtensor-allreduce-sum-optimization", R"(
    %zeros = "tf.Const"() {value = dense<$ZERO> : !row} : () -> !row
    %count, %result = "tf.WhileRegion"(%zero, $START) ({
    ^bb0(%i: tensor<i32>, %total: !row):
      %turns = "tf.Const"() {value = dense<$TURNS> : tensor<i32>} : () -> tensor<i32>
      %more = "tf.Less"(%i, %turns) : (tensor<i32>, tensor<i32>) -> tensor<i1>
      "tf.Yield"(%more) : (tensor<i1>) -> ()
    }, {
    ^bb0(%i: tensor<i32>, %total: !row):
      %part = "tf.$REDUCE"(%a, %zero) : (!matrix, tensor<i32>) -> !row
      %next = "tf.$JOIN"(%total, %part) : (!row, !row) -> !row
      "tf.AssignAddVariableOp"(%v, $SEEN) : (!handle, !row) -> ()
      %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
      %j = "tf.AddV2"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      "tf.Yield"(%j, %next) : (tensor<i32>, !row) -> ()
    }) {is_stateless = false} : (tensor<i32>, !row) -> (tensor<i32>, !row))",
                               words);
  bool leaves =
      words["$REDUCE"] == "Sum" && words["$JOIN"] == "AddV2" && words["$SEEN"] == "%start";
  llvm::SmallVector<TfOp> reduces = allReducesIn(module);
  RC_ASSERT(reduces.size() == 1U);
  RC_ASSERT(TfOp(reduces[0]->getParentOp()).is("tf.WhileRegion") != leaves);
}

RC_GTEST_FIXTURE_PROP(CollectiveRewrite, AllReducesArePackedIfAlikeAndIndependent, ()) {
  // Each way in which `%link` may depend on `%first`, and one in which it only seems to.
  const Words links = {
      {"none", R"(%link = "tf.ReadVariableOp"(%v) : (!handle) -> !row
                  "tf.AssignVariableOp"(%v, %first) : (!handle, !row) -> ())"},
      {"data", R"(%link = "tf.Neg"(%first) : (!row) -> !row)"},
      {"variable", R"("tf.AssignVariableOp"(%v, %first) : (!handle, !row) -> ()
                      %link = "tf.ReadVariableOp"(%v) : (!handle) -> !row)"},
      {"region", R"(%link = "tf.IfRegion"(%flag) ({"tf.Yield"(%first) : (!row) -> ()},
                        {"tf.Yield"(%start) : (!row) -> ()})
                        {is_stateless = true} : (tensor<i1>) -> !row)"},
      {"mesh", R"(%there = "tf.Relayout"(%first) {layout =
                      "sharding_specs:unsharded, mesh:h|z=1|0|0|/job:localhost/task:0/device:CPU:9"}
                      : (!row) -> !row
                  %link = "tf.Relayout"(%there) {layout = #whole} : (!row) -> !row)"}};
  std::string link = anyOf("none", "none", "data", "variable", "region", "mesh");
  Words words = {{"$T", anyOf("f32", "i32")},
                 {"$B", mostly("x", "y")},
                 {"$FIRST", anyOf("Sum", "Max")},
                 {"$LINK", links.at(link)}};
  words["$SECOND"] = mostly(words["$FIRST"], "Sum", "Max", "Min");
  OwnedModule module = rewrite("dtensor-allreduce-combine-optimization", R"(
    %first = "tf.$FIRST"(%a, %zero) : (!matrix, tensor<i32>) -> !row
    $LINK
    %shifted = "tf.AddV2"(%b, %link) : (!matrix, !row) -> !matrix
    %second = "tf.$SECOND"(%shifted, %zero) : (!matrix, tensor<i32>) -> !row
    %result = "tf.Sub"(%first, %second) : (!row, !row) -> !row)",
                               words);
  bool packs = link == "none" && words["$B"] == "x" && words["$FIRST"] == words["$SECOND"];
  RC_ASSERT(allReducesIn(module).size() == (packs ? 1U : 2U));
}

RC_GTEST_FIXTURE_PROP(CollectiveRewrite, AnAllReduceScattersIfOnlySlicedAlongItsGroups, ()) {
  Words words = {{"$T", anyOf("f32", "i32")},
                 {"$A", anyOf("x", "y")},
                 {"$SLICED", anyOf("x", "y")},
                 {"$REDUCE", anyOf("Sum", "Max", "Mean")},
                 {"$SEEN", mostly("%start", "%whole")}};
  // An integer mean is divided between the two.
  RC_PRE(words["$REDUCE"] != "Mean" || words["$T"] != "i32");
  OwnedModule module = rewrite("dtensor-allreduce-scatter-optimization", R"(
    %whole = "tf.$REDUCE"(%a, %zero) {_layout = [#whole]} : (!matrix, tensor<i32>) -> !row
    "tf.AssignVariableOp"(%v, $SEEN) : (!handle, !row) -> ()
    %result = "tf.Relayout"(%whole) {layout = "sharding_specs:$SLICED, mesh:|x=2,y=3|*CPU"}
        : (!row) -> !row)",
                               words);
  bool fuses = words["$SLICED"] == words["$A"] && words["$SEEN"] == "%start";
  RC_ASSERT(allReducesIn(module).size() == (fuses ? 0U : 1U));
  RC_ASSERT(passes::opsNamed(*module, "tf.DTensorReduceScatter").size() == (fuses ? 1U : 0U));
}

} // namespace
} // namespace shardcheck
