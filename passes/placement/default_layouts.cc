#include "ir/annotations.h"
#include "passes/declarations.h"
#include "passes/support/pins.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORPROPAGATEDEFAULTLAYOUT
#include "passes/passes.h.inc"

namespace {

/// Whether all users already see the value through a pin.
bool isPinned(Value value) { return value.hasOneUse() && pinOf(value); }

LogicalResult pinOpResults(Operation *op) {
  if (isa<tf_device::ClusterOp>(op))
    return success();
  auto layouts = layoutsInAttribute(op);
  if (failed(layouts))
    return failure();
  for (auto [result, layout] : llvm::zip(op->getResults(), *layouts)) {
    if (failed(requireFit(result, layout)))
      return failure();
    if (layout.isEmpty() || isPin(op) || isPinned(result))
      continue;
    TfOp pin = insertPin(result, layout);
    if (Attribute index = op->getAttr(annotation::fromArgIndex))
      pin->setAttr(annotation::fromArgIndex, index);
  }
  return success();
}

LogicalResult pinArguments(func::FuncOp function) {
  for (BlockArgument argument : function.getArguments()) {
    FailureOr<Layout> layout = layoutOfArgument(function, argument.getArgNumber());
    if (failed(layout) || failed(requireFit(argument, *layout)))
      return failure();
    if (!layout->isEmpty() && !isPinned(argument))
      insertPin(argument, *layout)
          ->setAttr(annotation::fromArgIndex,
                    Builder(function).getI64IntegerAttr(argument.getArgNumber()));
  }
  return success();
}

LogicalResult pinResults(func::ReturnOp terminator) {
  OpBuilder builder(terminator);
  for (OpOperand &use : terminator->getOpOperands()) {
    Attribute asked =
        terminator.getParentOp().getResultAttr(use.getOperandNumber(), annotation::defaultLayout);
    FailureOr<Layout> layout = layoutFromAttr(asked, terminator.getLoc());
    if (failed(layout) || failed(requireFit(use.get(), *layout)))
      return failure();
    Value value = use.get();
    TfOp source = value.getDefiningOp();
    if (layout->isEmpty() || (isPin(source) && pinnedLayout(source) == *layout))
      continue;
    // A value has one layout, so one that has another already, or may have, is copied first.
    if (!source || isPin(source) || pinOf(value))
      value =
          createOp(builder, value.getLoc(), "tf.Identity", value.getType(), value)->getResult(0);
    use.set(createPin(builder, value.getLoc(), value, *layout)->getResult(0));
  }
  return success();
}

struct PropagateDefaultLayout : impl::DTensorPropagateDefaultLayoutBase<PropagateDefaultLayout> {
  void runOnOperation() override {
    for (auto function : getOperation().getOps<func::FuncOp>()) {
      if (function.isExternal())
        continue;
      auto visit = [](Operation *op) -> WalkResult {
        auto terminator = dyn_cast<func::ReturnOp>(op);
        return terminator ? pinResults(terminator) : pinOpResults(op);
      };
      if (failed(pinArguments(function)) || function.walk(visit).wasInterrupted())
        return signalPassFailure();
    }
  }
};

} // namespace
} // namespace shardcheck::passes
