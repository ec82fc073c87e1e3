#pragma once

#include "reference/interpreter/op_semantics.h"
#include "reference/interpreter/signature.h"

#include "mlir/IR/BuiltinOps.h"

namespace shardcheck {

namespace symbolic {
class FormulaCall;
struct SymbolicTensor;
/// See `reference/symbolic/formula.h`.
using Formula = llvm::SmallVector<SymbolicTensor, 1> (*)(FormulaCall &);
} // namespace symbolic

/// An op that runs once for each replica of a computation, among ops that run once for all.
struct ReplicaMark {
  /// 0 if the program does not say how many there are.
  int64_t numReplicas = 0;
  /// The values from outside that it or its regions use: those that may differ between its
  /// replicas, and those that they share.
  llvm::SmallVector<mlir::Value> ownValues;
  llvm::SmallVector<mlir::Value> sharedValues;
};
using ReplicaMarks = llvm::DenseMap<mlir::Operation *, ReplicaMark>;

/// All that the interpreter needs to know of a dialect. A program is a module of `func.func`s, each
/// with one block, and so is each region.
class DialectSemantics {
public:
  virtual ~DialectSemantics() = default;

  /// Finds the entry function, and tells whether and how the program is partitioned. The error
  /// gives the cause and its place. The functions below take only modules that pass this.
  virtual llvm::Expected<Signature> readSignature(mlir::ModuleOp module) const = 0;

  /// Null for an op that cannot be run.
  virtual const OpSemantics *semanticsOf(mlir::Operation *op) const = 0;
  /// What follows "shardcheck cannot run this op" in a report; mostly nothing.
  virtual std::string whyUnsupported(mlir::Operation *op) const = 0;
  /// The command that lists the ops which can be run.
  virtual llvm::StringRef listingCommand() const = 0;
  /// As reports name it.
  virtual llvm::StringRef nameOf(mlir::Operation *op) const = 0;
  /// The functions that an op runs as its bodies, in the order that its `Action` asks for.
  virtual llvm::SmallVector<mlir::FlatSymbolRefAttr> calleesOf(mlir::Operation *op) const = 0;

  /// For proofs. Null if the op's traits say all that is known of it.
  virtual symbolic::Formula formulaOf(mlir::Operation *op) const { return nullptr; }
  /// All that a kernel's results depend on besides its operands and their declared types: the op's
  /// name and those attributes that have a meaning.
  virtual std::string keyOf(mlir::Operation *op) const = 0;
  /// Whether a kernel may fault on some values of operands whose shapes are right.
  virtual bool mayFailOnValues(mlir::Operation *op) const { return true; }

  /// The mesh whose devices alone run an op with bodies; empty if all do.
  virtual DeviceMesh meshOf(mlir::Operation *op) const { return {}; }
  /// Whether only their operands order the ops in a region of this one.
  virtual bool runsInAnyOrder(mlir::Operation *op) const { return false; }
  /// Whether a value carries nothing, and is there to order ops.
  virtual bool isOrderToken(mlir::Type type) const { return false; }
  /// Asked only if the signature has replicas.
  virtual ReplicaMarks replicaMarksIn(mlir::ModuleOp module) const { return ReplicaMarks(); }
};

} // namespace shardcheck
