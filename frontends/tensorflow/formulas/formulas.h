#pragma once

#include "reference/symbolic/formula.h"
#include "shardcheck/ir/tf_op.h"

namespace shardcheck::formulas {

/// Answers for `DialectSemantics::formulaOf`.
symbolic::Formula findFormula(TfOp op);
symbolic::Formula findFormula(const OpInfo &op);

} // namespace shardcheck::formulas
