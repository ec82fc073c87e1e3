#pragma once

#include "reference/tensor/tensor.h"
#include "shardcheck/ir/layout.h"
#include "shardcheck/ir/tf_op.h"

// What the faults need to look at and change a program.
namespace shardcheck::faults {

/// The op of the global program that an op of the per-device one was made for; or empty.
llvm::StringRef originOf(mlir::Operation *op);

/// Absent unless it is all known.
std::optional<Shape> staticShapeOf(mlir::Value value);

/// The value of a constant, perhaps behind a pin; null for any other.
Tensor constantOf(mlir::Value value);

/// After propagation, the layout that a value is pinned to, or that it gets; else the empty one.
Layout pinnedLayoutOf(mlir::Value value);

/// Whether a layout cuts an axis into several shards. A negative axis counts from the end.
bool splits(const Layout &layout, int64_t axis);

/// The next op in the block that fits, or null.
TfOp nextOp(mlir::Operation *op, llvm::function_ref<bool(TfOp)> fits);
TfOp previousOp(mlir::Operation *op, llvm::function_ref<bool(TfOp)> fits);

/// The op that makes a value, behind any pins and identities; null for an argument.
TfOp producerOf(mlir::Value value);

/// Whether an op is an all-reduce with this `reduce_op`. False for null.
bool isAllReduceWith(TfOp op, llvm::StringRef combiner);
void setCombiner(TfOp reduce, llvm::StringRef combiner);

/// Erases an op, whose users get its first operand.
void bypass(TfOp op);

/// Adds ops in front of one. Given a mesh, it pins each new value as replicated, as propagation
/// would have had to.
class Editor {
public:
  explicit Editor(mlir::Operation *place, Mesh mesh = {})
      : builder(place), loc(place->getLoc()), mesh(mesh) {}

  mlir::Value op(llvm::StringRef name, mlir::Type type, mlir::ValueRange operands,
                 llvm::ArrayRef<mlir::NamedAttribute> attributes = {});
  mlir::Value constant(const Tensor &value);
  /// `name(value, number)`, of the value's type.
  mlir::Value withNumber(llvm::StringRef name, mlir::Value value, double number);
  /// `name(a, b)` of two values of one shape, for a comparison.
  mlir::Value compare(llvm::StringRef name, mlir::Value a, mlir::Value b);
  mlir::Value cast(mlir::Value value, DType dtype);
  /// One of so many equal parts along an axis.
  mlir::Value part(mlir::Value value, int64_t axis, int64_t index, int64_t count);
  /// Replaces an op of one result, which keeps its own pin, and erases it.
  void replace(mlir::Operation *old, mlir::Value value);

  mlir::OpBuilder builder;

private:
  mlir::Value pinned(mlir::Value value);

  mlir::Location loc;
  Mesh mesh;
};

} // namespace shardcheck::faults
