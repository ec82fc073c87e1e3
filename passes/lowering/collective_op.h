#pragma once

#include "passes/support/device_grid.h"
#include "passes/support/emitter.h"

namespace shardcheck::passes {

// What the passes after expansion need to know about a logical collective.

/// The ops of one name under `root`, in the order of the text.
llvm::SmallVector<TfOp> opsNamed(mlir::Operation *root, llvm::StringRef name);

/// Whether there is one. A pass that finds none says that it has changed nothing, and the pass
/// manager then need not verify the module again.
bool hasOpNamed(mlir::Operation *root, llvm::StringRef name);

/// Fails, with an error at the op, if a collective of this name has a layout or a mesh that cannot
/// be read, or a `device_type` that is not its mesh's. A pass asks this before it calls `meshOf`.
mlir::LogicalResult requireReadableLayouts(mlir::Operation *root, llvm::StringRef name);

/// The same for reductions that a pass compares or moves. Device ids mean nothing without a mesh,
/// so each must also have one: by its `_layout`, its cluster, or its function's arguments or
/// callers.
mlir::LogicalResult requireMeshes(mlir::Operation *root, llvm::StringRef name);

/// The mesh of the op's own layouts, or else of its cluster; empty if there is neither.
Mesh meshOf(TfOp collective);

/// `CPU`, `GPU` or `TPU`: from `device_type`, or else from the mesh.
llvm::StringRef deviceTypeOf(TfOp collective);

/// The constant `group_assignment`; null if it is not a constant matrix of integers.
mlir::DenseIntElementsAttr groupAssignmentOf(TfOp collective);
DeviceGroups toGroups(mlir::DenseIntElementsAttr assignment);

/// Reports it if a reduction has an unknown combiner, or groups that are no constant matrix.
bool isWellFormedReduction(Emitter &emit, TfOp op);

/// The `input_layout` and `output_layout` of a gather, a scatter or an all-to-all.
struct LayoutChange {
  Layout from;
  Layout to;
  /// The axes that stop being split as they were, and those that start being split anew.
  llvm::SmallVector<int64_t> joinedAxes;
  llvm::SmallVector<int64_t> splitAxes;
};
/// Fails, at the op, unless both are of one mesh and of the operand's rank.
mlir::FailureOr<LayoutChange> layoutChangeOf(TfOp collective);

/// Builds an all-reduce of `partial` among `groups`, with the combiner and the device type of
/// `model`.
mlir::Value emitAllReduceLike(Emitter &emit, TfOp model, mlir::Value partial, mlir::Value groups);

/// Replaces an op by a value that was built just before it, which takes over its type and
/// `_layout`.
void replaceKeepingLayout(TfOp op, mlir::Value value);

/// Replaces each op of a name by what `lower` builds in front of it, unless that is null.
/// Fails if `lower` has reported an error through the emitter.
mlir::LogicalResult lowerEach(mlir::Operation *root, llvm::StringRef name,
                              llvm::function_ref<mlir::Value(Emitter &, TfOp)> lower);

} // namespace shardcheck::passes
