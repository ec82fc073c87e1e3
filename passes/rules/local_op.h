#pragma once

#include "passes/rules/sharding_rule.h"

#include "mlir/IR/SymbolTable.h"

namespace shardcheck::passes {

/// An op as one device sees it: what a rule's `expand` works with. The hook may change the
/// operands, result types and attributes before it calls `build`.
class LocalOp {
public:
  /// The global op, which stays as it is.
  TfOp op;
  Emitter &emit;
  mlir::SymbolTable &symbols;
  Mesh mesh;
  /// A mesh dimension of size 1 shards nothing, and never shows here.
  Specs specOfFactor;

  /// Shards, and the layouts that they are in.
  Values operands;
  llvm::SmallVector<Layout, 2> operandLayouts;
  /// What the hook is to compute. A result is partial if a reduced factor is sharded.
  llvm::SmallVector<mlir::Type, 1> resultTypes;
  llvm::SmallVector<Layout, 1> resultLayouts;
  /// These replace the global op's attributes of the same names; a null one removes it.
  llvm::SmallVector<std::pair<llvm::StringRef, mlir::Attribute>, 2> changedAttributes;

  Spec specOf(FactorId factor) const {
    return factor == wholeAxis ? Spec::unsharded() : specOfFactor[factor];
  }
  bool isSharded(FactorId factor) const { return specOf(factor).isSharded(); }
  llvm::ArrayRef<int64_t> resultShape(size_t index = 0) const {
    return shapeOf(resultTypes[index]);
  }

  /// Where the device's shard starts along an axis that `dim` cuts into pieces of `length`, as a
  /// scalar of an integer type.
  mlir::Value shardOffset(Spec dim, int64_t length, mlir::Type element);

  void setAttribute(llvm::StringRef name, mlir::Attribute value) {
    changedAttributes.emplace_back(name, value);
  }
  /// Replaces an operand that holds the first result's global shape with one that holds a shard's.
  void useResultShapeAs(size_t operand);

  /// Builds the op, under its own name or another, and gives its results.
  Values build(llvm::StringRef name = "");
  mlir::Operation *buildOp(llvm::StringRef name = "");
};

} // namespace shardcheck::passes
