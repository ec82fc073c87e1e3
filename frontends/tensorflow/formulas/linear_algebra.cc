// Products of matrices, and their diagonals.

#include "frontends/tensorflow/formulas/families.h"
#include "reference/symbolic/einsum.h"

namespace shardcheck::formulas {
namespace {

SymbolicTensors productOf(FormulaCall &call, const SymbolicTensor &a, bool transposesA,
                          const SymbolicTensor &b, bool transposesB) {
  requireNumbers(a);
  std::string equation =
      llvm::formatv("...{0},...{1}->...ij", transposesA ? "ki" : "ik", transposesB ? "jk" : "kj");
  return {einsum(call, equation, {a, b})};
}

SymbolicTensors matMul(FormulaCall &call) {
  requireRank(call[0], 2);
  requireRank(call[1], 2);
  return productOf(call, call[0], opOf(call).boolAttr("transpose_a"), call[1],
                   opOf(call).boolAttr("transpose_b"));
}

SymbolicTensors adjointProductOf(FormulaCall &call, SymbolicTensor x, SymbolicTensor y) {
  bool adjointX = opOf(call).boolAttr("adj_x");
  bool adjointY = opOf(call).boolAttr("adj_y");
  x = adjointX ? conjugated(call, x) : x;
  y = adjointY ? conjugated(call, y) : y;
  return productOf(call, x, adjointX, y, adjointY);
}

SymbolicTensors batchMatMulV2(FormulaCall &call) {
  return adjointProductOf(call, call[0], call[1]);
}

/// The first version does not broadcast.
SymbolicTensors batchMatMul(FormulaCall &call) {
  SymbolicTensors product = batchMatMulV2(call);
  require(ShapeRef(call[0].shape).drop_back(2) == ShapeRef(call[1].shape).drop_back(2),
          "the batch axes differ");
  return product;
}

/// The third version multiplies in the dtype of its result.
SymbolicTensors batchMatMulV3(FormulaCall &call) {
  SymbolicTensor x = convertedTo(call, call[0], call.resultDType());
  return adjointProductOf(call, x, convertedTo(call, call[1], call.resultDType()));
}

SymbolicTensors einsumOf(FormulaCall &call) {
  llvm::for_each(call.operands, requireNumbers);
  return {einsum(call, opOf(call).stringAttr("equation"), call.operands)};
}

SymbolicTensors diagPart(FormulaCall &call) {
  ShapeRef half = ShapeRef(call[0].shape).take_front(call[0].rank() / 2);
  require(!half.empty(), "the input must have rank 2 or more");
  requireShape(call[0], joined({half, half}));
  return {SymbolicTensor::of(call.pool, call[0].dtype, half, [&](Index index) {
    return call[0].at(llvm::to_vector(llvm::concat<const Term>(index, index)));
  })};
}

/// A negative width leaves that side of the diagonal whole.
SymbolicTensors bandPart(FormulaCall &call) {
  requireKind(call[1], Kind::Integer);
  requireKind(call[2], Kind::Integer);
  Term lower = call[1].only();
  Term upper = call[2].only();
  call.failsUnless({}, [&](Index) {
    return both(isLess(lower, call[0].dim(-2) + 1), isLess(upper, call[0].dim(-1) + 1));
  });
  return {SymbolicTensor::of(call.pool, call[0].dtype, call[0].shape, [&](Index index) {
    auto isWithin = [](Term distance, Term width) {
      return either(negation(isNonNegative(width)), isAtMost(distance, width));
    };
    Term above = minus(index.back(), index.drop_back().back());
    Term isInBand = isWithin(above, upper);
    isInBand = both(isInBand, isWithin(times(above, -1), lower));
    return choice(isInBand, call[0].element, numberOf(call.pool, call[0].dtype, 0));
  })};
}

} // namespace

llvm::ArrayRef<FormulaRow> linearAlgebraFormulas() {
  static constexpr FormulaRow rows[] = {
      {"tf.BatchMatMul", batchMatMul},
      {"tf.BatchMatMulV2", batchMatMulV2},
      {"tf.BatchMatMulV3", batchMatMulV3},
      {"tf.DiagPart", diagPart},
      {"tf.Einsum", einsumOf},
      {"tf.MatMul", matMul},
      {"tf.MatrixBandPart", bandPart},
  };
  return rows;
}

} // namespace shardcheck::formulas
