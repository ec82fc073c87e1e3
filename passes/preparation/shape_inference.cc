#include "passes/preparation/shape_inference.h"

#include "passes/support/constants.h"
#include "passes/support/functions.h"

#include "llvm/ADT/StringMap.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

using Inferred = std::optional<Shape>;
constexpr int64_t unknown = ShapedType::kDynamic;

Inferred shapeIfRanked(Value value) {
  return hasRank(value.getType()) ? Inferred(shapeOf(value)) : std::nullopt;
}

Inferred likeFirstOperand(TfOp op) { return shapeIfRanked(op->getOperand(0)); }
Inferred likeSecondOperand(TfOp op) { return shapeIfRanked(op->getOperand(1)); }

Inferred broadcastOperands(TfOp op) {
  Shape shape;
  for (Value operand : op->getOperands()) {
    if (!hasRank(operand.getType()))
      return std::nullopt;
    shape = broadcastShapes(shape, shapeOf(operand));
  }
  return shape;
}

template <unsigned Operand> Inferred fromSizes(TfOp op) {
  auto sizes = constantInts(op->getOperand(Operand));
  if (!sizes)
    return std::nullopt;
  return llvm::map_to_vector<5>(*sizes, [](int64_t size) { return size < 0 ? unknown : size; });
}

Inferred reshaped(TfOp op) {
  Inferred shape = fromSizes<1>(op);
  if (!shape || llvm::count(*shape, unknown) != 1 || !hasStaticShape(op->getOperand(0).getType()))
    return shape;
  int64_t rest = ShapedType::getNumElements(shapeOf(op->getOperand(0)));
  for (int64_t size : *shape) {
    if (size == 0)
      return shape;
    rest /= size == unknown ? 1 : size;
  }
  llvm::replace(*shape, unknown, rest);
  return shape;
}

Inferred reduced(TfOp op) {
  Inferred input = likeFirstOperand(op);
  auto axes = input ? constantAxes(op->getOperand(1), std::ssize(*input)) : std::nullopt;
  if (!axes)
    return std::nullopt;
  Shape shape;
  for (auto [axis, size] : llvm::enumerate(*input)) {
    if (!llvm::is_contained(*axes, static_cast<int64_t>(axis)))
      shape.push_back(size);
    else if (op.boolAttr("keep_dims"))
      shape.push_back(1);
  }
  return shape;
}

Inferred transposed(TfOp op) {
  ArrayRef<int64_t> input = shapeOf(op->getOperand(0));
  auto axes = constantAxes(op->getOperand(1), std::ssize(input));
  if (!axes || input.empty())
    return std::nullopt;
  return llvm::map_to_vector<5>(*axes, [&](int64_t axis) { return input[axis]; });
}

Inferred expanded(TfOp op) {
  Inferred shape = likeFirstOperand(op);
  auto axis = shape ? constantAxes(op->getOperand(1), std::ssize(*shape) + 1) : std::nullopt;
  if (!axis || axis->size() != 1)
    return std::nullopt;
  shape->insert(shape->begin() + axis->front(), 1);
  return shape;
}

Inferred multiplied(TfOp op) {
  ArrayRef<int64_t> a = shapeOf(op->getOperand(0));
  ArrayRef<int64_t> b = shapeOf(op->getOperand(1));
  if (a.size() < 2 || b.size() < 2)
    return std::nullopt;
  Shape shape = broadcastShapes(a.drop_back(2), b.drop_back(2));
  shape.push_back(a.take_back(2)[op.boolAttr("transpose_a") || op.boolAttr("adj_x") ? 1 : 0]);
  shape.push_back(b.take_back(2)[op.boolAttr("transpose_b") || op.boolAttr("adj_y") ? 0 : 1]);
  return shape;
}

Inferred concatenated(TfOp op) {
  ValueRange pieces = op->getOperands().drop_back();
  Inferred shape = pieces.empty() ? std::nullopt : shapeIfRanked(pieces[0]);
  auto axis = shape ? constantAxes(op->getOperands().back(), std::ssize(*shape)) : std::nullopt;
  if (!axis || axis->size() != 1)
    return std::nullopt;
  int64_t &length = (*shape)[axis->front()];
  for (Value piece : pieces.drop_front()) {
    if (rankOf(piece) != std::ssize(*shape))
      return std::nullopt;
    int64_t more = shapeOf(piece)[axis->front()];
    if (length == unknown || more == unknown || llvm::AddOverflow(length, more, length))
      length = unknown;
  }
  return shape;
}

