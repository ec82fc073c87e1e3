#pragma once

#include "shardcheck/ir/layout.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Value.h"

namespace shardcheck::passes {

using Shape = llvm::SmallVector<int64_t, 5>;

// A variable's handle counts as having the type of the variable.

/// The dimensions; none if the rank is unknown.
llvm::ArrayRef<int64_t> shapeOf(mlir::Type type);
inline llvm::ArrayRef<int64_t> shapeOf(mlir::Value value) { return shapeOf(value.getType()); }
/// 0 if the rank is unknown.
inline int64_t rankOf(mlir::Value value) { return std::ssize(shapeOf(value)); }
bool hasRank(mlir::Type type);
bool hasStaticShape(mlir::Type type);
mlir::Type elementTypeOf(mlir::Value value);

/// The type with other dimensions. A handle stays a handle.
mlir::Type withShape(mlir::Type type, llvm::ArrayRef<int64_t> shape);

/// The shape as a `#tf_type.shape`.
mlir::Attribute shapeAttrOf(mlir::Type type);

/// The size of one element; 1 for a type that has no fixed size.
int64_t elementBytes(mlir::Type element);

/// The shape that two shapes broadcast to.
Shape broadcastShapes(llvm::ArrayRef<int64_t> a, llvm::ArrayRef<int64_t> b);

/// Into how many pieces the program cuts an axis. That is 1 on a mesh that XLA partitions itself.
int64_t piecesOf(const Layout &layout, int64_t axis);

/// The shape of one shard, and its inverse. Dynamic dimensions stay.
Shape localShape(llvm::ArrayRef<int64_t> global, const Layout &layout);
Shape globalShape(llvm::ArrayRef<int64_t> local, const Layout &layout);

/// The type of one shard. Fails, at `loc`, if the ranks differ or a dimension does not divide.
mlir::FailureOr<mlir::Type> localType(mlir::Type global, const Layout &layout, mlir::Location loc);

/// Gives a layout that shards nothing one spec per dimension: those of single devices, lists and
/// unranked tensors are written without. Other layouts stay as they are.
Layout withRank(const Layout &layout, int64_t rank);

/// The form in which a layout is written into the IR: `maximal` on a single device.
Layout asWritten(const Layout &layout);

} // namespace shardcheck::passes
