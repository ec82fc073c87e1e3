#pragma once

#include "shardcheck/ir/op_table.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"

namespace shardcheck {

/// A view of any operation that reads attributes as the op table declares them. The verifier has
/// checked the number of operands and results, and the type of each declared attribute. Tensor
/// ranks and element types are not checked.
class TfOp {
public:
  TfOp(mlir::Operation *op = nullptr) : op(op) {}
  operator mlir::Operation *() const { return op; }
  mlir::Operation *operator->() const { return op; }

  /// With the dialect: `tf.Sum`.
  llvm::StringRef name() const { return op->getName().getStringRef(); }
  /// False for a null op.
  bool is(llvm::StringRef opName) const { return op && name() == opName; }
  /// The op's row, or null if it has none. Costs no lookup by name.
  const OpInfo *info() const;

  /// The attribute, else the table's default, else null.
  mlir::Attribute attr(llvm::StringRef name) const;
  /// These give false, zero or empty for an attribute that is absent and has no default.
  /// A unit attribute is true.
  bool boolAttr(llvm::StringRef name) const;
  int64_t intAttr(llvm::StringRef name) const;
  double floatAttr(llvm::StringRef name) const;
  /// A string, or the name in a symbol reference.
  llvm::StringRef stringAttr(llvm::StringRef name) const;
  llvm::SmallVector<int64_t> intsAttr(llvm::StringRef name) const;
  llvm::SmallVector<llvm::StringRef> stringsAttr(llvm::StringRef name) const;

private:
  mlir::Operation *op;
};

/// Builds an op without regions from its full name.
TfOp createOp(mlir::OpBuilder &builder, mlir::Location loc, llvm::StringRef name,
              mlir::TypeRange resultTypes, mlir::ValueRange operands,
              llvm::ArrayRef<mlir::NamedAttribute> attributes = {});

/// Builds a `tf.Const`.
mlir::Value createConst(mlir::OpBuilder &builder, mlir::Location loc, mlir::ElementsAttr value);

} // namespace shardcheck
