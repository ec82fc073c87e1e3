// Pools and their gradients.

#include "frontends/tensorflow/formulas/families.h"
#include "frontends/tensorflow/kernels/formats.h"
#include "reference/symbolic/windows.h"

namespace shardcheck::formulas {
namespace {

kernels::Windows poolWindowsOf(FormulaCall &call, ShapeRef input) {
  size_t rank = opOf(call).name().contains("3D") ? 5 : 4;
  require(input.size() == rank, "the input must have rank {0}", rank);
  kernels::Windows windows = kernels::readWindows(call.op, input, opOf(call).intsAttr("ksize"));
  if (llvm::any_of(windows.axes(), [](const auto &axis) { return axis.dilation != 1; }))
    throw Unsupported("there is no lemma for a pool with dilations");
  return windows;
}

/// How many elements of each window lie inside the input along one axis.
Term countInside(const kernels::Windows::Axis &axis, Term window) {
  TermPool &pool = *window->pool;
  Term start = plus(times(window, axis.stride), -axis.padBefore);
  Term end = smaller(plus(start, axis.window), pool.constant(axis.input));
  return minus(end, larger(start, pool.constant(0)));
}

/// Each window's element over the size of that window. The padding takes no part.
SymbolicTensor sharesOf(FormulaCall &call, const SymbolicTensor &totals,
                        const kernels::Windows &windows) {
  requireKind(totals, Kind::Real);
  requireShape(totals, windows.outputShape());
  return call.tensor(totals.dtype, totals.shape, [&](Index index) {
    Term share = totals.element;
    for (auto [axis, window] : llvm::zip(windows.axes(), index))
      share = divide(share, converted(countInside(axis, window), DType::I64, totals.dtype));
    return share;
  });
}

SymbolicTensors averagePool(FormulaCall &call) {
  kernels::Windows windows = poolWindowsOf(call, call[0].shape);
  return {sharesOf(call, foldedWindows(call, Fold::Sum, call[0], windows), windows)};
}

SymbolicTensors averagePoolGrad(FormulaCall &call) {
  Shape input = knownList(call, 0);
  numElements(input);
  kernels::Windows windows = poolWindowsOf(call, input);
  return {spreadOverWindows(call, sharesOf(call, call[1], windows), windows)};
}

void requireOrder(const SymbolicTensor &tensor) {
  requireKind(tensor, isFloating(tensor.dtype) ? Kind::Real : Kind::Integer);
}

/// A window that is all padding gives zero.
SymbolicTensors maxPool(FormulaCall &call) {
  requireOrder(call[0]);
  kernels::Windows windows = poolWindowsOf(call, call[0].shape);
  SymbolicTensor maxima = foldedWindows(call, Fold::Max, call[0], windows);
  Terms conditions;
  for (auto [axis, window] : llvm::zip(windows.axes(), call.pool.axes(maxima.shape))) {
    Term start = plus(times(window, axis.stride), -axis.padBefore);
    conditions.append({isInside(plus(start, axis.window - 1), axis.input + axis.window - 1),
                       call.pool.constant(axis.input > 0)});
  }
  maxima.element =
      choice(allOf(call.pool, conditions), maxima.element, numberOf(call.pool, maxima.dtype, 0));
  return {maxima};
}

/// For a gradient whose result has the shape of an operand. The axes that no window reaches along
/// count the lanes.
template <size_t shapedLike> SymbolicTensors acrossWindows(FormulaCall &call) {
  Shape lanes = untouchedAxesOf(poolWindowsOf(call, call[0].shape));
  llvm::SmallVector<LaneOperand, 3> operands;
  for (const SymbolicTensor &operand : call.operands) {
    requireRank(operand, call[0].rank());
    operands.push_back({operand, lanes});
  }
  return {laneByLane(call, 0, call[2].dtype, call[shapedLike].shape, lanes, operands)};
}

SymbolicTensors maxPoolGrad(FormulaCall &call) {
  if (kindOf(call[0].dtype) != Kind::Real)
    return acrossWindows<0>(call);
  requireSameDType(call.operands);
  requireShape(call[1], call[2].shape);
  return {spreadToMaxima(call, call[0], call[2], poolWindowsOf(call, call[0].shape))};
}

} // namespace

llvm::ArrayRef<FormulaRow> poolingFormulas() {
  static constexpr FormulaRow rows[] = {
      {"tf.AvgPool", averagePool},
      {"tf.AvgPool3D", averagePool},
      {"tf.AvgPool3DGrad", averagePoolGrad},
      {"tf.AvgPoolGrad", averagePoolGrad},
      {"tf.MaxPool", maxPool},
      {"tf.MaxPool3D", maxPool},
      {"tf.MaxPool3DGrad", acrossWindows<0>},
      {"tf.MaxPool3DGradGrad", acrossWindows<1>},
      {"tf.MaxPoolGrad", maxPoolGrad},
      {"tf.MaxPoolGradGrad", acrossWindows<1>},
  };
  return rows;
}

} // namespace shardcheck::formulas
