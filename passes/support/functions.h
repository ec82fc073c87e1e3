#pragma once

#include "shardcheck/ir/tf_op.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"

namespace shardcheck::passes {

/// `@main` if the module has one with a body; otherwise null.
mlir::func::FuncOp mainOf(mlir::ModuleOp module);

/// The function that a value is an argument of; null if there is none.
mlir::func::FuncOp functionTaking(mlir::Value value);
/// An attribute of such an argument; null if it has none, and for any other value.
mlir::Attribute attributeOfArgument(mlir::Value value, llvm::StringRef name);

/// Whether the op is a partitioned call or a `func.call`.
bool isCall(TfOp op);

/// The attribute in which a call names its function.
llvm::StringRef calleeAttrName(TfOp call);

/// The function that `user` names. Fails, at `user`, unless it is one block that ends in a return,
/// with these numbers of arguments and results.
mlir::FailureOr<mlir::func::FuncOp> lookUpFunction(mlir::SymbolTable &symbols,
                                                   mlir::Operation *user, llvm::StringRef name,
                                                   size_t numArguments, size_t numResults);

/// The same for the function of a call.
mlir::FailureOr<mlir::func::FuncOp> calleeOf(mlir::SymbolTable &symbols, TfOp call);

/// Fails, at the function, unless it is one block that ends in a return.
mlir::LogicalResult requireOneBlock(mlir::func::FuncOp function);

/// Makes a function's type that of its arguments and returned values.
void updateSignature(mlir::func::FuncOp function);

/// Sets `tf._global_shape` on each argument and result to its shape in `global`.
void recordGlobalShapes(mlir::func::FuncOp function, mlir::FunctionType global);

/// Whether the op is `tf.IfRegion`, `tf.CaseRegion` or `tf.WhileRegion`.
bool isRegionControlFlow(TfOp op);

/// Fails, at the op, unless its operands, region arguments, yields and results match in number.
mlir::LogicalResult verifyControlFlow(TfOp op);

/// The operand that decides which way verified control flow goes; for a loop, that of the yield
/// of its condition.
mlir::OpOperand &predicateOf(TfOp op);

/// The operands whose values can become result `index` of verified control flow: those of its
/// yields, and first a loop's initial value.
llvm::SmallVector<mlir::OpOperand *, 2> sourcesOfResult(TfOp op, unsigned index);

/// Replaces nothing, but builds a copy of verified control flow that has only the results at
/// `positions`, with empty regions. A loop's copy has the matching operands and arguments.
mlir::Operation *cloneControlFlowShell(mlir::OpBuilder &builder, TfOp op,
                                       llvm::ArrayRef<unsigned> positions);

} // namespace shardcheck::passes
