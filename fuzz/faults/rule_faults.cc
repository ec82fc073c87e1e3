#include "fuzz/faults/editor.h"
#include "fuzz/faults/faults.h"

using namespace mlir;

namespace shardcheck::faults {
namespace {

/// Runs an op on each shard of its first operands along an axis, and joins the results there.
void runPerShard(TfOp op, int64_t axis, unsigned splitOperands) {
  Layout layout = pinnedLayoutOf(op->getOperand(0));
  int64_t count = layout.numShards(axis);
  auto type = cast<RankedTensorType>(op->getResult(0).getType());
  auto divides = [&](Value value) {
    std::optional<Shape> shape = staticShapeOf(value);
    return shape && axis < std::ssize(*shape) && (*shape)[axis] % count == 0;
  };
  if (!divides(op->getResult(0)) ||
      !llvm::all_of(op->getOperands().take_front(splitOperands), divides))
    return;
  Shape local(type.getShape());
  local[axis] /= count;
  Editor editor(op, layout.mesh());
  SmallVector<Value> pieces;
  for (int64_t shard = 0; shard < count; ++shard) {
    auto operands = llvm::to_vector(op->getOperands());
    for (Value &operand : MutableArrayRef(operands).take_front(splitOperands))
      operand = editor.part(operand, axis, shard, count);
    NamedAttrList attributes(op->getAttrDictionary());
    attributes.erase("_global_shape");
    pieces.push_back(editor.op(op.name(), type.clone(local), operands, attributes.getAttrs()));
  }
  pieces.push_back(editor.constant(Tensor::integer(DType::I32, axis)));
  editor.replace(op, editor.op("tf.ConcatV2", type, pieces));
}

/// The rule takes an axis as pass-through although the op works along it.
Rewrite passesThrough(StringRef name, const std::function<bool(TfOp, int64_t axis)> &isAlong) {
  return [=](TfOp op) {
    if (!op.is(name))
      return;
    Layout layout = pinnedLayoutOf(op->getOperand(0));
    for (int64_t axis = 0; axis < layout.rank(); ++axis)
      if (splits(layout, axis) && isAlong(op, axis)) {
        runPerShard(op, axis, op.is("tf.ConcatV2") ? op->getNumOperands() - 1 : 1);
        return;
      }
  };
}

int64_t rankOf(Value value) { return cast<RankedTensorType>(value.getType()).getRank(); }

bool anyAxis(TfOp, int64_t) { return true; }

bool isLast(TfOp op, int64_t axis) { return axis == rankOf(op->getOperand(0)) - 1; }

bool isNegativeAxis(TfOp op, int64_t axis) {
  Tensor axes = constantOf(op->getOperands().back());
  return axes && llvm::is_contained(axes.ints(), axis - rankOf(op->getOperand(0)));
}

bool isSpatialWithSamePadding(TfOp op, int64_t axis) {
  return (axis == 1 || axis == 2) && op.stringAttr("data_format") == "NHWC" &&
         op.stringAttr("padding") == "SAME";
}

bool isPadded(TfOp op, int64_t axis) {
  Tensor paddings = constantOf(op->getOperand(1));
  return paddings && paddings.ints()[2 * axis] + paddings.ints()[(2 * axis) + 1] > 0;
}

/// Both ends are masked, so the slice looks whole, whatever its stride.
bool isMaskedOnBothEnds(TfOp op, int64_t axis) {
  return op.intAttr("new_axis_mask") + op.intAttr("ellipsis_mask") +
                 op.intAttr("shrink_axis_mask") ==
             0 &&
         (((op.intAttr("begin_mask") & op.intAttr("end_mask")) >> axis) & 1) != 0;
}

/// The input's layout is looked up by the position in the output.
bool isShiftedByNewAxis(TfOp op, int64_t) { return op.intAttr("new_axis_mask") != 0; }

/// A mean of each shard's mean, which for integers loses the remainders.
void meanOfMeans(TfOp op) {
  Tensor axes = op.is("tf.Mean") ? constantOf(op->getOperand(1)) : Tensor();
  if (!axes || axes.size() == 0 || dtypeOf(op->getResult(0).getType()) != DType::I32)
    return;
  Layout layout = pinnedLayoutOf(op->getOperand(0));
  if (!splits(layout, axes.ints()[0]))
    return;
  int64_t axis = normalizeAxis(axes.ints()[0], layout.rank());
  Editor editor(op, layout.mesh());
  Type type = op->getResult(0).getType();
  SmallVector<Value> means;
  for (int64_t shard = 0; shard < layout.numShards(axis); ++shard)
    means.push_back(editor.op(
        "tf.Mean", type,
        {editor.part(op->getOperand(0), axis, shard, layout.numShards(axis)), op->getOperand(1)},
        editor.builder.getNamedAttr("keep_dims", op.attr("keep_dims"))));
  editor.replace(op, editor.withNumber("tf.Div", editor.op("tf.AddN", type, means),
                                       static_cast<double>(means.size())));
}

/// With a halo on one axis, the other loses its padding in front.
void padOtherAxisBehind(TfOp op) {
  Layout layout = op.is("tf.Conv2D") ? pinnedLayoutOf(op->getOperand(0)) : Layout();
  if (!splits(layout, 1) || splits(layout, 2) || !isSpatialWithSamePadding(op, 1))
    return;
  Editor editor(op, layout.mesh());
  Value image = op->getOperand(0);
  int64_t before = ((*staticShapeOf(op->getOperand(1)))[1] - 1) / 2;
  Shape padded = *staticShapeOf(image);
  padded[2] += before;
  Value paddings =
      editor.constant(Tensor::integers(DType::I32, {0, 0, 0, 0, 0, before, 0, 0}).reshaped({4, 2}));
  Value wider =
      editor.op("tf.Pad", cast<TensorType>(image.getType()).clone(padded), {image, paddings});
  op->setOperand(0,
                 editor.op("tf.Slice", image.getType(),
                           {wider, editor.constant(Tensor::integers(DType::I32, {0, 0, before, 0})),
                            editor.constant(Tensor::integers(DType::I32, *staticShapeOf(image)))}));
}

/// Global indices are used on a shard of an axis, as if they were local.
Rewrite indicesStayGlobal(StringRef name, unsigned indices, bool intoResult) {
  return [=](TfOp op) {
    if (!op.is(name))
      return;
    Value indexed = intoResult ? op->getResult(0) : op->getOperand(0);
    Layout layout = pinnedLayoutOf(indexed);
    std::optional<Shape> shape = staticShapeOf(indexed);
    if (shape && splits(layout, 0) && shape->front() > 0) {
      int64_t local = shape->front() / layout.numShards(0);
      op->setOperand(indices, Editor(op, layout.mesh())
                                  .withNumber("tf.FloorMod", op->getOperand(indices),
                                              static_cast<double>(local)));
    }
  };
}

/// The winner's index is not offset by the start of its shard.
void argMaxStaysLocal(TfOp op) {
  Tensor axis = op.is("tf.ArgMax") ? constantOf(op->getOperand(1)) : Tensor();
  Layout layout = axis ? pinnedLayoutOf(op->getOperand(0)) : Layout();
  if (!axis || !splits(layout, axis.ints()[0]))
    return;
  int64_t along = normalizeAxis(axis.ints()[0], layout.rank());
  int64_t local = (*staticShapeOf(op->getOperand(0)))[along] / layout.numShards(along);
  Editor editor(op, layout.mesh());
  Value global = editor.op("tf.ArgMax", op->getResult(0).getType(), op->getOperands());
  editor.replace(op, editor.withNumber("tf.FloorMod", global, static_cast<double>(local)));
}

/// The one-hot value is made from the bytes of an f32, which in 16 bits are 0.
void halfPrecisionOneIsZero(TfOp op) {
  if (!op.is("tf.OneHot") || originOf(op) != "tf.SparseSoftmaxCrossEntropyWithLogits")
    return;
  // Our expansion widens the logits, so their dtype shows where it takes their maximum.
  TfOp largest = previousOp(op, [](TfOp other) { return other.is("tf.Max"); });
  if (byteWidth(*dtypeOf(largest->getResult(0).getType())) == 2)
    op->setOperand(2, op->getOperand(3));
}

/// Every shard draws from the seed as it was given.
void shardsShareSeed(TfOp op) {
  if (op.name().starts_with("tf.StatelessRandomUniform") && !op.name().ends_with("V2"))
    op->setOperand(1, Editor(op).constant(Tensor::integers(DType::I32, {1, 2})));
}

} // namespace

std::vector<InjectedFault> ruleFaults() {
  using enum Stage;
  return {
      {"concat-negative-axis", "expansion", Propagated,
       passesThrough("tf.ConcatV2", isNegativeAxis)},
      {"reverse-negative-axis", "expansion", Propagated,
       passesThrough("tf.ReverseV2", isNegativeAxis)},
      {"cumsum-per-shard", "expansion", Propagated, passesThrough("tf.Cumsum", anyAxis)},
      {"softmax-per-shard", "expansion", Propagated, passesThrough("tf.Softmax", isLast)},
      {"fft-per-shard", "expansion", Propagated, passesThrough("tf.FFT", isLast)},
      {"band-per-shard", "expansion", Propagated, passesThrough("tf.MatrixBandPart", isLast)},
      {"tile-per-shard", "expansion", Propagated, passesThrough("tf.Tile", anyAxis)},
      {"pad-sharded-axis", "expansion", Propagated, passesThrough("tf.Pad", isPadded)},
      {"slice-reversed-per-shard", "expansion", Propagated,
       passesThrough("tf.StridedSlice", isMaskedOnBothEnds)},
      {"slice-new-axis", "expansion", Propagated,
       passesThrough("tf.StridedSlice", isShiftedByNewAxis)},
      {"convolution-without-halo", "expansion", Propagated,
       passesThrough("tf.Conv2D", isSpatialWithSamePadding)},
      {"pooling-without-halo", "expansion", Propagated,
       passesThrough("tf.MaxPool", isSpatialWithSamePadding)},
      {"convolution-other-axis-padding", "expansion", Propagated, padOtherAxisBehind},
      {"integer-mean-of-means", "expansion", Propagated, meanOfMeans},
      {"gather-indices-stay-global", "expansion", Propagated,
       indicesStayGlobal("tf.GatherV2", 1, false)},
      {"scatter-indices-stay-global", "expansion", Propagated,
       indicesStayGlobal("tf.ScatterNd", 0, true)},
      {"arg-max-index-stays-local", "expansion", Propagated, argMaxStaysLocal},
      {"half-precision-one-hot", "expansion", Expanded, halfPrecisionOneIsZero},
      {"shards-share-seed", "expansion", Expanded, shardsShareSeed},
  };
}

} // namespace shardcheck::faults
