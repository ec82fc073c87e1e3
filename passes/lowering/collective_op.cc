#include "passes/lowering/collective_op.h"

#include "ir/annotations.h"
#include "passes/support/clusters.h"
#include "passes/support/functions.h"

#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// A function is on the mesh of its arguments, or a private one on that of its caller.
bool isOnMeshOfFunction(Operation *op) {
  auto function = op->getParentOfType<func::FuncOp>();
  auto hasLayout = [](Value argument) {
    return attributeOfArgument(argument, annotation::argLayout);
  };
  return function && (function.isPrivate() || llvm::any_of(function.getArguments(), hasLayout));
}

} // namespace

SmallVector<TfOp> opsNamed(Operation *root, StringRef name) {
  OperationName wanted(name, root->getContext());
  SmallVector<TfOp> ops;
  root->walk([&](Operation *op) {
    if (op->getName() == wanted)
      ops.push_back(op);
  });
  return ops;
}

bool hasOpNamed(Operation *root, StringRef name) {
  OperationName wanted(name, root->getContext());
  auto visit = [&](Operation *op) { return WalkResult(success(op->getName() != wanted)); };
  return root->walk(visit).wasInterrupted();
}

LogicalResult requireReadableLayouts(Operation *root, StringRef name) {
  for (TfOp op : opsNamed(root, name)) {
    auto cluster = op->getParentOfType<ClusterOp>();
    if (failed(layoutFromAttr(op.attr("input_layout"), op->getLoc())) ||
        failed(recordedLayoutOrReport(op->getResult(0))) ||
        (cluster && failed(meshOfCluster(cluster))))
      return failure();
    if (StringRef actual = meshOf(op).deviceType(); !actual.empty() && actual != deviceTypeOf(op))
      return op->emitOpError() << "has the 'device_type' " << op.attr("device_type")
                               << ", but is on a " << actual << " mesh";
  }
  return success();
}

LogicalResult requireMeshes(Operation *root, StringRef name) {
  if (failed(requireReadableLayouts(root, name)))
    return failure();
  for (TfOp op : opsNamed(root, name))
    if (meshOf(op).isEmpty() && !isOnMeshOfFunction(op))
      return op->emitOpError("must have layout specification, or be in a cluster with a mesh");
  return success();
}

Mesh meshOf(TfOp collective) {
  Layout layout =
      layoutFromAttr(collective.attr("input_layout"), collective->getLoc()).value_or(Layout());
  if (layout.isEmpty())
    layout = recordedLayoutOrReport(collective->getResult(0)).value_or(Layout());
  return layout.isEmpty() ? enclosingMesh(collective) : layout.mesh();
}

StringRef deviceTypeOf(TfOp collective) {
  StringRef named = collective.stringAttr("device_type");
  return named.empty() ? meshOf(collective).deviceType() : named.take_back(3);
}

DenseIntElementsAttr groupAssignmentOf(TfOp collective) {
  DenseIntElementsAttr assignment;
  bool isMatrix = matchPattern(collective->getOperand(1), m_Constant(&assignment)) &&
                  assignment.getType().getRank() == 2 && !assignment.empty();
  return isMatrix ? assignment : nullptr;
}

DeviceGroups toGroups(DenseIntElementsAttr assignment) {
  return {assignment.getType().getDimSize(1),
          llvm::map_to_vector(assignment, [](const APInt &id) { return id.getSExtValue(); })};
}

bool isWellFormedReduction(Emitter &emit, TfOp op) {
  StringRef combiner = op.stringAttr("reduce_op");
  if (!llvm::is_contained({"Add", "Mul", "Max", "Min", "Mean", "All", "Any"}, combiner))
    emit.fail() << "there is no reduction '" << combiner << "'";
  else if (!groupAssignmentOf(op))
    emit.fail() << "group_assignment should be a constant with two dimensions";
  return !emit.hasFailed();
}

FailureOr<LayoutChange> layoutChangeOf(TfOp collective) {
  FailureOr<Layout> from = layoutFromAttr(collective.attr("input_layout"), collective->getLoc());
  FailureOr<Layout> to = layoutFromAttr(collective.attr("output_layout"), collective->getLoc());
  if (failed(from) || failed(to))
    return failure();
  auto fits = [&](Type type) {
    return isa<TensorType>(type) && !isResource(type) &&
           (!hasRank(type) || std::ssize(shapeOf(type)) == from->rank());
  };
  if (from->mesh() != to->mesh() || from->rank() != to->rank() ||
      !fits(collective->getOperand(0).getType()) || !fits(collective->getResult(0).getType()))
    return collective->emitOpError("needs two layouts of one mesh, and of its tensors' rank");
  LayoutChange change{*from, *to};
  for (int64_t axis = 0; axis < from->rank(); ++axis) {
    if (from->spec(axis) != to->spec(axis) && from->numShards(axis) > 1)
      change.joinedAxes.push_back(axis);
    if (from->spec(axis) != to->spec(axis) && to->numShards(axis) > 1)
      change.splitAxes.push_back(axis);
  }
  return change;
}

Value emitAllReduceLike(Emitter &emit, TfOp model, Value partial, Value groups) {
  return emit.value("tf.DTensorAllReduce", partial.getType(), {partial, groups},
                    {{"reduce_op", model.attr("reduce_op")},
                     {"device_type", emit.builder().getStringAttr(deviceTypeOf(model))}});
}

void replaceKeepingLayout(TfOp op, Value value) {
  Type type = op->getResult(0).getType();
  if (value.getDefiningOp() != op->getPrevNode() || !value.getDefiningOp() || !value.use_empty() ||
      llvm::is_contained(op->getOperands(), value) || value.getType() != type)
    value = Emitter(op).value("tf.Identity", type, value);
  if (Attribute layout = op->getDiscardableAttr(annotation::layout))
    value.getDefiningOp()->setDiscardableAttr(annotation::layout, layout);
  op->getResult(0).replaceAllUsesWith(value);
  op->erase();
}

LogicalResult lowerEach(Operation *root, StringRef name,
                        llvm::function_ref<Value(Emitter &, TfOp)> lower) {
  if (failed(requireReadableLayouts(root, name)))
    return failure();
  for (TfOp op : opsNamed(root, name)) {
    Emitter emit(op);
    if (!isa<TensorType>(op->getOperand(0).getType()) || isResource(op->getOperand(0).getType()))
      return op->emitOpError("needs a tensor");
    Value value = lower(emit, op);
    if (emit.hasFailed())
      return failure();
    if (value)
      replaceKeepingLayout(op, value);
  }
  return success();
}

} // namespace shardcheck::passes
