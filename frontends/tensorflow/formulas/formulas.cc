#include "frontends/tensorflow/formulas/families.h"

namespace shardcheck::formulas {

Formula findFormula(const OpInfo &op) {
  static const std::vector<Formula> byRow = [] {
    std::vector<Formula> all(opTable().size());
    for (const OpInfo &row : opTable())
      if (row.family == "elementwise")
        all[row.index] = unknownFunctionOfElements;
    for (auto family : {convolutionFormulas, elementwiseFormulas, gatherScatterFormulas,
                        laneFormulas, linearAlgebraFormulas, poolingFormulas, reductionFormulas,
                        shapeFormulas, slicingFormulas, softmaxFormulas, variableFormulas})
      for (const FormulaRow &formula : family()) {
        const OpInfo *row = findOp(formula.name);
        assert(row && "each formula needs a row in the op table");
        all[row->index] = formula.formula;
      }
    return all;
  }();
  return byRow[op.index];
}

Formula findFormula(TfOp op) { return op.info() ? findFormula(*op.info()) : nullptr; }

} // namespace shardcheck::formulas
