#pragma once

#include "ir/hlo/op.h"
#include "reference/symbolic/formula.h"

namespace shardcheck::hlo {

/// These two answer for `DialectSemantics::formulaOf` and `keyOf`.
symbolic::Formula findFormula(Op op);
std::string keyOf(Op op);

struct FormulaRow {
  /// An opcode, or the target of a custom call.
  llvm::StringRef name;
  symbolic::Formula formula;
};

llvm::ArrayRef<FormulaRow> elementwiseFormulas();
llvm::ArrayRef<FormulaRow> movementFormulas();
llvm::ArrayRef<FormulaRow> reductionFormulas();

} // namespace shardcheck::hlo
