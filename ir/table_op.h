#pragma once

#include "shardcheck/ir/op_table.h"

#include "mlir/IR/Dialect.h"
#include "mlir/IR/OperationSupport.h"

namespace shardcheck {

/// What MLIR needs to know about an op, answered from its row of the table. The declared
/// attributes are the op's properties, held as one dictionary, so both of TensorFlow's spellings
/// (`{…}` and `<{…}>`) read to the same op.
class TableOp final : public mlir::OperationName::Impl {
public:
  TableOp(const OpInfo &info, mlir::Dialect *dialect, mlir::TypeID id,
          llvm::SmallVector<mlir::Attribute, 2> defaults);

  /// The model of a table op; null for any other.
  static const TableOp *of(mlir::OperationName name);
  static const TableOp *of(mlir::Operation *op) { return op ? of(op->getName()) : nullptr; }

  const OpInfo &info() const { return row; }
  /// The table's default for an attribute, or null.
  mlir::Attribute defaultOf(llvm::StringRef name) const;
  /// Takes the declared ones out of a new op's attributes. MLIR would make a dictionary for each.
  mlir::DictionaryAttr takeProperties(mlir::NamedAttrList &attributes) const;

private:
  bool declares(llvm::StringRef attribute) const;

  using Properties = mlir::OpaqueProperties;
  using EmitError = llvm::function_ref<mlir::InFlightDiagnostic()>;

  mlir::LogicalResult foldHook(mlir::Operation *op, llvm::ArrayRef<mlir::Attribute>,
                               llvm::SmallVectorImpl<mlir::OpFoldResult> &results) override;
  void getCanonicalizationPatterns(mlir::RewritePatternSet &, mlir::MLIRContext *) override {}
  bool hasTrait(mlir::TypeID trait) override;
  mlir::OperationName::ParseAssemblyFn getParseAssemblyFn() override;
  void printAssembly(mlir::Operation *op, mlir::OpAsmPrinter &printer, llvm::StringRef) override;
  mlir::LogicalResult verifyInvariants(mlir::Operation *op) override;
  mlir::LogicalResult verifyRegionInvariants(mlir::Operation *) override { return mlir::success(); }

  std::optional<mlir::Attribute> getInherentAttr(mlir::Operation *op,
                                                 llvm::StringRef name) override;
  void setInherentAttr(mlir::Operation *op, mlir::StringAttr name, mlir::Attribute value) override;
  void populateInherentAttrs(mlir::Operation *op, mlir::NamedAttrList &attrs) override;
  mlir::LogicalResult verifyInherentAttrs(mlir::OperationName, mlir::NamedAttrList &,
                                          EmitError) override {
    return mlir::success();
  }
  void populateDefaultAttrs(const mlir::OperationName &, mlir::NamedAttrList &) override {}

  int getOpPropertyByteSize() override { return sizeof(mlir::DictionaryAttr); }
  void initProperties(mlir::OperationName, Properties storage, Properties init) override;
  void deleteProperties(Properties) override {}
  void populateDefaultProperties(mlir::OperationName, Properties) override {}
  mlir::LogicalResult setPropertiesFromAttr(mlir::OperationName, Properties storage,
                                            mlir::Attribute attr, EmitError emitError) override;
  mlir::Attribute getPropertiesAsAttr(mlir::Operation *op) override;
  void copyProperties(Properties to, Properties from) override;
  bool compareProperties(Properties a, Properties b) override;
  llvm::hash_code hashProperties(Properties storage) override;

  const OpInfo &row;
  /// One for each of the row's attributes.
  llvm::SmallVector<mlir::Attribute, 2> defaults;
  mlir::DictionaryAttr initialProperties;
};

/// The `tf` dialect: the ops of the table. Other `tf` ops are kept as written.
class TfDialect : public mlir::Dialect {
public:
  explicit TfDialect(mlir::MLIRContext *context);
  static constexpr llvm::StringLiteral getDialectNamespace() { return "tf"; }

  mlir::Operation *materializeConstant(mlir::OpBuilder &builder, mlir::Attribute value,
                                       mlir::Type type, mlir::Location loc) override;

private:
  mlir::TypeIDAllocator opIds;
};

} // namespace shardcheck

MLIR_DECLARE_EXPLICIT_TYPE_ID(shardcheck::TfDialect)
