#pragma once

#include "shardcheck/ir/dialects.h"

#include "mlir/IR/Builders.h"

namespace shardcheck::passes {

using tf_device::ClusterOp;

/// The cluster's `_mesh`; the empty mesh if it has none. A bad one is an error at the cluster.
mlir::FailureOr<Mesh> meshOfCluster(ClusterOp cluster);

/// The mesh of the closest cluster around `op`; the empty mesh if there is none. A bad one is an
/// error at the cluster, which a pass rules out with `requireReadableMeshes`.
Mesh enclosingMesh(mlir::Operation *op);

/// Fails, with an error at the cluster, on the first `_mesh` of a cluster that cannot be read, and
/// on indices of resources or shapes that lack their layouts.
mlir::LogicalResult requireReadableMeshes(mlir::Operation *root);

/// The same as `meshOfCluster`, but a cluster without `_mesh` is an error too.
mlir::FailureOr<Mesh> requiredMesh(ClusterOp cluster);

void setMesh(ClusterOp cluster, Mesh mesh);

/// Moves `ops`, in order, into a new cluster at the builder's place. Its results are those of
/// `exported` that are still used outside. It has no mesh yet.
ClusterOp wrapInCluster(mlir::OpBuilder &builder, mlir::Location loc,
                        llvm::ArrayRef<mlir::Operation *> ops, mlir::ValueRange exported);

/// Replaces a cluster with its ops, and appends them to `ops`.
void dissolveCluster(ClusterOp cluster, llvm::SmallVectorImpl<mlir::Operation *> &ops);

/// Replaces clusters of one block and one mesh with a single one, where the last stood. Fails if
/// what they record about resources and shapes is ill-formed.
mlir::LogicalResult mergeClusters(llvm::ArrayRef<ClusterOp> clusters);

/// Replaces a cluster that has unused results with one that has not.
ClusterOp dropUnusedResults(ClusterOp cluster);

/// Adds to `to` what a cluster or a call records about resources and shapes. Fails, at `from`, if
/// that is ill-formed.
mlir::LogicalResult copyIndexedLayouts(mlir::Operation *from, mlir::Operation *to);

/// Records a layout for an argument's index in a pair of attributes such as
/// `_inferred_resource_indices` and `_inferred_resource_layouts`, in place of an earlier one.
void recordIndexedLayout(mlir::Operation *op, llvm::StringRef indicesName,
                         llvm::StringRef layoutsName, int32_t index, mlir::Attribute layout);

} // namespace shardcheck::passes
