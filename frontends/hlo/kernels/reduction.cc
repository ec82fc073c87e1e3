// The ops that apply a computation along axes, in windows, or to each element.

#include "frontends/hlo/kernels/applied_computation.h"
#include "frontends/hlo/kernels/declared.h"
#include "frontends/hlo/kernels/families.h"
#include "reference/math/movement.h"
#include "reference/math/operands.h"
#include "reference/math/window_reduction.h"

namespace shardcheck::kernels {
namespace {

/// The operands are the inputs, and then an initial value for each.
llvm::ArrayRef<Tensor> reducedInputs(const OpCall &call) {
  return call.operands.take_front(call.operands.size() / 2);
}
llvm::ArrayRef<Tensor> initialValues(const OpCall &call) {
  return call.operands.drop_front(call.operands.size() / 2);
}

Tensors runReduce(const OpCall &call) {
  hlo::AppliedComputation reducer(call.op, "to_apply");
  return combineAlong(reducedInputs(call), initialValues(call),
                      reducer.combiner(call[0].dtype(), call.host),
                      hlo::Op(call.op).integers("dimensions"));
}

Tensors runReduceWindow(const OpCall &call) {
  hlo::AppliedComputation reducer(call.op, "to_apply");
  return combineWindows(reducedInputs(call), initialValues(call),
                        reducer.combiner(call[0].dtype(), call.host),
                        declaredWindows(call.op, call[0].shape()));
}

void refineReduction(hlo::Op op, OpSemantics &semantics) {
  hlo::AppliedComputation reducer(op, "to_apply");
  semantics.rounding = reducer.roundingOfMany();
  if (reducer.fold())
    semantics.traits |= Trait::KeepsPositive;
  // This is how an argmax is spelt: values and their indices, which are only compared and chosen.
  if (op->getNumResults() > 1 && !reducer.rounds() && !op.integers("dimensions").empty())
    semantics.decision = Decision::BestAlongAxis;
}

Tensors reducedKeysAndAxis(mlir::Operation *op, llvm::ArrayRef<Tensor> operands) {
  ShapeRef axes = hlo::Op(op).integers("dimensions");
  return {operands[0], Tensor::integer(DType::I64, axes.empty() ? 0 : axes.back())};
}

/// Each element of the source goes to the place that `select` picks in its window of the operand.
Tensors runSelectAndScatter(const OpCall &call) {
  hlo::AppliedComputation select(call.op, "select");
  hlo::AppliedComputation scatter(call.op, "scatter");
  Windows windows = declaredWindows(call.op, call[0].shape());
  requireShape(call[1], windows.outputShape(), "the source");
  std::vector<int64_t> places = prevailingPositions(windows, [&](ShapeRef soFar, ShapeRef next) {
    return select.compare(call[0], soFar, next, call.host);
  });
  return combineRows(filled(call[0].shape(), call[2]), scatter.combiner(call[1].dtype(), call.host),
                     call[1], places);
}

void refineSelectAndScatter(hlo::Op op, OpSemantics &semantics) {
  semantics.rounding = hlo::AppliedComputation(op, "scatter").roundingOfMany();
}

Tensors runMap(const OpCall &call) {
  requireOneShape(call.operands);
  Shape shape;
  for (const Tensor &operand : call.operands)
    shape = broadcastShapes(shape, operand.shape());
  auto operands =
      llvm::map_to_vector<3>(call.operands, [&](const Tensor &t) { return broadcastTo(t, shape); });
  return hlo::AppliedComputation(call.op, "to_apply").applyToElements(operands, call.host);
}

void refineMap(hlo::Op op, OpSemantics &semantics) {
  if (hlo::AppliedComputation(op, "to_apply").rounds())
    semantics.rounding = Rounding::Composite;
}

} // namespace

llvm::ArrayRef<HloKernel> hloReductionKernels() {
  static const HloKernel kernels[] = {
      {"map", 1, {.kernel = runMap, .traits = Trait::Elementwise}, refineMap},
      {"reduce", 2, {.kernel = runReduce, .decisionOperands = reducedKeysAndAxis}, refineReduction},
      {"reduce-window", 2, {.kernel = runReduceWindow}, refineReduction},
      {"select-and-scatter", 3, {.kernel = runSelectAndScatter}, refineSelectAndScatter},
  };
  return kernels;
}

} // namespace shardcheck::kernels
