#include "fuzz/faults/editor.h"

#include "passes/support/pins.h"
#include "reference/math/movement.h"
#include "reference/tensor/tensor_attr.h"

using namespace mlir;

namespace shardcheck::faults {

StringRef originOf(Operation *op) {
  auto named = dyn_cast<NameLoc>(op->getLoc());
  return named ? named.getName().getValue() : "";
}

std::optional<Shape> staticShapeOf(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  return type && type.hasStaticShape() ? std::optional(Shape(type.getShape())) : std::nullopt;
}

Tensor constantOf(Value value) {
  TfOp producer = value.getDefiningOp();
  if (passes::isPin(producer))
    return constantOf(producer->getOperand(0));
  return producer.is("tf.Const") ? tensorFromAttr(producer.attr("value")) : Tensor();
}

Layout pinnedLayoutOf(Value value) {
  TfOp pin =
      passes::isPin(value.getDefiningOp()) ? TfOp(value.getDefiningOp()) : passes::pinOf(value);
  return pin ? passes::pinnedLayout(pin) : Layout();
}

bool splits(const Layout &layout, int64_t axis) {
  axis += axis < 0 ? layout.rank() : 0;
  return axis >= 0 && axis < layout.rank() && layout.numShards(axis) > 1;
}

TfOp nextOp(Operation *op, function_ref<bool(TfOp)> fits) {
  for (op = op->getNextNode(); op && !fits(op);)
    op = op->getNextNode();
  return op;
}

TfOp previousOp(Operation *op, function_ref<bool(TfOp)> fits) {
  for (op = op->getPrevNode(); op && !fits(op);)
    op = op->getPrevNode();
  return op;
}

TfOp producerOf(Value value) {
  TfOp producer = value.getDefiningOp();
  return passes::isPin(producer) || producer.is("tf.Identity") ? producerOf(producer->getOperand(0))
                                                               : producer;
}

bool isAllReduceWith(TfOp op, StringRef combiner) {
  return op.is("tf.DTensorAllReduce") && op.stringAttr("reduce_op") == combiner;
}

void setCombiner(TfOp reduce, StringRef combiner) {
  reduce->setAttr("reduce_op", StringAttr::get(reduce->getContext(), combiner));
}

void bypass(TfOp op) {
  op->getResult(0).replaceAllUsesWith(op->getOperand(0));
  if (Operation *producer = op->getOperand(0).getDefiningOp();
      producer && op->hasAttr("_layout") && producer->getNumResults() == 1)
    producer->setAttr("_layout", op->getAttr("_layout"));
  op->erase();
}

Value Editor::pinned(Value value) {
  if (mesh.isEmpty())
    return value;
  Layout layout = Layout::replicated(mesh, mlir::cast<RankedTensorType>(value.getType()).getRank());
  return passes::createPin(builder, loc, value, layout)->getResult(0);
}

Value Editor::op(StringRef name, Type type, ValueRange operands,
                 ArrayRef<NamedAttribute> attributes) {
  return pinned(createOp(builder, loc, name, type, operands, attributes)->getResult(0));
}

Value Editor::constant(const Tensor &value) {
  return pinned(createConst(builder, loc, tensorToAttr(value, builder.getContext())));
}

Value Editor::withNumber(StringRef name, Value value, double number) {
  return op(name, value.getType(),
            {value, constant(kernels::number(*dtypeOf(value.getType()), number))});
}

Value Editor::compare(StringRef name, Value a, Value b) {
  return op(name, mlir::cast<TensorType>(a.getType()).clone(builder.getI1Type()), {a, b});
}

Value Editor::cast(Value value, DType dtype) {
  return op(
      "tf.Cast",
      mlir::cast<TensorType>(value.getType()).clone(elementTypeOf(dtype, builder.getContext())),
      value);
}

Value Editor::part(Value value, int64_t axis, int64_t index, int64_t count) {
  auto type = mlir::cast<RankedTensorType>(value.getType());
  Shape size(type.getShape());
  Shape begin(size.size(), 0);
  size[axis] /= count;
  begin[axis] = index * size[axis];
  return op("tf.Slice", type.clone(size),
            {value, constant(Tensor::integers(DType::I64, begin)),
             constant(Tensor::integers(DType::I64, size))});
}

void Editor::replace(Operation *old, Value value) {
  Value unpinned = createOp(builder, loc, "tf.Identity", value.getType(), value)->getResult(0);
  old->getResult(0).replaceAllUsesWith(unpinned);
  builder.clearInsertionPoint();
  old->erase();
}

} // namespace shardcheck::faults
