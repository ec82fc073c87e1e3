// The ops of which a proof knows only that they work on each row, matrix or image by itself.

#include "frontends/tensorflow/formulas/families.h"

namespace shardcheck::formulas {
namespace {

/// The first `numSplit` operands have the lanes along `axes`, and all lanes share the others.
llvm::SmallVector<LaneOperand, 3> operandsAlong(FormulaCall &call, ShapeRef axes,
                                                size_t numSplit = 1) {
  llvm::SmallVector<LaneOperand, 3> operands;
  for (auto [number, operand] : llvm::enumerate(call.operands))
    operands.push_back({operand, number < numSplit ? Shape(axes) : Shape(axes.size(), -1)});
  return operands;
}

SymbolicTensors inDeclaredTypes(FormulaCall &call, ShapeRef axes, size_t numSplit = 1) {
  return llvm::map_to_vector<1>(llvm::seq(call.op->getNumResults()), [&](unsigned result) {
    return laneByLane(call, result, call.resultDType(result), call.resultShape(result), axes,
                      operandsAlong(call, axes, numSplit));
  });
}

Shape axesBeforeLast(FormulaCall &call, int64_t count) {
  require(call[0].rank() >= count, "the input must have rank {0} or more", count);
  return axesFrom(0, call[0].rank() - count);
}

template <int64_t count> SymbolicTensors onLastAxes(FormulaCall &call) {
  return inDeclaredTypes(call, axesBeforeLast(call, count));
}

SymbolicTensors inTopK(FormulaCall &call) { return inDeclaredTypes(call, 0, /*numSplit=*/2); }

SymbolicTensors topK(FormulaCall &call) {
  Shape rows = axesBeforeLast(call, 1);
  Shape shape = call[0].shape;
  shape.back() = kernels::checkedCount(knownScalar(call, 1), "k");
  return llvm::map_to_vector<1>(llvm::seq(2U), [&](unsigned result) {
    return laneByLane(call, result, call.resultDType(result), shape, rows, {{call[0], rows}});
  });
}

Shape axesAcrossOperand(FormulaCall &call) {
  return otherAxes(call[0].rank(), normalizeAxis(knownScalar(call, 1), call[0].rank()));
}

SymbolicTensors scan(FormulaCall &call) {
  Shape lanes = axesAcrossOperand(call);
  return {laneByLane(call, 0, call[0].dtype, call[0].shape, lanes, {{call[0], lanes}})};
}

/// The axis is moved to the end, so that the function does not depend on where it was.
SymbolicTensors argBest(FormulaCall &call) {
  Shape kept = axesAcrossOperand(call);
  Shape lanes = axesFrom(0, std::ssize(kept));
  SymbolicTensor rows = transposed(call[0], joined({kept, otherAxes(call[0].rank(), kept)}));
  return {laneByLane(call, 0, call.resultDType(), ShapeRef(rows.shape).drop_back(), lanes,
                     {{rows, lanes}})};
}

/// A cast to another width splits or joins elements along the last axis.
SymbolicTensors bitcast(FormulaCall &call) {
  int64_t from = byteWidth(call[0].dtype);
  int64_t to = byteWidth(call.resultDType());
  require(from > 0 && to > 0, "only numbers can be reinterpreted");
  Shape lanes = axesBeforeLast(call, from < to ? 1 : 0);
  Shape shape = kernels::sizesAlong(call[0].shape, lanes);
  if (from > to)
    shape.push_back(from / to);
  return {laneByLane(call, 0, call.resultDType(), shape, lanes, {{call[0], lanes}})};
}

SymbolicTensors onEachChannel(FormulaCall &call) {
  return inDeclaredTypes(call, joined({axesBeforeLast(call, 3), call[0].rank() - 1}));
}

SymbolicTensors resize(FormulaCall &call) {
  requireRank(call[0], 4);
  Shape size = kernels::listOf(call.known(1), 2, "size");
  Shape shape{call[0].dim(0), size[0], size[1], call[0].dim(3)};
  numElements(shape);
  return {laneByLane(call, 0, call.resultDType(), shape, {0, 3}, {{call[0], {0, 3}}})};
}

SymbolicTensors resizeBilinearGrad(FormulaCall &call) {
  return inDeclaredTypes(call, {0, 3}, /*numSplit=*/2);
}

} // namespace

llvm::ArrayRef<FormulaRow> laneFormulas() {
  static constexpr FormulaRow rows[] = {
      {"tf.AdjustContrastv2", onEachChannel},
      {"tf.AdjustSaturation", onLastAxes<1>},
      {"tf.ArgMax", argBest},
      {"tf.ArgMin", argBest},
      {"tf.Bitcast", bitcast},
      {"tf.Cholesky", onLastAxes<2>},
      {"tf.Cumprod", scan},
      {"tf.Cumsum", scan},
      {"tf.FFT", onLastAxes<1>},
      {"tf.FFT2D", onLastAxes<2>},
      {"tf.FFT3D", onLastAxes<3>},
      {"tf.IFFT", onLastAxes<1>},
      {"tf.IFFT2D", onLastAxes<2>},
      {"tf.IFFT3D", onLastAxes<3>},
      {"tf.IRFFT", onLastAxes<1>},
      {"tf.IRFFT2D", onLastAxes<2>},
      {"tf.IRFFT3D", onLastAxes<3>},
      {"tf.InTopKV2", inTopK},
      {"tf.Qr", onLastAxes<2>},
      {"tf.RFFT", onLastAxes<1>},
      {"tf.RFFT2D", onLastAxes<2>},
      {"tf.RFFT3D", onLastAxes<3>},
      {"tf.ResizeBilinear", resize},
      {"tf.ResizeBilinearGrad", resizeBilinearGrad},
      {"tf.ResizeNearestNeighbor", resize},
      {"tf.ResizeNearestNeighborGrad", resize},
      {"tf.TopKV2", topK},
  };
  return rows;
}

} // namespace shardcheck::formulas
