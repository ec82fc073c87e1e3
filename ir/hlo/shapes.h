#pragma once

#include "ir/hlo/cursor.h"

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/DenseMap.h"

#include <deque>

namespace shardcheck::hlo::syntax {

/// An array's or a tuple's shape.
struct Shape {
  /// Null for a tuple.
  mlir::RankedTensorType array;
  /// From minor to major; row-major if the text gives none.
  SmallVector<int64_t, 4> layout;
  bool hasTiles = false;
  bool isToken = false;
  /// A tuple's elements, each with the position of its first leaf.
  SmallVector<std::pair<const Shape *, size_t>, 0> elements;
  /// The arrays in it, in order.
  SmallVector<mlir::Type, 1> leaves;
};

/// Reads shapes, and owns them.
class ShapeReader {
public:
  ShapeReader(Cursor &cursor, mlir::MLIRContext *context) : cursor(cursor), context(context) {}

  /// Whether an array's shape comes next, and not a name or a number.
  bool atArray();
  /// `depth` counts the tuples around it.
  const Shape &read(int64_t depth = 0);

private:
  Shape readArray();
  bool atLayout();
  void readLayout(Shape &shape);

  Cursor &cursor;
  mlir::MLIRContext *context;
  std::deque<Shape> shapes;
  llvm::DenseMap<StringRef, const Shape *> arraysBySpelling;
};

/// `(f32[2,3], s32[])`, for messages.
std::string spell(ArrayRef<mlir::Type> leaves);

} // namespace shardcheck::hlo::syntax
