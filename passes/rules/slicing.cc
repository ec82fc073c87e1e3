#include "passes/rules/rule_table.h"
#include "passes/support/constants.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// Passes through each axis but `except` of the operands `[first, end)` and of all results.
void passAllBut(RuleBuilder &rule, ArrayRef<int64_t> except, size_t first, size_t end) {
  for (int64_t axis = 0; axis < rule.resultRank(); ++axis) {
    if (llvm::is_contained(except, axis))
      continue;
    Axes axes;
    for (size_t operand = first; operand < end; ++operand)
      axes.push_back(in(operand, axis));
    for (size_t result = 0; result < rule.numResults(); ++result)
      axes.push_back(out(axis, result));
    rule.pass(axes);
  }
}

/// For an op that works along the axes in one operand, on the operands `[first, end)`.
void alongAxes(RuleBuilder &rule, size_t axisOperand, size_t first, size_t end) {
  if (std::optional<Shape> axes = rule.constantAxes(axisOperand, rule.resultRank()))
    passAllBut(rule, *axes, first, end);
}

void concatRule(RuleBuilder &rule) { alongAxes(rule, 0, 1, rule.numOperands()); }
void concatV2Rule(RuleBuilder &rule) {
  alongAxes(rule, rule.numOperands() - 1, 0, rule.numOperands() - 1);
}
void splitRule(RuleBuilder &rule) { alongAxes(rule, 0, 1, 2); }
void splitVRule(RuleBuilder &rule) { alongAxes(rule, 2, 0, 1); }
void reverseRule(RuleBuilder &rule) { alongAxes(rule, 1, 0, 1); }

/// `tf.Pack` and `tf.Unpack`: one tensor has an axis more than all those on the other side.
void stackRule(RuleBuilder &rule) {
  bool packs = rule.op().is("tf.Pack");
  int64_t rank = packs ? rule.resultRank() : rule.operandRank(0);
  if (rank == 0)
    return;
  int64_t stacked = llvm::mod(rule.op().intAttr("axis"), rank);
  for (int64_t axis = 0; axis < rank - 1; ++axis) {
    int64_t inStack = axis < stacked ? axis : axis + 1;
    Axes axes = {packs ? out(inStack) : in(0, inStack)};
    for (size_t piece = 0; piece < (packs ? rule.numOperands() : rule.numResults()); ++piece)
      axes.push_back(packs ? in(piece, axis) : out(axis, piece));
    rule.pass(axes);
  }
}

/// An axis that padding or slicing leaves at its size is not touched.
void keptSizesRule(RuleBuilder &rule) {
  rule.operandRule(0).informs = true;
  for (int64_t axis = 0; axis < rule.resultRank(); ++axis)
    rule.passIfEqual({in(0, axis), out(axis)});
}

void sliceRule(RuleBuilder &rule) {
  keptSizesRule(rule);
  rule.alwaysExpandWith([](LocalOp &local) {
    local.useResultShapeAs(2);
    return local.build();
  });
}

void dynamicUpdateSliceRule(RuleBuilder &rule) {
  for (int64_t axis = 0; axis < rule.resultRank(); ++axis)
    rule.passIfEqual({in(0, axis), in(1, axis), out(axis)});
}

/// A repeated axis is sharded by giving each device fewer repeats of the whole.
void tileRule(RuleBuilder &rule) {
  keptSizesRule(rule);
  if (!rule.isStatic() || rule.operandRank(0) != rule.resultRank() ||
      llvm::is_contained(rule.operandShape(0), 0))
    return;
  for (int64_t axis = 0; axis < rule.resultRank(); ++axis)
    if (int64_t repeats = rule.size(out(axis)) / rule.size(in(0, axis)); repeats > 1)
      rule.factor(rule.pass(out(axis))).granule = repeats;
  rule.expandWith([](LocalOp &local) {
    Shape repeats;
    for (auto [after, before] : llvm::zip(local.resultShape(), shapeOf(local.operands[0])))
      repeats.push_back(after / std::max<int64_t>(before, 1));
    local.operands[1] = local.emit.ints(repeats, elementTypeOf(local.operands[1]));
    return local.build();
  });
}

/// An axis that a strided slice neither drops, adds nor reverses.
struct SlicedAxis {
  int64_t ofWhole;
  int64_t ofSlice;
  /// Its bit in the masks; 0 if the op does not mention it.
  int64_t bit = 0;
  int64_t stride = 1;
};

