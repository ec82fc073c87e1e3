#pragma once

#include "ir/hlo/op.h"
#include "reference/interpreter/op_semantics.h"
#include "reference/math/indexed_blocks.h"
#include "reference/math/matrix_product.h"
#include "reference/math/windows.h"

// What an instruction declares, as the mathematics takes it. Each function faults if it is unfit.
namespace shardcheck::kernels {

/// The shape and the dtype of a result.
ShapeRef declaredShape(mlir::Operation *op, unsigned result = 0);
DType declaredDType(mlir::Operation *op, unsigned result = 0);

/// The axis in `dimensions`, for an op that takes exactly one.
int64_t onlyDimension(hlo::Op op, int64_t rank);

/// The op's `window` on axes of these sizes.
Windows declaredWindows(hlo::Op op, ShapeRef input);

/// Of a `compare`.
bool usesTotalOrder(hlo::Op op);

BlockIndexing gatherIndexing(hlo::Op op);
BlockIndexing scatterIndexing(hlo::Op op);
/// Of a dot's two operands.
ContractedAxes leftAxesOf(hlo::Op op);
ContractedAxes rightAxesOf(hlo::Op op);

/// The operands of an elementwise op must have one shape, unless they are scalars.
void requireOneShape(llvm::ArrayRef<Tensor> operands);

} // namespace shardcheck::kernels
