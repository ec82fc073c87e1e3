// Other ways to all-reduce. Every group is regrouped alike, so replicas still round alike.

#include "fuzz/rewrites/matching.h"
#include "fuzz/rewrites/rewrites.h"
#include "passes/lowering/collective_op.h"

using namespace mlir;

namespace shardcheck::rewrites {
namespace {

using namespace passes;

DeviceGroups groupsOf(TfOp reduce) { return toGroups(groupAssignmentOf(reduce)); }

StringRef combinerOf(TfOp reduce) { return reduce.stringAttr("reduce_op"); }

/// An all-reduce that may be taken apart. A mean of integers may not, as each step would truncate.
bool isRegroupable(TfOp op) {
  return isAllReduce(op) && groupsOf(op).size > 1 &&
         (combinerOf(op) != "Mean" || holdsFloats(op->getResult(0)));
}

bool isLinear(TfOp op) {
  return isRegroupable(op) && (combinerOf(op) == "Add" || combinerOf(op) == "Mean");
}

/// The all-reduce that gives an operand, if it is linear, in the op's block, and has no other use.
TfOp linearSourceOf(TfOp op, unsigned operand) {
  TfOp source = op->getOperand(operand).getDefiningOp();
  return isLinear(source) && source->hasOneUse() && source->getBlock() == op->getBlock() ? source
                                                                                         : nullptr;
}

Value reduceAmong(Emitter &emit, TfOp model, Value partial, ArrayRef<int64_t> devices,
                  int64_t groupSize) {
  return emitAllReduceLike(emit, model, partial,
                           emit.intTensor({std::ssize(devices) / groupSize, groupSize}, devices));
}

/// The mesh dimension along which the groups lie, if there is one.
std::optional<Spec> dimensionOf(TfOp reduce) {
  for (Spec dim : allDimensions(meshOf(reduce)))
    if (deviceGroups(meshOf(reduce), dim) == groupsOf(reduce))
      return dim;
  return std::nullopt;
}

/// Joins the pieces that the devices along a mesh dimension hold, along one axis.
Value gatherAlong(Emitter &emit, Value piece, Mesh mesh, Spec dim, int64_t axis) {
  Layout whole(mesh, Specs(rankOf(piece)));
  Layout split = whole.withSpec(axis, dim);
  Type type = withShape(piece.getType(), globalShape(shapeOf(piece), split));
  return emit.changeLayout("tf.DTensorAllGather", type, piece, split, whole);
}

/// Each group is a grid, which is reduced along its rows and then along its columns.
Value reduceInTwoSteps(Emitter &emit, TfOp op) {
  if (!isRegroupable(op))
    return {};
  auto [size, devices] = groupsOf(op);
  int64_t width = 2;
  while (size % width != 0)
    ++width;
  if (width == size)
    return {};
  SmallVector<int64_t> byColumn;
  for (int64_t column = 0; column < width; ++column)
    for (int64_t position = column; position < std::ssize(devices); position += width)
      byColumn.push_back(devices[position]);
  Value rows = reduceAmong(emit, op, op->getOperand(0), devices, width);
  return reduceAmong(emit, op, rows, byColumn, size / width);
}

Value reverseMembers(Emitter &emit, TfOp op) {
  if (!isRegroupable(op))
    return {};
  auto [size, devices] = groupsOf(op);
  std::ranges::reverse(devices);
  return reduceAmong(emit, op, op->getOperand(0), devices, size);
}

Value scatterThenGather(Emitter &emit, TfOp op) {
  std::optional<Spec> dim = isLinear(op) ? dimensionOf(op) : std::nullopt;
  Value partial = op->getOperand(0);
  for (int64_t axis = 0; dim && axis < rankOf(partial); ++axis)
    if (shapeOf(partial)[axis] % groupsOf(op).size == 0) {
      Combiner combiner = combinerOf(op) == "Add" ? Combiner::Add : Combiner::Mean;
      Value piece = emit.reduceScatter(partial, meshOf(op), *dim, axis, combiner);
      return gatherAlong(emit, piece, meshOf(op), *dim, axis);
    }
  return {};
}

/// Each device gets all partial results, and reduces them itself.
Value gatherThenReduce(Emitter &emit, TfOp op) {
  std::optional<Spec> dim = isLinear(op) ? dimensionOf(op) : std::nullopt;
  if (!dim)
    return {};
  passes::Shape row(shapeOf(op->getOperand(0)));
  row.insert(row.begin(), 1);
  Value all = gatherAlong(emit, emit.reshape(op->getOperand(0), row), meshOf(op), *dim, 0);
  return emit.reduce(combinerOf(op) == "Add" ? "tf.Sum" : "tf.Mean", all, 0, /*keepDims=*/false);
}

/// A mean over devices becomes the sum of their scaled values.
Value scaleThenSum(Emitter &emit, TfOp op) {
  if (!isLinear(op) || combinerOf(op) != "Mean")
    return {};
  Value scale = reciprocalOfCount(emit, op->getResult(0), groupsOf(op).size);
  if (!scale)
    return {};
  Value sum = emitAllReduceLike(emit, op, emit.binary("tf.Mul", op->getOperand(0), scale),
                                op->getOperand(1));
  sum.getDefiningOp()->setAttr("reduce_op", emit.builder().getStringAttr("Add"));
  return sum;
}

/// all_reduce(a) + all_reduce(b) becomes all_reduce(a + b).
Value mergeAllReduces(Emitter &emit, TfOp op) {
  TfOp left = isSum(op) ? linearSourceOf(op, 0) : nullptr;
  TfOp right = left ? linearSourceOf(op, 1) : nullptr;
  if (!right || combinerOf(left) != combinerOf(right) || groupsOf(left) != groupsOf(right))
    return {};
  Value partial = emit.binary(op.name(), left->getOperand(0), right->getOperand(0));
  return emitAllReduceLike(emit, left, partial, left->getOperand(1));
}

/// all_reduce(a) * c becomes all_reduce(a * c). A constant is the same on every device.
Value scaleBeforeAllReduce(Emitter &emit, TfOp op) {
  for (unsigned side = 0; side < 2 && isProduct(op); ++side)
    if (TfOp reduce = linearSourceOf(op, side); reduce && constantNumbers(op->getOperand(1 - side)))
      return emitAllReduceLike(
          emit, reduce, emit.binary("tf.Mul", reduce->getOperand(0), op->getOperand(1 - side)),
          reduce->getOperand(1));
  return {};
}

} // namespace

std::vector<HonestRewrite> collectiveRewrites() {
  return {
      {"reduce-in-two-steps", reduceInTwoSteps},
      {"reverse-members", reverseMembers},
      {"scatter-then-gather", scatterThenGather},
      {"gather-then-reduce", gatherThenReduce},
      {"scale-then-sum", scaleThenSum},
      {"merge-all-reduces", mergeAllReduces},
      {"scale-before-all-reduce", scaleBeforeAllReduce},
  };
}

} // namespace shardcheck::rewrites
