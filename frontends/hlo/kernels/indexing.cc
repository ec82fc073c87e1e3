// The ops that take their positions from operands.

#include "frontends/hlo/kernels/applied_computation.h"
#include "frontends/hlo/kernels/declared.h"
#include "frontends/hlo/kernels/families.h"
#include "reference/math/indexed_blocks.h"
#include "reference/math/movement.h"
#include "reference/math/operands.h"

namespace shardcheck::kernels {
namespace {

/// From a scalar for each axis, or from one vector.
Shape startIndices(llvm::ArrayRef<Tensor> operands) {
  Shape start;
  for (const Tensor &operand : operands)
    llvm::append_range(start, saturatedIndicesOf(operand));
  return start;
}

Tensors runDynamicSlice(const OpCall &call) {
  ShapeRef sizes = hlo::Op(call.op).integers("dynamic_slice_sizes");
  return {call[0].slice(
      clampedStart(startIndices(call.operands.drop_front()), sizes, call[0].shape()), sizes)};
}

Tensors runDynamicUpdateSlice(const OpCall &call) {
  Tensors both = inOnePrecision(call.operands.take_front(2));
  requireSameDType(both);
  Shape start =
      clampedStart(startIndices(call.operands.drop_front(2)), call[1].shape(), call[0].shape());
  return {both[0].withBlocks({{start, both[1]}})};
}

Tensors readWindowOperands(mlir::Operation *op, llvm::ArrayRef<Tensor> operands) {
  return {operands[0], Tensor::integers(DType::I64, startIndices(operands.drop_front())),
          Tensor::integers(DType::I64, hlo::Op(op).integers("dynamic_slice_sizes"))};
}

Tensors writtenWindowOperands(mlir::Operation *, llvm::ArrayRef<Tensor> operands) {
  return {operands[0], operands[1],
          Tensor::integers(DType::I64, startIndices(operands.drop_front(2)))};
}

/// How many places a block has along an axis. Where nothing fits, the kernel will say so.
int64_t numStarts(ShapeRef whole, ShapeRef block, int64_t axis) {
  bool isKnown = axis >= 0 && axis < std::ssize(whole) && axis < std::ssize(block);
  return isKnown && block[axis] >= 0 && block[axis] <= whole[axis] ? whole[axis] - block[axis] + 1
                                                                   : 1;
}

void requestStarts(mlir::Operation *op, unsigned first, ShapeRef block, DomainRequests &requests) {
  ShapeRef whole = requests.shapeOf(op->getOperand(0));
  for (auto [axis, start] : llvm::enumerate(op->getOperands().drop_front(first)))
    requests.requestIndices(start, numStarts(whole, block, axis));
}

void dynamicSliceDomains(mlir::Operation *op, DomainRequests &requests) {
  requestStarts(op, 1, hlo::Op(op).integers("dynamic_slice_sizes"), requests);
}

void dynamicUpdateSliceDomains(mlir::Operation *op, DomainRequests &requests) {
  requestStarts(op, 2, requests.shapeOf(op->getOperand(1)), requests);
}

Tensors runGather(const OpCall &call) {
  return {gatherBlocks(call[0], call[1], gatherIndexing(call.op),
                       hlo::Op(call.op).integers("slice_sizes"))};
}

/// The indices stand between the operands and their updates.
Tensors runScatter(const OpCall &call) {
  size_t count = call.operands.size() / 2;
  hlo::AppliedComputation update(call.op, "to_apply");
  return scatterBlocks(call.operands.take_front(count), call[count], scatterIndexing(call.op),
                       call.operands.drop_front(count + 1),
                       update.combiner(call[0].dtype(), call.host));
}

void requestBlocks(mlir::Value operand, mlir::Value indices, const BlockIndexing &indexing,
                   ShapeRef block, DomainRequests &requests) {
  Shape bounds;
  for (int64_t axis : indexing.indexedAxes)
    bounds.push_back(numStarts(requests.shapeOf(operand), block, axis));
  // Only the last axis can have a bound for each component.
  if (!bounds.empty() && indexing.componentAxis != std::ssize(requests.shapeOf(indices)) - 1)
    bounds = {*llvm::min_element(bounds)};
  requests.requestIndices(indices, bounds);
}

void gatherDomains(mlir::Operation *op, DomainRequests &requests) {
  requestBlocks(op->getOperand(0), op->getOperand(1), gatherIndexing(op),
                hlo::Op(op).integers("slice_sizes"), requests);
}

void scatterDomains(mlir::Operation *op, DomainRequests &requests) {
  BlockIndexing indexing = scatterIndexing(op);
  ShapeRef updates = requests.shapeOf(op->getOperands().back());
  Shape dropped = joined({indexing.droppedAxes, indexing.operandBatchAxes});
  Shape block(requests.shapeOf(op->getOperand(0)).size(), 1);
  ShapeRef axes = indexing.blockAxes;
  for (auto [axis, size] : llvm::enumerate(block))
    if (!llvm::is_contained(dropped, axis) && !axes.empty())
      if (size_t own = axes.consume_front(); own < updates.size())
        size = updates[own];
  requestBlocks(op->getOperand(0), op->getOperand(op->getNumOperands() / 2), indexing, block,
                requests);
}

void refineScatter(hlo::Op op, OpSemantics &semantics) {
  hlo::AppliedComputation update(op, "to_apply");
  semantics.rounding = update.roundingOfMany();
  if (update.fold() == Fold::Replace)
    semantics.traits |= Trait::MovesElements;
}

} // namespace

llvm::ArrayRef<HloKernel> hloIndexingKernels() {
  using enum Trait;
  static const HloKernel kernels[] = {
      {"dynamic-slice",
       1,
       {.kernel = runDynamicSlice,
        .traits = MovesElements,
        .decision = Decision::ReadWindow,
        .decisionOperands = readWindowOperands,
        .domains = dynamicSliceDomains}},
      {"dynamic-update-slice",
       2,
       {.kernel = runDynamicUpdateSlice,
        .traits = MovesElements,
        .decision = Decision::WrittenWindow,
        .decisionOperands = writtenWindowOperands,
        .domains = dynamicUpdateSliceDomains}},
      {"gather", 2, {.kernel = runGather, .traits = MovesElements, .domains = gatherDomains}},
      {"scatter", 3, {.kernel = runScatter, .domains = scatterDomains}, refineScatter},
  };
  return kernels;
}

} // namespace shardcheck::kernels