/// Nothing if the strides are not constant, or the masks do not fit the ranks.
SmallVector<SlicedAxis> forwardAxes(RuleBuilder &rule, int64_t wholeRank, int64_t sliceRank) {
  constexpr size_t maxEntries = 62;
  auto strides = constantInts(rule.operand(3));
  if (!strides || strides->size() > maxEntries)
    return {};
  auto begins = constantInts(rule.operand(1));
  TfOp op = rule.op();
  int64_t numEntries = std::ssize(*strides);
  int64_t mentioned = (int64_t{1} << numEntries) - 1;
  int64_t ellipsis = op.intAttr("ellipsis_mask") & mentioned;
  int64_t added = op.intAttr("new_axis_mask") & mentioned & ~ellipsis;
  int64_t unmentioned = wholeRank - numEntries + llvm::popcount<uint64_t>(added | ellipsis);

  SmallVector<SlicedAxis> axes;
  int64_t whole = 0;
  int64_t slice = 0;
  auto skipUnmentioned = [&] {
    for (; unmentioned > 0; --unmentioned)
      axes.push_back({whole++, slice++});
  };
  for (auto [entry, stride] : llvm::enumerate(*strides)) {
    int64_t bit = int64_t{1} << entry;
    if ((ellipsis & bit) != 0) {
      skipUnmentioned();
    } else if ((added & bit) != 0) {
      ++slice;
    } else if ((op.intAttr("shrink_axis_mask") & bit) != 0) {
      ++whole;
    } else {
      // Steps start at the same place in each shard only if that is counted from the front.
      bool startsAtFront = (op.intAttr("begin_mask") & bit) != 0 ||
                           (begins && entry < begins->size() && (*begins)[entry] >= 0);
      if (stride == 1 || (stride > 1 && startsAtFront))
        axes.push_back({whole, slice, bit, stride});
      ++whole;
      ++slice;
    }
  }
  skipUnmentioned();
  return whole == wholeRank && slice == sliceRank ? axes : SmallVector<SlicedAxis>();
}

/// Passes through the axes that the slice runs along from end to end. The bounds of those are
/// global, so the masks are set to ignore them. `wholes` and `slice` name tensors, with any axis.
void passFullAxes(RuleBuilder &rule, ArrayRef<Axis> wholes, Axis slice) {
  auto rankOfTensor = [&](Axis axis) { return std::ssize(rule.shapeWith(axis)); };
  int64_t fromStart = 0;
  int64_t toEnd = 0;
  for (SlicedAxis sliced : forwardAxes(rule, rankOfTensor(wholes[0]), rankOfTensor(slice))) {
    Axes axes = {slice.at(sliced.ofSlice)};
    for (Axis whole : wholes)
      axes.push_back(whole.at(sliced.ofWhole));
    int64_t length = rule.size(axes[1]);
    if (length < 0 || length % sliced.stride != 0 || length / sliced.stride != rule.size(axes[0]))
      continue;
    rule.pass(axes);
    fromStart |= sliced.stride == 1 ? sliced.bit : 0;
    toEnd |= sliced.bit;
  }
  rule.expandWith([=](LocalOp &local) {
    for (auto [mask, bits] : {std::pair("begin_mask", fromStart), std::pair("end_mask", toEnd)})
      local.setAttribute(mask,
                         local.emit.builder().getI64IntegerAttr(local.op.intAttr(mask) | bits));
    if (local.op.is("tf.StridedSliceGrad"))
      local.useResultShapeAs(0);
    return local.build();
  });
}

void stridedSliceRule(RuleBuilder &rule) { passFullAxes(rule, in(0, 0), out(0)); }
void stridedSliceGradRule(RuleBuilder &rule) { passFullAxes(rule, out(0), in(4, 0)); }
void stridedUpdateRule(RuleBuilder &rule) { passFullAxes(rule, {in(0, 0), out(0)}, in(4, 0)); }

} // namespace

void addSlicingRules(RuleTable &table) {
  table.add({"Concat"}, concatRule);
  table.add({"ConcatV2"}, concatV2Rule);
  table.add({"ConcatOffset"}, smallOperandsRule);
  table.add({"Split"}, splitRule);
  table.add({"SplitV"}, splitVRule);
  table.add({"ReverseV2"}, reverseRule);
  table.add({"Pack", "Unpack"}, stackRule);
  table.add({"Pad", "PadV2", "MirrorPad", "MirrorPadGrad"}, keptSizesRule);
  table.add({"Slice", "XlaDynamicSlice"}, sliceRule);
  table.add({"XlaDynamicUpdateSlice"}, dynamicUpdateSliceRule);
  table.add({"Tile"}, tileRule);
  table.add({"StridedSlice"}, stridedSliceRule);
  table.add({"StridedSliceGrad"}, stridedSliceGradRule);
  table.add({"TensorStridedSliceUpdate"}, stridedUpdateRule);
}

} // namespace shardcheck::passes
