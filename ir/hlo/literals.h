#pragma once

#include "ir/hlo/shapes.h"

#include "mlir/IR/BuiltinAttributes.h"

namespace shardcheck::hlo::syntax {

/// Reads what stands in `constant(...)`. Gives a value for each leaf of the shape, which is null if
/// it was elided as `{...}`.
SmallVector<mlir::DenseElementsAttr, 1> readLiteral(Cursor &cursor, ShapeReader &shapes,
                                                    const Shape &shape);

} // namespace shardcheck::hlo::syntax
