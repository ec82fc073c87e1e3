// The ops that read or write at indices which are data.

#include "frontends/tensorflow/formulas/families.h"
#include "reference/symbolic/indexing.h"

namespace shardcheck::formulas {
namespace {

using kernels::BadIndex;

BadIndex policyOf(FormulaCall &call) {
  llvm::StringRef policy = opOf(call).stringAttr("bad_indices_policy");
  require(llvm::is_contained({"", "DEFAULT", "ERROR", "IGNORE"}, policy),
          "unknown bad_indices_policy '{0}'", policy);
  return policy == "IGNORE" ? BadIndex::Dropped : BadIndex::Faults;
}

SymbolicTensors gatherFirstAxis(FormulaCall &call) {
  return {gatheredSlices(call, call[0], call[1], 0, 0)};
}

SymbolicTensors gatherV2(FormulaCall &call) {
  return {gatheredSlices(call, call[0], call[1], knownScalar(call, 2),
                         opOf(call).intAttr("batch_dims"))};
}

SymbolicTensors gatherNd(FormulaCall &call) {
  return {gatheredRows(call, call[0], call[1], policyOf(call))};
}

SymbolicTensors oneHotOf(FormulaCall &call) {
  int64_t axis = opOf(call).intAttr("axis");
  require(axis >= -1, "axis {0} is out of range", axis);
  SymbolicTensor hot = oneHot(call[0], knownScalar(call, 1), call[2], call[3]);
  axis = normalizeAxis(axis, hot.rank());
  return {untransposed(hot, joined({otherAxes(hot.rank(), axis), axis}))};
}

/// A vector of indices stands for a column.
SymbolicTensor indexRowsOf(const SymbolicTensor &indices) {
  return indices.rank() == 1 ? withNewAxis(indices, 1) : indices;
}

SymbolicTensors scatterNd(FormulaCall &call) {
  SymbolicTensor zeros{call[1].dtype, knownList(call, 2), numberOf(call.pool, call[1].dtype, 0)};
  return {scatteredRows(call, Fold::Sum, zeros, indexRowsOf(call[0]), call[1], policyOf(call))};
}

template <Fold fold> SymbolicTensors tensorScatter(FormulaCall &call) {
  return {scatteredRows(call, fold, call[0], indexRowsOf(call[1]), call[2], policyOf(call))};
}

template <Fold fold> SymbolicTensors segments(FormulaCall &call) {
  requireNumbers(call[0]);
  require(call[0].rank() >= call[1].rank(), "the data lack an axis of the segment ids");
  SymbolicTensor start = SymbolicTensor::constant(
      call.pool, kernels::identityOf(fold, call[0].dtype, /*finite=*/true));
  start.shape = joined({knownScalar(call, 2), ShapeRef(call[0].shape).drop_front(call[1].rank())});
  return {scatteredRows(call, fold, start, withNewAxis(call[1], -1), call[0],
                        BadIndex::DroppedIfNegative)};
}

} // namespace

llvm::ArrayRef<FormulaRow> gatherScatterFormulas() {
  static constexpr FormulaRow rows[] = {
      {"tf.Gather", gatherFirstAxis},
      {"tf.GatherNd", gatherNd},
      {"tf.GatherV2", gatherV2},
      {"tf.OneHot", oneHotOf},
      {"tf.ScatterNd", scatterNd},
      {"tf.TensorScatterAdd", tensorScatter<Fold::Sum>},
      {"tf.TensorScatterUpdate", tensorScatter<Fold::Replace>},
      {"tf.UnsortedSegmentMax", segments<Fold::Max>},
      {"tf.UnsortedSegmentMin", segments<Fold::Min>},
      {"tf.UnsortedSegmentProd", segments<Fold::Product>},
      {"tf.UnsortedSegmentSum", segments<Fold::Sum>},
  };
  return rows;
}

} // namespace shardcheck::formulas
