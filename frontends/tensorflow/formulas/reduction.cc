// The ops that combine the elements along some axes.

#include "frontends/tensorflow/formulas/families.h"
#include "frontends/tensorflow/kernels/formats.h"

namespace shardcheck::formulas {
namespace {

/// Ascending.
Shape reducedAxesOf(FormulaCall &call) {
  Tensor given = call.known(1);
  Shape axes;
  for (int64_t axis : kernels::indicesOf(given))
    axes.push_back(normalizeAxis(axis, call[0].rank()));
  llvm::sort(axes);
  return axes;
}

SymbolicTensor withKeptDims(FormulaCall &call, SymbolicTensor result) {
  if (opOf(call).boolAttr("keep_dims"))
    for (int64_t axis : reducedAxesOf(call))
      result = withNewAxis(result, axis);
  return result;
}

SymbolicTensors reductionOf(FormulaCall &call, Fold fold) {
  return {withKeptDims(call, foldedAlong(call, fold, call[0], reducedAxesOf(call)))};
}

template <Fold fold> SymbolicTensors reduceNumbers(FormulaCall &call) {
  requireNumbers(call[0]);
  require(!isIdempotent(fold) || kindOf(call[0].dtype) != Kind::Complex,
          "complex numbers have no order");
  return reductionOf(call, fold);
}

template <Fold fold> SymbolicTensors reduceBools(FormulaCall &call) {
  requireKind(call[0], Kind::Bool);
  return reductionOf(call, fold);
}

/// Integers are summed in 64 bits, and the quotient is rounded towards zero.
SymbolicTensors mean(FormulaCall &call) {
  requireNumbers(call[0]);
  DType dtype = call[0].dtype;
  DType wide = isUnsigned(dtype) ? DType::U64 : DType::I64;
  Shape axes = reducedAxesOf(call);
  SymbolicTensor sum = foldedAlong(
      call, Fold::Sum, convertedTo(call, call[0], isFloating(dtype) ? dtype : wide), axes);
  int64_t count = numElements(kernels::sizesAlong(call[0].shape, axes));
  return {withKeptDims(call, mapped(call, dtype, sum, [&](Index x) {
                         if (count == 0 && kindOf(dtype) != Kind::Real)
                           return x[0];
                         return isFloating(dtype)
                                    ? divide(x[0], call.pool.real(static_cast<double>(count)))
                                    : wrapped(truncatedQuotient(x[0], count), dtype);
                       }))};
}

SymbolicTensors biasAddGrad(FormulaCall &call) {
  requireNumbers(call[0]);
  int64_t channels = kernels::channelAxis(call.op, call[0].rank());
  return {foldedAlong(call, Fold::Sum, call[0], otherAxes(call[0].rank(), channels))};
}

SymbolicTensors l2Loss(FormulaCall &call) {
  requireKind(call[0], Kind::Real);
  SymbolicTensor squares = combined(call, Fold::Product, call[0], call[0]);
  return {divided(call, foldedAlong(call, Fold::Sum, squares, axesFrom(0, squares.rank())),
                  {squares.dtype, {}, call.pool.real(2)})};
}

} // namespace

llvm::ArrayRef<FormulaRow> reductionFormulas() {
  static constexpr FormulaRow rows[] = {
      {"tf.All", reduceBools<Fold::Min>},   {"tf.Any", reduceBools<Fold::Max>},
      {"tf.BiasAddGrad", biasAddGrad},      {"tf.L2Loss", l2Loss},
      {"tf.Max", reduceNumbers<Fold::Max>}, {"tf.Mean", mean},
      {"tf.Min", reduceNumbers<Fold::Min>}, {"tf.Prod", reduceNumbers<Fold::Product>},
      {"tf.Sum", reduceNumbers<Fold::Sum>},
  };
  return rows;
}

} // namespace shardcheck::formulas
