#pragma once

#include "frontends/tensorflow/signature.h"

#include "mlir/IR/SymbolTable.h"

// TensorFlow hands a program its inputs in several ways, and some passes change the way. A module
// that is read from a file is therefore restated in one convention: `@main` runs on each device,
// and has one argument for each input, at the same position in every stage.
namespace shardcheck::conventions {

/// `earlier` is a stage of the same compilation that says what this one leaves out; it may be null.
/// What cannot be restated is noted as `whatIsMissing`.
void restate(mlir::ModuleOp module, llvm::StringRef path, mlir::ModuleOp earlier);

/// Why a module cannot be run; empty if nothing is missing.
llvm::StringRef whatIsMissing(mlir::ModuleOp module);
void noteMissing(mlir::ModuleOp module, const llvm::Twine &reason);

/// Makes the three arguments that stand for a sparse tensor the dense one that they came from.
void restoreDenseArguments(mlir::func::FuncOp entry, const DTensorSignature &earlier);

/// After multi-device expansion, one call of `@main` stands for all devices.
bool isMultiDevice(mlir::ModuleOp module);
void restorePerDeviceEntry(mlir::func::FuncOp entry, const DTensorSignature &earlier);

/// A TPU replica's own value cannot pass from one island to another, so this replaces each graph
/// that has replicas with the ops of its islands, in the order of the text.
void flattenReplicatedGraphs(mlir::ModuleOp module);

/// Each client compiles branches for its own devices only. This adds those of the other clients,
/// from their dumps in the folders beside that of `path`.
void addOtherClients(mlir::ModuleOp module, llvm::StringRef path);

inline constexpr llvm::StringLiteral elementLayoutsAttribute = "tf._element_layouts";
/// Appends a variable for each component of each iterator. It holds the batches, one after the
/// other along a new first axis.
void addBatchArguments(mlir::func::FuncOp entry);
/// The positions of those variables; empty unless the argument is an iterator.
llvm::ArrayRef<int64_t> batchArgumentsOf(mlir::ModuleOp module, int64_t iterator);
/// Those that a result may be a batch of.
llvm::SmallVector<unsigned, 1> batchArgumentsBehind(mlir::OpResult result);

/// Calls `visit` for each op that takes the value, also inside calls, branches and loops, and
/// behind identities.
void forEachTaker(mlir::Value value, mlir::SymbolTableCollection &symbols,
                  llvm::function_ref<void(mlir::OpOperand &)> visit);
/// The value that a result of a graph or an island is, and any other value itself.
mlir::Value insideIslands(mlir::Value value);

} // namespace shardcheck::conventions
