// The ops that combine elements, along axes or in windows.

#include "reference/symbolic/reduction.h"
#include "frontends/hlo/formulas/formulas.h"
#include "frontends/hlo/kernels/applied_computation.h"
#include "frontends/hlo/kernels/declared.h"
#include "reference/math/operands.h"
#include "reference/symbolic/indexed_blocks.h"
#include "reference/symbolic/movement.h"
#include "reference/symbolic/windows.h"

namespace shardcheck::hlo {
namespace {

using namespace symbolic;
using kernels::joined;
using kernels::otherAxes;

/// What the op's computation comes to, if it has one operand to combine.
std::optional<Fold> foldOf(FormulaCall &call, llvm::StringRef key = "to_apply") {
  return call.op->getNumResults() == 1 ? AppliedComputation(call.op, key).fold() : std::nullopt;
}

/// XLA may fold in an initial value any number of times, so a formula covers only one for which
/// that makes no difference.
std::optional<Fold> foldWithHarmlessStart(FormulaCall &call, llvm::StringRef key = "to_apply") {
  std::optional<Fold> fold = foldOf(call, key);
  const SymbolicTensor &start = call.operands.back();
  requireShape(start, {});
  return fold && fold != Fold::Replace &&
                 (fold == Fold::Max || fold == Fold::Min ||
                  start.element == identityOf(call.pool, *fold, start.dtype))
             ? fold
             : std::nullopt;
}

/// For an op whose operands are scalars, or have the lanes along `ofOperands`.
SymbolicTensors inLanes(FormulaCall &call, ShapeRef ofOperands, ShapeRef ofResults) {
  llvm::SmallVector<LaneOperand, 2> operands;
  for (const SymbolicTensor &operand : call.operands)
    operands.push_back(
        {operand, operand.rank() == 0 ? Shape(ofResults.size(), -1) : Shape(ofOperands)});
  return llvm::map_to_vector<1>(llvm::seq(call.op->getNumResults()), [&](unsigned result) {
    return laneByLane(call, result, call.resultDType(result), call.resultShape(result), ofResults,
                      operands);
  });
}

/// The best tuple along some axes, as in an argmax.
SymbolicTensors winners(FormulaCall &call, ShapeRef axes) {
  size_t count = call.operands.size() / 2;
  Terms start(llvm::map_range(call.operands.drop_front(count),
                              [](const SymbolicTensor &t) { return t.at({}); }));
  const Function *contest =
      call.pool.contest(keyOfComputation(Op(call.op).computation("to_apply")), start);
  Shape order = joined({otherAxes(call[0].rank(), axes), axes});
  auto inputs =
      llvm::map_to_vector<2>(call.operands.take_front(count), [&](const SymbolicTensor &input) {
        requireShape(input, call[0].shape);
        return transposed(input, order);
      });
  ShapeRef shape = inputs[0].shape;
  SymbolicTensor best = call.tensor(DType::F64, shape.drop_back(axes.size()), [&](Index index) {
    return winnerOf(call.pool, contest, shape.take_back(axes.size()), [&](Index inner) {
      auto whole = llvm::to_vector(llvm::concat<const Term>(index, inner));
      return apply(contest, llvm::map_to_vector(
                                inputs, [&](const SymbolicTensor &t) { return t.at(whole); }));
    });
  });
  return llvm::map_to_vector<1>(llvm::seq(count), [&](size_t component) {
    DType dtype = inputs[component].dtype;
    return call.tensor(dtype, best.shape, [&](Index) {
      return apply(call.pool.partOf(contest, component, dtype), best.element);
    });
  });
}

SymbolicTensors reduce(FormulaCall &call) {
  ShapeRef axes = Op(call.op).integers("dimensions");
  if (std::optional<Fold> fold = foldWithHarmlessStart(call))
    return {combined(call, *fold, foldedAlong(call, *fold, call[0], axes), call[1])};
  auto isFixed = [](const SymbolicTensor &start) {
    return start.element->is(TermKind::Constant) || start.element->is(TermKind::Real);
  };
  if (call.operands.size() == 4 && llvm::all_of(call.operands.drop_front(2), isFixed) &&
      picksInAnyOrder(Op(call.op).computation("to_apply"), call[0].dtype, call[1].dtype))
    return winners(call, axes);
  Shape kept = otherAxes(call[0].rank(), axes);
  return inLanes(call, kept, kernels::axesFrom(0, std::ssize(kept)));
}

SymbolicTensors inLanesAcross(FormulaCall &call, const kernels::Windows &windows) {
  Shape untouched = untouchedAxesOf(windows);
  return inLanes(call, untouched, untouched);
}

SymbolicTensors reduceWindow(FormulaCall &call) {
  kernels::Windows windows = kernels::declaredWindows(call.op, call[0].shape);
  if (std::optional<Fold> fold = foldWithHarmlessStart(call))
    return {combined(call, *fold, foldedWindows(call, *fold, call[0], windows), call[1])};
  return inLanesAcross(call, windows);
}

bool keepsFirstLargest(mlir::func::FuncOp select) {
  Op root = select.front().getTerminator()->getOperand(0).getDefiningOp();
  return root.opcode() == "compare" && root.word("direction") == "GE" &&
         llvm::equal(root->getOperands(), select.getArguments());
}

SymbolicTensors selectAndScatter(FormulaCall &call) {
  kernels::Windows windows = kernels::declaredWindows(call.op, call[0].shape);
  if (foldWithHarmlessStart(call, "scatter") == Fold::Sum && kindOf(call[0].dtype) == Kind::Real &&
      keepsFirstLargest(Op(call.op).computation("select")))
    return {spreadToMaxima(call, call[0], call[1], windows)};
  return inLanesAcross(call, windows);
}

SymbolicTensors scatter(FormulaCall &call) {
  std::optional<Fold> fold = foldOf(call);
  if (!fold)
    return formulaByTraits(call);
  return {
      scatteredBlocks(call, *fold, call[0], call[1], kernels::scatterIndexing(call.op), call[2])};
}

SymbolicTensor factorIn(FormulaCall &call, size_t operand) {
  return convertedTo(call, call[operand], call.resultDType());
}

SymbolicTensors dot(FormulaCall &call) {
  return {contracted(call, factorIn(call, 0), kernels::leftAxesOf(call.op), factorIn(call, 1),
                     kernels::rightAxesOf(call.op))};
}

SymbolicTensors convolution(FormulaCall &call) {
  Op op = call.op;
  auto featureLast = [&](llvm::StringRef key) {
    ShapeRef axes = op.integers(key);
    require(axes.size() >= 2, "the dim_labels lack an axis");
    return key == "kernel_dims" ? joined({axes.drop_front(2), axes[1], axes[0]})
                                : joined({axes[0], axes.drop_front(2), axes[1]});
  };
  SymbolicTensor input = transposed(factorIn(call, 0), featureLast("input_dims"));
  SymbolicTensor filter = transposed(factorIn(call, 1), featureLast("kernel_dims"));
  int64_t batchGroups = op.integer("batch_group_count", 1);
  int64_t featureGroups = op.integer("feature_group_count", 1);
  require(std::min(batchGroups, featureGroups) == 1 && input.dim(0) % batchGroups == 0,
          "the groups do not fit");
  // Groups along the batch are groups of features, once they are moved there.
  Shape outer =
      joined({input.dim(0) / batchGroups, ShapeRef(input.shape).drop_front().drop_back()});
  Shape order = joined({kernels::axesFrom(1, input.rank()), int64_t{0}, input.rank()});
  input = reshaped(transposed(reshaped(input, joined({batchGroups, outer, input.dim(-1)})), order),
                   joined({outer, batchGroups * input.dim(-1)}));
  Shape flipped;
  for (auto [axis, isReversed] : llvm::enumerate(op.integers("window_rhs_reversal")))
    if (isReversed != 0)
      flipped.push_back(axis);
  return {untransposed(convolved(call, input, reversedAlong(filter, flipped),
                                 kernels::declaredWindows(op, ShapeRef(outer).drop_front()),
                                 batchGroups * featureGroups),
                       featureLast("output_dims"))};
}

SymbolicTensors sort(FormulaCall &call) {
  return laneByLane(call, otherAxes(call[0].rank(), Op(call.op).integers("dimensions")));
}

/// For an op that works on the last axes, one lane for each index of the others.
SymbolicTensors onLastAxes(FormulaCall &call, int64_t count) {
  Shape batch = kernels::axesFrom(0, std::max<int64_t>(call[0].rank() - count, 0));
  return inLanes(call, batch, batch);
}
template <int64_t count> SymbolicTensors onLast(FormulaCall &call) {
  return onLastAxes(call, count);
}

SymbolicTensors fourier(FormulaCall &call) {
  return onLastAxes(call, std::ssize(Op(call.op).integers("fft_length")));
}

} // namespace

llvm::ArrayRef<FormulaRow> reductionFormulas() {
  static constexpr FormulaRow rows[] = {
      {"TopK", onLast<1>},
      {"cholesky", onLast<2>},
      {"convolution", convolution},
      {"dot", dot},
      {"fft", fourier},
      {"reduce", reduce},
      {"reduce-window", reduceWindow},
      {"scatter", scatter},
      {"select-and-scatter", selectAndScatter},
      {"sort", sort},
      {"topk", onLast<1>},
      {"triangular-solve", onLast<2>},
  };
  return rows;
}

} // namespace shardcheck::hlo
