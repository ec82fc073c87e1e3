// Mistakes that show only at a few indices: the edges of shards and of axes, and ties.

#include "fuzz/faults/editor.h"
#include "fuzz/faults/faults.h"

using namespace mlir;

namespace shardcheck::faults {
namespace {

/// On a shorter axis, any few indices meet the edges by chance.
constexpr int64_t longAxis = 32;

/// The length of the shard, if an op is the test `index < length` of an op's expansion on a long
/// axis; else 0.
int64_t testedLength(TfOp op, StringRef origin) {
  Tensor length =
      op.is("tf.Less") && originOf(op) == origin ? constantOf(op->getOperand(1)) : Tensor();
  return length && length.rank() == 0 && length.ints()[0] >= longAxis ? length.ints()[0] : 0;
}

Rewrite losesLastOfShard(StringRef origin) {
  return [=](TfOp op) {
    if (testedLength(op, origin) > 0)
      op->setOperand(1, Editor(op).withNumber("tf.Sub", op->getOperand(1), 1));
  };
}

Rewrite losesFirstOfShard(StringRef origin) {
  return [=](TfOp op) {
    if (testedLength(op, origin) == 0)
      return;
    TfOp lower = previousOp(op, [](TfOp other) { return other.is("tf.GreaterEqual"); });
    lower->setOperand(1, Editor(lower).withNumber("tf.AddV2", lower->getOperand(1), 1));
  };
}

/// A shard also answers for the first id of the next one, with its own last row.
void servesIdOfNextShard(TfOp op) {
  int64_t length = testedLength(op, "tf.GatherV2");
  if (length == 0)
    return;
  op->setOperand(1, Editor(op).withNumber("tf.AddV2", op->getOperand(1), 1));
  TfOp gather = nextOp(op, [](TfOp other) { return other.is("tf.GatherV2"); });
  gather->setOperand(1, Editor(gather).withNumber("tf.Minimum", gather->getOperand(1),
                                                  static_cast<double>(length - 1)));
}

/// The ids in one operand are forced into the range that another operand counts.
Rewrite forcesIds(StringRef name, unsigned ids, unsigned count,
                  Value (*force)(Editor &, Value ids, double count)) {
  return [=](TfOp op) {
    Tensor limit = op.is(name) ? constantOf(op->getOperand(count)) : Tensor();
    if (!limit || limit.ints()[0] == 0)
      return;
    Editor editor(op);
    op->setOperand(ids, force(editor, op->getOperand(ids), static_cast<double>(limit.ints()[0])));
  };
}

Value raisedToFirst(Editor &editor, Value ids, double) {
  return editor.withNumber("tf.Maximum", ids, 0);
}

Value loweredToLast(Editor &editor, Value ids, double count) {
  return editor.withNumber("tf.Minimum", ids, count - 1);
}

/// The shape of the tensor that a dynamic slice or update works on, if it has a long axis.
std::optional<Shape> longShapeOf(TfOp op, StringRef name) {
  std::optional<Shape> shape = op.is(name) ? staticShapeOf(op->getOperand(0)) : std::nullopt;
  return shape && llvm::any_of(*shape, [](int64_t size) { return size >= longAxis; })
             ? shape
             : std::nullopt;
}

Value listLike(Editor &editor, Value starts, ShapeRef values) {
  return editor.constant(Tensor::integers(*dtypeOf(starts.getType()), values));
}

/// A dynamic slice of a long axis does something to its starts before it clamps them.
Rewrite changesStarts(Value (*change)(Editor &, Value starts, Value sizes)) {
  return [=](TfOp op) {
    if (std::optional<Shape> shape = longShapeOf(op, "tf.XlaDynamicSlice")) {
      Editor editor(op);
      Value starts = op->getOperand(1);
      op->setOperand(1, change(editor, starts, listLike(editor, starts, *shape)));
    }
  };
}

Value wrappedPastEnd(Editor &editor, Value starts, Value sizes) {
  return editor.op("tf.FloorMod", starts.getType(),
                   {editor.withNumber("tf.Maximum", starts, 0), sizes});
}

/// A negative start counts from the end, as in Python.
Value countedFromEnd(Editor &editor, Value starts, Value sizes) {
  Value isNegative = editor.compare("tf.Less", starts, editor.withNumber("tf.Mul", sizes, 0));
  Value fromEnd = editor.op("tf.AddV2", starts.getType(), {starts, sizes});
  return editor.op("tf.SelectV2", starts.getType(), {isNegative, fromEnd, starts});
}

/// No shard owns a start that is past the end, so none makes the update.
void lateUpdateIsDropped(TfOp op) {
  std::optional<Shape> shape = longShapeOf(op, "tf.XlaDynamicUpdateSlice");
  if (!shape)
    return;
  Editor editor(op);
  Value starts = op->getOperand(2);
  Value isOwned = editor.op("tf.All", RankedTensorType::get({}, editor.builder.getI1Type()),
                            {editor.compare("tf.Less", starts, listLike(editor, starts, *shape)),
                             editor.constant(Tensor::integer(DType::I32, 0))});
  Type type = op->getResult(0).getType();
  Value updated = editor.op(op.name(), type, op->getOperands());
  editor.replace(op, editor.op("tf.SelectV2", type, {isOwned, updated, op->getOperand(0)}));
}

/// Of equal logits the last wins: among the shards' candidates, or else within a shard.
Rewrite lastTieWins(bool amongShards) {
  return [=](TfOp op) {
    TfOp source = op.is("tf.ArgMax") ? producerOf(op->getOperand(0)) : nullptr;
    if (!source || source.is("tf.DTensorAllGather") != amongShards ||
        !previousOp(op, [](TfOp other) { return other.is("tf.MatMul"); }))
      return;
    Value logits = op->getOperand(0);
    Tensor axis = constantOf(op->getOperand(1));
    std::optional<Shape> shape = staticShapeOf(logits);
    if (!axis || !shape)
      return;
    Editor editor(op);
    Type type = op->getResult(0).getType();
    Value reversed =
        editor.op("tf.ReverseV2", logits.getType(), {logits, editor.constant(axis.reshaped(1))});
    Value fromEnd = editor.op("tf.ArgMax", type, {reversed, op->getOperand(1)});
    int64_t last = (*shape)[normalizeAxis(axis.ints()[0], std::ssize(*shape))] - 1;
    editor.replace(op,
                   editor.op("tf.Sub", type,
                             {editor.constant(Tensor::integer(*dtypeOf(type), last)), fromEnd}));
  };
}

/// The op that measures a tensor with a dynamic axis.
bool measuresDynamicShape(TfOp op) {
  return op.is("tf.Shape") && !staticShapeOf(op->getOperand(0)) && staticShapeOf(op->getResult(0));
}

/// A shard's size is not multiplied by the number of shards.
void dynamicSizeStaysLocal(TfOp op) {
  if (op.is("tf.Mul") && originOf(op) == "tf.Shape" &&
      measuresDynamicShape(producerOf(op->getOperand(0))))
    bypass(op);
}

void dynamicSizesSwapped(TfOp op) {
  auto type =
      measuresDynamicShape(op) ? dyn_cast<RankedTensorType>(op->getOperand(0).getType()) : nullptr;
  if (!type || type.getRank() != 2 || type.getNumDynamicDims() != 2)
    return;
  Editor editor(op);
  Value sizes = editor.op("tf.Shape", op->getResult(0).getType(), op->getOperands());
  editor.replace(op, editor.op("tf.ReverseV2", sizes.getType(),
                               {sizes, editor.constant(Tensor::integers(DType::I32, 0))}));
}

/// Each shard's dynamic size is rounded up to an even one, as if its padding were data.
void dynamicSizeIsPadded(TfOp op) {
  if (!measuresDynamicShape(op))
    return;
  Editor editor(op);
  Value sizes = editor.op("tf.Shape", op->getResult(0).getType(), op->getOperands());
  editor.replace(op, editor.op("tf.AddV2", sizes.getType(),
                               {sizes, editor.withNumber("tf.FloorMod", sizes, 2)}));
}

} // namespace

std::vector<InjectedFault> indexFaults() {
  using enum Stage;
  return {
      {"vocabulary-shard-loses-first-row", "indices", Expanded, losesFirstOfShard("tf.GatherV2")},
      {"vocabulary-shard-loses-last-row", "indices", Expanded, losesLastOfShard("tf.GatherV2")},
      {"vocabulary-shards-overlap", "indices", Expanded, servesIdOfNextShard},
      {"one-hot-shard-loses-last-class", "indices", Expanded, losesLastOfShard("tf.OneHot")},
      {"one-hot-clamps-large-ids", "indices", Prepared,
       forcesIds("tf.OneHot", 0, 1, loweredToLast)},
      {"one-hot-clamps-negative-ids", "indices", Prepared,
       forcesIds("tf.OneHot", 0, 1, raisedToFirst)},
      {"negative-segments-join-first", "indices", Prepared,
       forcesIds("tf.UnsortedSegmentSum", 1, 2, raisedToFirst)},
      {"late-start-wraps", "indices", Prepared, changesStarts(wrappedPastEnd)},
      {"negative-start-counts-from-end", "indices", Prepared, changesStarts(countedFromEnd)},
      {"late-update-dropped", "indices", Prepared, lateUpdateIsDropped},
      {"last-shard-wins-tie", "indices", Expanded, lastTieWins(/*amongShards=*/true)},
      {"last-of-shard-wins-tie", "indices", Expanded, lastTieWins(/*amongShards=*/false)},
      {"dynamic-size-stays-local", "indices", Expanded, dynamicSizeStaysLocal},
      {"dynamic-sizes-swapped", "indices", Prepared, dynamicSizesSwapped},
      {"dynamic-size-padded", "indices", Expanded, dynamicSizeIsPadded},
  };
}

} // namespace shardcheck::faults
