#include "passes/support/pins.h"

#include "ir/annotations.h"
#include "ir/verify_op.h"
#include "passes/support/types.h"
#include "shardcheck/ir/dialects.h"

using namespace mlir;

namespace shardcheck::passes {

const Layout &pinnedLayout(TfOp pin) {
  return cast<dtensor::LayoutAttr>(pin.attr("layout")).getValue();
}

TfOp pinOf(Value value) {
  auto found = llvm::find_if(value.getUsers(), isPin);
  return found == value.user_end() ? nullptr : *found;
}

LogicalResult requireFit(Value value, const Layout &layout) {
  return verifyLayoutFits(asWritten(layout), value.getType(), [&] {
    return emitError(value.getLoc())
           << "layout (" << layout.describe() << ") on mesh " << layout.mesh().describe()
           << " does not fit " << value.getType() << ": it ";
  });
}

LogicalResult requireSameLayout(TfOp first, TfOp second) {
  const Layout &before = pinnedLayout(first);
  const Layout &after = pinnedLayout(second);
  if (before == after)
    return success();
  return second->emitOpError() << "Found inconsistent layout: (" << after.describe() << ") on mesh "
                               << after.mesh().describe() << " follows (" << before.describe()
                               << ") on mesh " << before.mesh().describe()
                               << "; only tf.Relayout changes a layout";
}

TfOp createPin(OpBuilder &builder, Location loc, Value value, const Layout &layout) {
  return createOp(builder, loc, "tf.DTensorLayout", value.getType(), value,
                  {{"global_shape", shapeAttrOf(value.getType())},
                   {"layout", builder.getAttr<dtensor::LayoutAttr>(asWritten(layout))}});
}

TfOp insertPin(Value value, const Layout &layout) {
  OpBuilder builder(value.getContext());
  builder.setInsertionPointAfterValue(value);
  TfOp pin = createPin(builder, value.getLoc(), value, layout);
  value.replaceAllUsesExcept(pin->getResult(0), pin);
  return pin;
}

FailureOr<Layout> layoutOfArgument(func::FuncOp function, unsigned index) {
  return layoutFromAttr(function.getArgAttr(index, annotation::argLayout),
                        function.getArgument(index).getLoc());
}

FailureOr<Mesh> meshOfArgument(func::FuncOp function, unsigned index) {
  FailureOr<Layout> layout = layoutOfArgument(function, index);
  if (failed(layout))
    return failure();
  FailureOr<Mesh> mesh = meshFromAttr(function.getArgAttr(index, annotation::argMesh),
                                      function.getArgument(index).getLoc());
  return failed(mesh) || layout->isEmpty() ? mesh : layout->mesh();
}

FailureOr<SmallVector<Layout, 1>> layoutsInAttribute(Operation *op) {
  SmallVector<Layout, 1> layouts(op->getNumResults());
  auto strings = dyn_cast_or_null<ArrayAttr>(op->getDiscardableAttr(annotation::layout));
  if (!strings)
    return layouts;
  for (auto [layout, text] : llvm::zip(layouts, strings)) {
    FailureOr<Layout> read = layoutFromAttr(text, op->getLoc());
    if (failed(read))
      return failure();
    layout = *read;
  }
  return layouts;
}

bool isMeshTransfer(TfOp op) {
  return op.is("tf.Relayout") || op.is("tf.RelayoutLike") || op.is("tf.CopyToMesh") ||
         op.is("tf.CopyToMeshGrad");
}

} // namespace shardcheck::passes