Inferred tiled(TfOp op) {
  Inferred shape = likeFirstOperand(op);
  Inferred multiples = fromSizes<1>(op);
  if (!shape || !multiples || shape->size() != multiples->size())
    return std::nullopt;
  for (auto [size, multiple] : llvm::zip(*shape, *multiples))
    if (size == unknown || multiple == unknown || llvm::MulOverflow(size, multiple, size))
      size = unknown;
  return shape;
}

/// What holds for every value that can become a result of control flow.
Inferred commonShape(ArrayRef<OpOperand *> sources) {
  Inferred common = shapeIfRanked(sources.front()->get());
  for (OpOperand *source : sources) {
    Inferred shape = shapeIfRanked(source->get());
    if (!common || !shape || common->size() != shape->size())
      return std::nullopt;
    for (auto [size, other] : llvm::zip(*common, *shape))
      size = size == other ? size : unknown;
  }
  return common;
}

} // namespace

std::optional<Shape> inferShape(OpResult result) {
  static const llvm::StringMap<Inferred (*)(TfOp)> functions = {
      {"tf.All", reduced},
      {"tf.Any", reduced},
      {"tf.ArgMax", reduced},
      {"tf.ArgMin", reduced},
      {"tf.BatchMatMulV2", multiplied},
      {"tf.BiasAdd", likeFirstOperand},
      {"tf.BroadcastTo", fromSizes<1>},
      {"tf.ConcatV2", concatenated},
      {"tf.Conv2DBackpropFilter", fromSizes<1>},
      {"tf.Conv3DBackpropFilterV2", fromSizes<1>},
      {"tf.Conv3DBackpropInputV2", fromSizes<0>},
      {"tf.Cumsum", likeFirstOperand},
      {"tf.ExpandDims", expanded},
      {"tf.Fill", fromSizes<0>},
      {"tf.LogSoftmax", likeFirstOperand},
      {"tf.MatMul", multiplied},
      {"tf.Max", reduced},
      {"tf.Mean", reduced},
      {"tf.Min", reduced},
      {"tf.OnesLike", likeFirstOperand},
      {"tf.Prod", reduced},
      {"tf.ReadVariableOp", likeFirstOperand},
      {"tf.Reshape", reshaped},
      {"tf.ScatterNd", fromSizes<2>},
      {"tf.Select", likeSecondOperand},
      {"tf.Softmax", likeFirstOperand},
      {"tf.StridedSliceGrad", fromSizes<0>},
      {"tf.Sum", reduced},
      {"tf.Tile", tiled},
      {"tf.Transpose", transposed},
      {"tf.ZerosLike", likeFirstOperand},
  };
  TfOp op = result.getOwner();
  unsigned index = result.getResultNumber();
  if (!op.info())
    return std::nullopt;
  if (isRegionControlFlow(op))
    return commonShape(sourcesOfResult(op, index));
  if (op.is("tf.IdentityN"))
    return index < op->getNumOperands() ? shapeIfRanked(op->getOperand(index)) : std::nullopt;
  if (auto *infer = functions.lookup(op.name()))
    return infer(op);
  if (op.is("tf.Conv2DBackpropInput"))
    if (Inferred sizes = fromSizes<0>(op); sizes && sizes->size() == 4)
      return sizes;

  StringRef family = op.info()->family;
  bool mayGiveScalar =
      op.attr("incompatible_shape_error") && !op.boolAttr("incompatible_shape_error");
  if (family == "elementwise" && !mayGiveScalar)
    return broadcastOperands(op);
  if (family == "relayout")
    return likeFirstOperand(op);
  if (family == "random" && op->getNumOperands() > 0 && op.info()->operands[0].name == "shape")
    return fromSizes<0>(op);
  return std::nullopt;
}

} // namespace shardcheck::passes
