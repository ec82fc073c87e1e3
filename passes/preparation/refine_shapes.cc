#include "ir/annotations.h"
#include "passes/declarations.h"
#include "passes/preparation/constant_folding.h"
#include "passes/preparation/shape_inference.h"
#include "passes/support/functions.h"
#include "passes/support/pins.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORREFINESHAPES
#include "passes/passes.h.inc"

namespace {

/// Adds what `shape` knows to the value's type. A shape that contradicts the type is ignored.
void refine(Value value, ArrayRef<int64_t> shape) {
  if (!hasRank(value.getType())) {
    value.setType(withShape(value.getType(), shape));
    return;
  }
  Shape refined(shapeOf(value));
  if (refined.size() != shape.size())
    return;
  for (auto [size, known] : llvm::zip(refined, shape))
    if (ShapedType::isDynamic(size))
      size = known;
  value.setType(withShape(value.getType(), refined));
}

/// A pin's layout gives the rank of its operand, and `global_shape` may give more.
void refineFromPin(Value value) {
  TfOp pin = pinOf(value);
  if (!pin)
    return;
  auto shape = dyn_cast_or_null<tf_type::ShapeAttr>(pin.attr("global_shape"));
  int64_t rank = pinnedLayout(pin).rank();
  if (shape && !shape.getUnranked() && std::ssize(shape.getShape()) == rank && rank > 0)
    refine(value, shape.getShape());
  else if (rank > 0)
    refine(value, Shape(rank, ShapedType::kDynamic));
}

/// A relayout can only be honoured on a tensor whose rank is known, and its layout gives that.
LogicalResult refineFromRelayouts(Value value) {
  for (TfOp user : value.getUsers()) {
    if (hasRank(value.getType()) || !user.is("tf.Relayout"))
      continue;
    FailureOr<Layout> layout = layoutFromAttr(user.attr("layout"), user->getLoc());
    if (failed(layout))
      return failure();
    Value result = user->getResult(0);
    if (hasRank(result.getType()))
      refine(value, shapeOf(result));
    else if (!layout->isReplicated())
      refine(value, Shape(layout->rank(), ShapedType::kDynamic));
  }
  return success();
}

bool isWorthRefining(Value value) {
  return !hasStaticShape(value.getType()) && !isa<tf_type::VariantType>(elementTypeOf(value));
}

/// An elementwise op's result lies where its operand was relaid to, even once it is a constant.
Value placedLikeOperand(TfOp op, Value constant, OpBuilder &builder) {
  for (Value operand : op->getOperands()) {
    TfOp source = operand.getDefiningOp();
    while (source.is("tf.Identity"))
      source = source->getOperand(0).getDefiningOp();
    if (op.info()->family != "elementwise" || !source.is("tf.Relayout") ||
        source->getResult(0).getType() != constant.getType())
      continue;
    Operation *relayout = builder.clone(*source);
    relayout->setOperand(0, constant);
    return relayout->getResult(0);
  }
  return constant;
}

LogicalResult refineAndFold(Operation *op) {
  if (isRegionControlFlow(op) && failed(verifyControlFlow(op)))
    return failure();
  for (OpResult result : op->getResults()) {
    if (!isWorthRefining(result))
      continue;
    // A handle that does not say what it holds learns that from the one it copies.
    if (isResource(result.getType()) && op->getNumOperands() == 1 && op->getNumRegions() == 0 &&
        isResource(op->getOperand(0).getType()) && hasRank(op->getOperand(0).getType()))
      result.setType(op->getOperand(0).getType());
    if (std::optional<Shape> shape = inferShape(result))
      refine(result, *shape);
    refineFromPin(result);
    if (failed(refineFromRelayouts(result)))
      return failure();
  }

  if (isPin(op))
    return requireFit(op->getOperand(0), pinnedLayout(op));

  auto constants = foldShapeArithmetic(op);
  if (constants.empty())
    return success();
  OpBuilder builder(op);
  for (auto [result, elements] : llvm::zip(op->getResults(), constants))
    result.replaceAllUsesWith(
        placedLikeOperand(op, createConst(builder, op->getLoc(), elements), builder));
  op->erase();
  return success();
}

struct RefineShapes : impl::DTensorRefineShapesBase<RefineShapes> {
  void runOnOperation() override {
    func::FuncOp main = mainOf(getOperation());
    if (!main)
      return;
    if (failed(requireOneBlock(main)))
      return signalPassFailure();
    for (Value argument : llvm::make_filter_range(main.getArguments(), isWorthRefining)) {
      refineFromPin(argument);
      if (failed(refineFromRelayouts(argument)))
        return signalPassFailure();
    }
    if (main.getBody()
            .walk([](Operation *op) -> WalkResult { return refineAndFold(op); })
            .wasInterrupted())
      return signalPassFailure();
    updateSignature(main);
  }
};

} // namespace
} // namespace shardcheck::passes
