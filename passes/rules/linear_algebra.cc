#include "passes/rules/rule_table.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

void matMulRule(RuleBuilder &rule) {
  TfOp op = rule.op();
  int64_t rowsOfA = op.boolAttr("transpose_a") || op.boolAttr("adj_x") ? -1 : -2;
  int64_t rowsOfB = op.boolAttr("transpose_b") || op.boolAttr("adj_y") ? -1 : -2;
  auto otherAxis = [](int64_t axis) { return -3 - axis; };
  rule.broadcast({0, 1}, /*skipped=*/2);
  // A batch axis yields its mesh dimension to any axis of the matrices.
  for (FactorId factor :
       {rule.pass({in(0, rowsOfA), out(-2)}), rule.pass({in(1, otherAxis(rowsOfB)), out(-1)}),
        rule.reduce({in(0, otherAxis(rowsOfA)), in(1, rowsOfB)})})
    rule.factor(factor).priority = 1;
}

/// One label for each axis of a tensor. Those of an ellipsis are negative, and count from its end.
std::optional<Shape> labelsOf(StringRef term, int64_t rank) {
  auto [before, after] = term.split("...");
  int64_t unnamed = rank - std::ssize(before) - std::ssize(after);
  if (unnamed < 0 || (unnamed > 0 && !term.contains("...")))
    return std::nullopt;
  Shape labels(before.bytes());
  llvm::append_range(labels, llvm::seq<int64_t>(-unnamed, 0));
  llvm::append_range(labels, after.bytes());
  return labels;
}

/// The axes of each label; nothing if the equation does not fit the op.
std::optional<llvm::MapVector<int64_t, Axes>> axesByLabel(RuleBuilder &rule) {
  std::string equation = rule.op().stringAttr("equation").str();
  llvm::erase(equation, ' ');
  auto [inputs, output] = StringRef(equation).split("->");
  SmallVector<StringRef, 3> terms;
  inputs.split(terms, ',');
  if (terms.size() != rule.numOperands())
    return std::nullopt;
  terms.push_back(output);

  llvm::MapVector<int64_t, Axes> axes;
  for (auto [index, term] : llvm::enumerate(terms)) {
    bool isResult = index == rule.numOperands();
    Type type = isResult ? rule.resultType() : rule.operandRule(index).type;
    std::optional<Shape> labels = labelsOf(term, std::ssize(shapeOf(type)));
    if (!labels || !hasRank(type))
      return std::nullopt;
    for (int64_t axis = 0; axis < std::ssize(*labels); ++axis)
      axes[(*labels)[axis]].push_back(isResult ? out(axis) : in(index, axis));
  }
  return axes;
}

void einsumRule(RuleBuilder &rule) {
  auto labels = axesByLabel(rule);
  if (!labels)
    return;
  for (auto &[label, axes] : *labels) {
    // A label that stands twice in a tensor takes a diagonal, which needs both axes whole.
    auto shareTensor = [](Axis a, Axis b) {
      return a.ofResult == b.ofResult && a.tensor == b.tensor;
    };
    if (std::ranges::adjacent_find(axes, shareTensor) != axes.end())
      continue;
    bool isKept = axes.back().ofResult;
    if (isKept && rule.size(axes.back()) != 1)
      llvm::erase_if(axes, [&](Axis axis) { return rule.size(axis) == 1; });
    if (isKept)
      rule.pass(axes);
    else
      rule.reduce(axes);
  }
}

void eachMatrixRule(RuleBuilder &rule) { rule.passLeading(0, rule.operandRank(0) - 2); }

} // namespace

void addLinearAlgebraRules(RuleTable &table) {
  table.add({"MatMul", "BatchMatMul", "BatchMatMulV2", "BatchMatMulV3"}, matMulRule);
  table.add({"Einsum"}, einsumRule);
  table.add({"Cholesky", "Qr", "MatrixBandPart"}, eachMatrixRule);
  table.add({"DiagPart"}, gatheringRule);
}

} // namespace shardcheck::passes
