#pragma once

#include "shardcheck/ir/layout.h"
#include "shardcheck/ir/tf_op.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace shardcheck::passes {

// A pin is a `tf.DTensorLayout` op, which fixes the layout of its operand.

inline bool isPin(TfOp op) { return op.is("tf.DTensorLayout"); }

const Layout &pinnedLayout(TfOp pin);

/// A pin that uses the value; null if there is none.
TfOp pinOf(mlir::Value value);

/// Fails, at the value's place, unless a pin may give it the layout.
mlir::LogicalResult requireFit(mlir::Value value, const Layout &layout);

/// Fails, at the second, unless two pins in a row have one layout.
mlir::LogicalResult requireSameLayout(TfOp first, TfOp second);

/// Builds a pin of `value` at the builder's place. No use changes.
TfOp createPin(mlir::OpBuilder &builder, mlir::Location loc, mlir::Value value,
               const Layout &layout);

/// Pins a value right after its definition, and makes its users use the pin.
TfOp insertPin(mlir::Value value, const Layout &layout);

/// The layout in an argument's `tf._layout`; the empty layout if it has none.
mlir::FailureOr<Layout> layoutOfArgument(mlir::func::FuncOp function, unsigned index);

/// The mesh in an argument's `tf._mesh` or `tf._layout`; the empty mesh if it has neither.
mlir::FailureOr<Mesh> meshOfArgument(mlir::func::FuncOp function, unsigned index);

/// The layouts in an op's `_layout`, one per result; those that it lacks are empty.
mlir::FailureOr<llvm::SmallVector<Layout, 1>> layoutsInAttribute(mlir::Operation *op);

/// Whether the op may take its first operand from another mesh.
bool isMeshTransfer(TfOp op);

} // namespace shardcheck::passes
