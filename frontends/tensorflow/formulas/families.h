#pragma once

#include "frontends/tensorflow/formulas/formulas.h"
#include "reference/math/operands.h"
#include "reference/symbolic/movement.h"
#include "reference/symbolic/reduction.h"

namespace shardcheck::formulas {

using namespace symbolic;
using kernels::axesFrom;
using kernels::joined;
using kernels::otherAxes;

struct FormulaRow {
  /// With the dialect: `tf.Sum`.
  llvm::StringRef name;
  Formula formula;
};

// The formulas of each file in this folder.
llvm::ArrayRef<FormulaRow> convolutionFormulas();
llvm::ArrayRef<FormulaRow> elementwiseFormulas();
llvm::ArrayRef<FormulaRow> gatherScatterFormulas();
llvm::ArrayRef<FormulaRow> laneFormulas();
llvm::ArrayRef<FormulaRow> linearAlgebraFormulas();
llvm::ArrayRef<FormulaRow> poolingFormulas();
llvm::ArrayRef<FormulaRow> reductionFormulas();
llvm::ArrayRef<FormulaRow> shapeFormulas();
llvm::ArrayRef<FormulaRow> slicingFormulas();
llvm::ArrayRef<FormulaRow> softmaxFormulas();
llvm::ArrayRef<FormulaRow> variableFormulas();

/// The formula of an elementwise op that has no row.
SymbolicTensors unknownFunctionOfElements(FormulaCall &call);

inline TfOp opOf(const FormulaCall &call) { return call.op; }
inline int64_t knownScalar(const FormulaCall &call, size_t operand) {
  return kernels::scalarOf(call.known(operand));
}
inline Shape knownList(const FormulaCall &call, size_t operand) {
  return kernels::listOf(call.known(operand));
}

inline void requireNumbers(const SymbolicTensor &tensor) {
  require(kindOf(tensor.dtype) == Kind::Integer || isFloating(tensor.dtype),
          "the op is not defined on {0}", nameOf(tensor.dtype));
}
inline void requireKind(const SymbolicTensor &tensor, Kind kind) {
  require(kindOf(tensor.dtype) == kind, "the op is not defined on {0}", nameOf(tensor.dtype));
}
inline void requireRank(const SymbolicTensor &tensor, int64_t rank) {
  require(tensor.rank() == rank, "expected rank {0}, but got {1}", rank, tensor.rank());
}

} // namespace shardcheck::formulas
