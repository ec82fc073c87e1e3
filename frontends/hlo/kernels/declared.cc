#include "frontends/hlo/kernels/declared.h"

#include "reference/math/operands.h"

namespace shardcheck::kernels {

ShapeRef declaredShape(mlir::Operation *op, unsigned result) {
  require(result < op->getNumResults(), "the op must have {0} results or more", result + 1);
  auto type = mlir::dyn_cast<mlir::RankedTensorType>(op->getResult(result).getType());
  if (!type || !type.hasStaticShape())
    throw Unsupported("dynamic sizes are not supported");
  return type.getShape();
}

DType declaredDType(mlir::Operation *op, unsigned result) {
  require(result < op->getNumResults(), "the op must have {0} results or more", result + 1);
  DetachedHost host;
  return OpCall{op, {}, host}.resultDType(result);
}

int64_t onlyDimension(hlo::Op op, int64_t rank) {
  ShapeRef axes = op.integers("dimensions");
  require(axes.size() == 1, "expected one dimension, but got {0}", axes.size());
  requireAxes(rank, axes);
  return axes.front();
}

Windows declaredWindows(hlo::Op op, ShapeRef input) {
  llvm::SmallVector<Windows::Axis, 5> axes;
  require(op.integers("window_size").size() == input.size(), "the window must have {0} dimensions",
          input.size());
  for (auto [index, size] : llvm::enumerate(input)) {
    auto field = [&](llvm::StringRef key, int64_t least) {
      ShapeRef values = op.integers(key);
      require(index < values.size() && values[index] >= least && values[index] <= INT32_MAX,
              "{0} is out of range in dimension {1}", key, index);
      return values[index];
    };
    Windows::Axis axis{.input = checkedCount(size, "a size"),
                       .window = field("window_size", 1),
                       .stride = field("window_stride", 1),
                       .dilation = field("window_rhs_dilate", 1),
                       .padBefore = field("window_pad_low", INT32_MIN),
                       .inputDilation = field("window_lhs_dilate", 1)};
    int64_t dilated = size == 0 ? 0 : ((size - 1) * axis.inputDilation) + 1;
    int64_t padded = axis.padBefore + dilated + field("window_pad_high", INT32_MIN);
    axis.output = padded < axis.extent() ? 0 : ((padded - axis.extent()) / axis.stride) + 1;
    axes.push_back(axis);
  }
  return Windows(axes);
}

bool usesTotalOrder(hlo::Op op) {
  return op.word("type") == "TOTALORDER" || op.word("order") == "TOTAL";
}

BlockIndexing gatherIndexing(hlo::Op op) {
  return {.blockAxes = op.integers("offset_dims"),
          .droppedAxes = op.integers("collapsed_slice_dims"),
          .indexedAxes = op.integers("start_index_map"),
          .operandBatchAxes = op.integers("operand_batching_dims"),
          .indicesBatchAxes = op.integers("start_indices_batching_dims"),
          .componentAxis = op.integer("index_vector_dim")};
}

BlockIndexing scatterIndexing(hlo::Op op) {
  return {.blockAxes = op.integers("update_window_dims"),
          .droppedAxes = op.integers("inserted_window_dims"),
          .indexedAxes = op.integers("scatter_dims_to_operand_dims"),
          .operandBatchAxes = op.integers("input_batching_dims"),
          .indicesBatchAxes = op.integers("scatter_indices_batching_dims"),
          .componentAxis = op.integer("index_vector_dim")};
}

ContractedAxes leftAxesOf(hlo::Op op) {
  return {op.integers("lhs_batch_dims"), op.integers("lhs_contracting_dims")};
}
ContractedAxes rightAxesOf(hlo::Op op) {
  return {op.integers("rhs_batch_dims"), op.integers("rhs_contracting_dims")};
}

void requireOneShape(llvm::ArrayRef<Tensor> operands) {
  const Tensor *model = nullptr;
  for (const Tensor &operand : operands) {
    if (operand.rank() == 0)
      continue;
    if (model)
      requireShape(operand, model->shape(), "each operand");
    model = &operand;
  }
}

} // namespace shardcheck::kernels
