// The ops that cut, join and pad.

#include "frontends/tensorflow/formulas/families.h"
#include "frontends/tensorflow/kernels/strided_slice.h"

namespace shardcheck::formulas {
namespace {

SymbolicTensors concat(FormulaCall &call) {
  return {concatenated(call.operands.drop_front(), knownScalar(call, 0))};
}

SymbolicTensors concatV2(FormulaCall &call) {
  return {concatenated(call.operands.drop_back(), knownScalar(call, call.operands.size() - 1))};
}

SymbolicTensors pack(FormulaCall &call) {
  int64_t axis = opOf(call).intAttr("axis");
  SymbolicTensors parts;
  for (const SymbolicTensor &part : call.operands) {
    requireShape(part, call[0].shape);
    parts.push_back(withNewAxis(part, axis));
  }
  return {concatenated(parts, axis)};
}

/// The counts before each axis, and those after it.
std::pair<Shape, Shape> paddingsOf(FormulaCall &call) {
  requireShape(call[1], {call[0].rank(), 2});
  Tensor counts = call.known(1);
  std::pair<Shape, Shape> sides;
  for (auto [position, count] : llvm::enumerate(kernels::indicesOf(counts)))
    (position % 2 == 0 ? sides.first : sides.second)
        .push_back(kernels::checkedCount(count, "a padding"));
  return sides;
}

SymbolicTensors pad(FormulaCall &call) {
  auto [before, after] = paddingsOf(call);
  if (call.operands.size() == 2)
    return {paddedWith(call[0], numberOf(call.pool, call[0].dtype, 0), before, after)};
  requireSameDType({call[0], call[2]});
  return {paddedWith(call[0], call[2].only(), before, after)};
}

SymbolicTensors mirrorPad(FormulaCall &call) {
  llvm::StringRef mode = opOf(call).stringAttr("mode");
  require(mode == "REFLECT" || mode == "SYMMETRIC", "unknown mode '{0}'", mode);
  auto [before, after] = paddingsOf(call);
  return {mirrored(call[0], before, after, /*repeatsEdge=*/mode == "SYMMETRIC")};
}

/// The axes without padding count the lanes.
SymbolicTensors mirrorPadGrad(FormulaCall &call) {
  auto [before, after] = paddingsOf(call);
  Shape shape = call[0].shape;
  Shape lanes;
  for (auto [axis, size, low, high] : llvm::enumerate(shape, before, after)) {
    size = kernels::checkedCount(size - low - high, "a size");
    if (low + high == 0)
      lanes.push_back(axis);
  }
  return {laneByLane(call, 0, call[0].dtype, shape, lanes,
                     {{call[0], lanes}, {call[1], Shape(lanes.size(), -1)}})};
}

SymbolicTensors reverse(FormulaCall &call) {
  Shape axes = knownList(call, 1);
  for (int64_t &axis : axes)
    axis = normalizeAxis(axis, call[0].rank());
  return {reversedAlong(call[0], axes)};
}

Terms startIn(const SymbolicTensor &list) {
  require(list.rank() <= 1, "a start must be a vector");
  requireKind(list, Kind::Integer);
  return componentsOf(list);
}

SymbolicTensors slice(FormulaCall &call) {
  Terms start = startIn(call[1]);
  Shape sizes = kernels::listOf(call.known(2), call[0].rank(), "size");
  require(start.size() == sizes.size(), "the slice needs a start for each axis");
  Shape places;
  for (auto [size, first, whole] : llvm::zip(sizes, start, call[0].shape)) {
    if (size == -1 && !first->is(TermKind::Constant))
      throw Unsupported("the size of its result is not a constant");
    if (size == -1 && first->number >= 0 && first->number <= whole)
      size = whole - static_cast<int64_t>(first->number);
    require(size >= 0 && size <= whole, "a slice of {0} does not fit into {1}", size, whole);
    places.push_back(whole - size + 1);
  }
  call.failsUnless({}, [&](Index) { return isInside(call.pool, start, places); });
  return {blockAt(call[0], start, sizes)};
}

SymbolicTensors split(FormulaCall &call) {
  int64_t count = call.op->getNumResults();
  require(count > 0, "there must be a result");
  int64_t axis = knownScalar(call, 0);
  return cutAlong(call[1], axis, Shape(count, call[1].dim(axis) / count));
}

SymbolicTensors splitV(FormulaCall &call) {
  int64_t axis = knownScalar(call, 2);
  Shape sizes = kernels::listOf(call.known(1), call.op->getNumResults(), "size_splits");
  if (int64_t *open = llvm::find(sizes, -1); open != sizes.end()) {
    *open = 0;
    int64_t taken = 0;
    for (int64_t size : sizes)
      taken += kernels::checkedCount(size, "a size");
    *open = call[0].dim(axis) - taken;
  }
  return cutAlong(call[0], axis, sizes);
}

SymbolicTensors unpack(FormulaCall &call) {
  int64_t axis = normalizeAxis(opOf(call).intAttr("axis"), call[0].rank());
  Shape shape = kernels::sizesAlong(call[0].shape, otherAxes(call[0].rank(), axis));
  SymbolicTensors parts = cutAlong(call[0], axis, Shape(call.op->getNumResults(), 1));
  for (SymbolicTensor &part : parts)
    part = reshaped(part, shape);
  return parts;
}

Lattice latticeOf(FormulaCall &call, ShapeRef whole) {
  DetachedHost host;
  Tensor operands[] = {Tensor(), call.known(1), call.known(2), call.known(3)};
  kernels::StridedView view = kernels::stridedView({call.op, operands, host}, whole);
  return {whole, view.shape, view.strides, view.offset};
}

SymbolicTensors stridedSlice(FormulaCall &call) {
  return {latticeOf(call, call[0].shape).takenFrom(call[0])};
}

SymbolicTensors stridedSliceGrad(FormulaCall &call) {
  SymbolicTensor zeros{call[4].dtype, knownList(call, 0), numberOf(call.pool, call[4].dtype, 0)};
  return {latticeOf(call, zeros.shape).writtenInto(zeros, call[4])};
}

SymbolicTensors stridedSliceUpdate(FormulaCall &call) {
  Lattice lattice = latticeOf(call, call[0].shape);
  return {lattice.writtenInto(call[0], broadcastTo(call[4], lattice.shape()))};
}

SymbolicTensors tile(FormulaCall &call) { return {tiled(call[0], knownList(call, 1))}; }

SymbolicTensors dynamicSlice(FormulaCall &call) {
  Shape sizes = knownList(call, 2);
  return {blockAt(call[0], clampedStart(startIn(call[1]), sizes, call[0].shape), sizes)};
}

SymbolicTensors dynamicUpdateSlice(FormulaCall &call) {
  return {
      withBlock(call[0], clampedStart(startIn(call[2]), call[1].shape, call[0].shape), call[1])};
}

} // namespace

llvm::ArrayRef<FormulaRow> slicingFormulas() {
  static constexpr FormulaRow rows[] = {
      {"tf.Concat", concat},
      {"tf.ConcatV2", concatV2},
      {"tf.MirrorPad", mirrorPad},
      {"tf.MirrorPadGrad", mirrorPadGrad},
      {"tf.Pack", pack},
      {"tf.Pad", pad},
      {"tf.PadV2", pad},
      {"tf.ReverseV2", reverse},
      {"tf.Slice", slice},
      {"tf.Split", split},
      {"tf.SplitV", splitV},
      {"tf.StridedSlice", stridedSlice},
      {"tf.StridedSliceGrad", stridedSliceGrad},
      {"tf.TensorStridedSliceUpdate", stridedSliceUpdate},
      {"tf.Tile", tile},
      {"tf.Unpack", unpack},
      {"tf.XlaDynamicSlice", dynamicSlice},
      {"tf.XlaDynamicUpdateSlice", dynamicUpdateSlice},
  };
  return rows;
}

} // namespace shardcheck::formulas
