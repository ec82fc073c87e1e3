#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/SetVector.h"

namespace shardcheck::passes {

/// The ops of a block, and which must stay before which. Any order that keeps these edges computes
/// the same, and does not leave meshes waiting for each other.
struct BlockDependences {
  std::vector<mlir::Operation *> ops;
  llvm::DenseMap<mlir::Operation *, unsigned> positionOf;
  /// For each op, the earlier ones that it depends on directly, without repeats.
  std::vector<llvm::SmallVector<unsigned, 2>> predecessors;
};

/// Finds why one op must follow another:
///  - it, or an op in its regions, uses the other's result;
///  - both access what may be one variable, and one of them writes;
///  - both send or receive, since another mesh may answer the first with the second;
///  - one has unknown effects, and the other has any.
/// An op has the effects of its regions and callees, unless it says `is_stateless`. The arguments
/// of a function that nothing calls are different variables, but for an equal
/// `tf._resource_arg_unique_id`.
class DependenceAnalysis {
public:
  explicit DependenceAnalysis(mlir::ModuleOp module) : module(module), symbols(module) {}

  /// Linear in the block with its regions. The functions that it calls must not have changed in
  /// their effects since an earlier call.
  BlockDependences of(mlir::Block &block);

private:
  /// A function's argument, an anonymous handle's value or a shared name. Null may be any.
  using Variable = llvm::PointerUnion<mlir::Value, mlir::Attribute>;
  using VariableSet = llvm::SmallSetVector<Variable, 2>;
  struct Effects {
    VariableSet reads;
    VariableSet writes;
    bool transfers = false;
    bool unknown = false;
  };
  class Order;

  void addVariablesOf(mlir::Value handle, VariableSet &variables);
  void addEffectsOf(mlir::Operation *op, Effects &effects);
  void addEffectsOfCall(mlir::Operation *call, mlir::Operation *callee, Effects &effects);
  bool isCalled(mlir::Operation *function);

  mlir::ModuleOp module;
  mlir::SymbolTable symbols;
  llvm::DenseMap<mlir::Operation *, Effects> functionEffects;
  llvm::DenseMap<mlir::Value, VariableSet> variablesOfHandle;
  std::optional<llvm::DenseSet<mlir::Operation *>> calledFunctions;
};

} // namespace shardcheck::passes
