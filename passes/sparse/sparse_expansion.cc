#include "passes/declarations.h"
#include "passes/support/constants.h"
#include "passes/support/emitter.h"
#include "passes/support/find_ops.h"
#include "passes/support/pins.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORSPARSEEXPANSION
#include "passes/passes.h.inc"

namespace {

bool isSparseToDense(TfOp op) { return op.is("tf.SparseToDense"); }

struct SparseTensor {
  Value indices, shape, values;
};

bool isZeroScalar(Value value) {
  DenseElementsAttr elements = constantOf(value);
  if (!elements || !isa<DenseIntOrFPElementsAttr>(elements))
    return false;
  return llvm::all_of(elements.getRawData(), [](char byte) { return byte == 0; });
}

/// The components of a value that is a list of entries among zeros, perhaps behind pins.
std::optional<SparseTensor> componentsOf(Value value) {
  TfOp op = value.getDefiningOp();
  while (isPin(op))
    op = op->getOperand(0).getDefiningOp();
  // The op also takes one value for all entries, and indices that are no matrix.
  if (!isSparseToDense(op) || rankOf(op->getOperand(0)) != 2 || rankOf(op->getOperand(2)) != 1 ||
      !isZeroScalar(op->getOperand(3)))
    return std::nullopt;
  return SparseTensor{op->getOperand(0), op->getOperand(1), op->getOperand(2)};
}

void expandSparseMatMul(TfOp op) {
  std::optional<SparseTensor> a = componentsOf(op->getOperand(0));
  if (!a || componentsOf(op->getOperand(1)) || op.boolAttr("transpose_a") ||
      op.boolAttr("transpose_b"))
    return;
  Emitter emit(op);
  Value shape = emit.cast(a->shape, emit.builder().getI64Type());
  TfOp product = emit.op("tf.SparseTensorDenseMatMul", op->getResultTypes(),
                         {a->indices, a->values, shape, op->getOperand(1)});
  product->setDiscardableAttrs(op->getDiscardableAttrDictionary());
  op->replaceAllUsesWith(product->getResults());
  op->erase();
}

/// The operands are three lists with an entry for each feature (the indices of the samples, those
/// into the table, and weights), and then two scalars.
LogicalResult expandEmbeddingEnqueue(TfOp op) {
  if (op->getNumOperands() % 3 != 2)
    return op->emitOpError("needs three operands for each feature, a mode and a device ordinal");
  unsigned numFeatures = op->getNumOperands() / 3;
  Emitter emit(op);
  for (unsigned feature = 0; feature < numFeatures; ++feature) {
    std::optional<SparseTensor> ids = componentsOf(op->getOperand(numFeatures + feature));
    if (!ids)
      continue;
    if (shapeOf(ids->indices)[1] != 2)
      return op->emitOpError("takes only sparse features of rank 2");
    // Each id is a sample of its own, and the op wants a further coordinate within the sample.
    Type padded = withShape(ids->indices.getType(), {shapeOf(ids->indices)[0], 3});
    op->setOperand(feature, emit.value("tf.Pad", padded,
                                       {ids->indices, emit.intTensor({2, 2}, {0, 0, 0, 1})}));
    op->setOperand(numFeatures + feature, ids->values);
  }
  return success();
}

/// Erases the op, with its pins and its default value, if only pins use it.
void eraseIfOnlyPinned(Operation *dense) {
  SmallVector<Operation *> unneeded = {dense};
  for (size_t next = 0; next < unneeded.size(); ++next) {
    if (!llvm::all_of(unneeded[next]->getUsers(), isPin))
      return;
    llvm::append_range(unneeded, unneeded[next]->getUsers());
  }
  Operation *zero = dense->getOperand(3).getDefiningOp();
  for (Operation *op : llvm::reverse(unneeded))
    op->erase();
  if (isConstantOp(zero) && zero->use_empty())
    zero->erase();
}

struct SparseExpansion : impl::DTensorSparseExpansionBase<SparseExpansion> {
  void runOnOperation() override {
    SmallVector<TfOp> densified = opsWhere(getOperation(), isSparseToDense);
    auto expand = [](Operation *op) -> WalkResult {
      if (TfOp(op).is("tf.DynamicEnqueueTPUEmbeddingArbitraryTensorBatch"))
        return expandEmbeddingEnqueue(op);
      if (TfOp(op).is("tf.MatMul"))
        expandSparseMatMul(op);
      return success();
    };
    if (getOperation().walk(expand).wasInterrupted())
      return signalPassFailure();
    llvm::for_each(llvm::reverse(densified), eraseIfOnlyPinned);
  }
};

} // namespace
} // namespace shardcheck::passes
