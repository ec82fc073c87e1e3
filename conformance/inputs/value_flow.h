#pragma once

#include "frontends/front_end.h"

#include "llvm/ADT/DenseSet.h"

namespace shardcheck {

/// Where the values of a program come from, through its calls and regions.
class ValueFlow {
public:
  /// The program must outlive this. The arguments of these names never change, and count as
  /// constants.
  explicit ValueFlow(const Program &program, llvm::ArrayRef<std::string> constantArguments = {});

  /// The values that this one may be a copy of, through calls, regions and identities.
  llvm::SmallVector<mlir::Value, 2> originalsOf(mlir::Value value) const;
  /// Follows copies until `known` holds, as a first dump has few shapes. Null if it never does.
  mlir::Value traceUntil(mlir::Value value, llvm::function_ref<bool(mlir::Value)> known) const;

  /// The position in the signature of the argument that a value is a copy of.
  std::optional<size_t> argumentBehind(mlir::Value value) const;

  /// What an op decides on: the predicate of a branch, a loop or a select, and else its operands.
  llvm::SmallVector<mlir::Value, 2> groundsOf(mlir::Operation *op) const;

  /// The operands of all ops in its regions, or in the functions that it calls.
  llvm::SmallVector<mlir::Value> valuesUsedInside(mlir::Operation *op) const;

  /// All that some values are computed from.
  struct Slice {
    /// By their positions in the signature.
    std::vector<size_t> arguments;
    llvm::DenseSet<mlir::Operation *> ops;
  };
  Slice sliceOf(llvm::ArrayRef<mlir::Value> values) const;

  /// False only if the values are the same in every run.
  bool dependsOnInputs(llvm::ArrayRef<mlir::Value> values);
  /// The same for all that the program writes to variables and files.
  bool writesOnlyConstants();

  /// Bounds that hold for any inputs. Those of a value that a loop carries are not known.
  NumberRange rangeOf(mlir::Value value, int depth = 0);

private:
  const OpSemantics &semanticsOf(mlir::Operation *op) const;
  bool hasBodies(mlir::Operation *op) const;
  /// Its results come from a file or a variable, which no operand leads to.
  bool hasHiddenSources(mlir::Operation *op) const;
  /// Adds the operands of a caller that an argument of one of its callees stands for.
  void addPassedValues(llvm::SmallVectorImpl<mlir::Value> &values, mlir::Operation *caller,
                       mlir::BlockArgument argument) const;
  llvm::SmallVector<mlir::Value, 4> sourcesOf(mlir::Value value) const;
  llvm::SmallVector<mlir::Block *, 2> bodiesOf(mlir::Operation *op) const;

  const Program &program;
  const FrontEnd &frontEnd;
  mlir::SymbolTable symbols;
  llvm::DenseMap<mlir::Operation *, llvm::SmallVector<mlir::Operation *, 1>> callers;
  /// By the key of a channel between meshes.
  llvm::DenseMap<mlir::Attribute, llvm::SmallVector<mlir::Value, 1>> sent;
  /// The position in the signature of each argument that may change.
  llvm::DenseMap<mlir::Value, size_t> arguments;
  /// Whether a value depends on the inputs, where that is known.
  llvm::DenseMap<mlir::Value, bool> dependence;
  llvm::DenseMap<mlir::Value, NumberRange> ranges;
};

} // namespace shardcheck
