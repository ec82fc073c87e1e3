#pragma once

#include "ir/hlo/op.h"
#include "reference/symbolic/formula.h"

namespace shardcheck::hlo {

/// These two answer for `DialectSemantics::formulaOf` and `keyOf`.
symbolic::Formula findFormula(Op op);
std::string keyOf(Op op);
/// The same for all copies of a computation.
std::string keyOfComputation(mlir::func::FuncOp computation);

/// Whether a reducer of pairs with these dtypes is associative, commutative and idempotent over the
/// reals. That is decided only for one that just compares and chooses.
bool picksInAnyOrder(mlir::func::FuncOp reducer, DType first, DType second);

struct FormulaRow {
  /// An opcode, or the target of a custom call.
  llvm::StringRef name;
  symbolic::Formula formula;
};

llvm::ArrayRef<FormulaRow> elementwiseFormulas();
llvm::ArrayRef<FormulaRow> movementFormulas();
llvm::ArrayRef<FormulaRow> reductionFormulas();

} // namespace shardcheck::hlo
