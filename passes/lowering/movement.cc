// Lowers the collectives that only move elements: all-gather, all-scatter, all-to-all and permute.

#include "passes/declarations.h"
#include "passes/lowering/keyed_collectives.h"
#include "passes/lowering/string_gather.h"

#include "llvm/ADT/IntEqClasses.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORALLGATHERLOWERING
#define GEN_PASS_DEF_DTENSORALLSCATTERLOWERING
#define GEN_PASS_DEF_DTENSORALLTOALLLOWERING
#define GEN_PASS_DEF_DTENSORCOLLECTIVEPERMUTELOWERING
#include "passes/passes.h.inc"

namespace {

/// The operand, with at least the rank that the layouts give it.
Value rankedOperand(Emitter &emit, TfOp op, const LayoutChange &change) {
  Value value = op->getOperand(0);
  if (hasRank(value.getType()))
    return value;
  Shape unknown(change.from.rank(), ShapedType::kDynamic);
  return emit.value("tf.Identity", RankedTensorType::get(unknown, elementTypeOf(value)), value);
}

/// XLA has no strings, and needs static shapes.
bool suitsXla(TfOp op, Value value) {
  return deviceTypeOf(op) == "TPU" && hasStaticShape(value.getType()) &&
         isa<IntegerType, FloatType, ComplexType>(elementTypeOf(value));
}

bool holdsStrings(Value value) { return isa<tf_type::StringType>(elementTypeOf(value)); }

Value gatherAnyDtype(Emitter &emit, Value value, const DeviceGroups &groups,
                     KeyedCollectives &keyed) {
  return holdsStrings(value) ? gatherStrings(emit, value, groups, keyed)
                             : keyed.gather(emit, value, groups);
}

/// Where the device's piece starts, if `layout` cuts the given axes into pieces of these sizes.
Value pieceOffsets(Emitter &emit, const Layout &layout, ArrayRef<int64_t> axes,
                   ArrayRef<int64_t> sizes) {
  Mesh mesh = layout.mesh();
  int64_t rank = layout.rank();
  SmallVector<int64_t> steps(mesh.rank() * rank, 0);
  for (int64_t axis : axes)
    steps[mesh.dimIndex(layout.spec(axis).name()).value_or(0) * rank + axis] = sizes[axis];
  Value coordinates = emit.meshCoordinates(mesh);
  Value row = emit.value("tf.MatMul", withShape(coordinates.getType(), {1, rank}),
                         {coordinates, emit.intTensor({mesh.rank(), rank}, steps)});
  return emit.value("tf.Squeeze", withShape(row.getType(), rank), row,
                    {{"squeeze_dims", emit.builder().getI64ArrayAttr(0)}});
}

Value lowerAllScatter(Emitter &emit, TfOp op, const LayoutChange &change, KeyedCollectives &) {
  if (!change.joinedAxes.empty())
    emit.fail() << "the output layout of an all-scatter must be at least as sharded as its input's";
  Value value = rankedOperand(emit, op, change);
  if (change.splitAxes.empty())
    return value;
  Shape shape(shapeOf(value));
  Shape pieces(shape.size(), 1);
  for (int64_t axis : change.splitAxes) {
    pieces[axis] = change.to.numShards(axis);
    if (ShapedType::isStatic(shape[axis]))
      shape[axis] /= pieces[axis];
  }
  Value sizes;
  Value begin;
  if (ShapedType::isStaticShape(shape)) {
    sizes = emit.ints(shape);
    begin = pieceOffsets(emit, change.to, change.splitAxes, shape);
  } else {
    Value counts = emit.ints(pieces);
    sizes = emit.binary("tf.Div", emit.value("tf.Shape", counts.getType(), value), counts);
    begin = emit.binary("tf.Mul", sizes,
                        pieceOffsets(emit, change.to, change.splitAxes, Shape(shape.size(), 1)));
  }
  return emit.value("tf.Slice", withShape(value.getType(), shape), {value, begin, sizes});
}

/// XLA has no op for it here, so each device writes its piece into a buffer, and they add those up.
/// The buffer holds -0, since adding +0 would turn a -0 into +0.
Value gatherBySumming(Emitter &emit, Value value, const LayoutChange &change) {
  Shape shape(shapeOf(value));
  Specs dims;
  for (int64_t axis : change.joinedAxes) {
    shape[axis] *= change.from.numShards(axis);
    dims.push_back(change.from.spec(axis));
  }
  Type type = withShape(value.getType(), shape);
  Value buffer =
      emit.value("tf.Fill", type, {emit.ints(shape), emit.splat({}, elementTypeOf(value), -0.0)});
  Value offsets = pieceOffsets(emit, change.from, change.joinedAxes, shapeOf(value));
  return emit.allReduce(emit.value("tf.XlaDynamicUpdateSlice", type, {buffer, value, offsets}),
                        change.from.mesh(), dims,
                        elementTypeOf(value).isInteger(1) ? Combiner::Any : Combiner::Add);
}

Value lowerAllGather(Emitter &emit, TfOp op, const LayoutChange &change, KeyedCollectives &keyed) {
  if (!change.splitAxes.empty())
    emit.fail() << "the output layout of an all-gather must be at most as sharded as its input's";
  Value value = rankedOperand(emit, op, change);
  if (!change.joinedAxes.empty() && suitsXla(op, value))
    return gatherBySumming(emit, value, change);
  for (int64_t axis : change.joinedAxes) {
    DeviceGroups groups = deviceGroups(change.from.mesh(), change.from.spec(axis));
    Value joined = gatherAnyDtype(emit, swapWithFirstAxis(emit, value, axis), groups, keyed);
    value = swapWithFirstAxis(emit, joined, axis);
  }
  return value;
}

Value gatherThenScatter(Emitter &emit, TfOp op, Value value, const LayoutChange &change) {
  Layout between = change.from;
  Shape shape(shapeOf(value));
  for (int64_t axis : change.joinedAxes) {
    between = between.withSpec(axis, Spec::unsharded());
    if (ShapedType::isStatic(shape[axis]))
      shape[axis] *= change.from.numShards(axis);
  }
  Value whole = emit.changeLayout("tf.DTensorAllGather", withShape(value.getType(), shape), value,
                                  change.from, between);
  return emit.changeLayout("tf.DTensorAllScatter", op->getResult(0).getType(), whole, between,
                           change.to);
}

/// The run-time op exchanges the rows of a matrix, so the split axis goes to the front and back.
Value exchangeRows(Emitter &emit, Value value, int64_t splitAxis, int64_t joinedAxis,
                   const DeviceGroups &groups, KeyedCollectives &keyed) {
  Shape order = llvm::to_vector<5>(llvm::seq(rankOf(value)));
  std::rotate(order.begin(), order.begin() + splitAxis, order.begin() + splitAxis + 1);
  Value front = emit.transpose(value, order);
  Value rows =
      emit.reshape(front, {groups.size, ShapedType::getNumElements(shapeOf(front)) / groups.size});
  rows = keyed.allToAll(emit, rows, groups);

  // Axis 0 now tells the sender of a piece, and belongs just before the joined axis.
  Shape pieces(shapeOf(front));
  pieces[0] /= groups.size;
  pieces.insert(pieces.begin(), groups.size);
  Shape back;
  for (int64_t axis = 0; axis < rankOf(value); ++axis) {
    if (axis == joinedAxis)
      back.push_back(0);
    back.push_back(1 + (llvm::find(order, axis) - order.begin()));
  }
  Shape shape(shapeOf(value));
  shape[splitAxis] /= groups.size;
  shape[joinedAxis] *= groups.size;
  return emit.reshape(emit.transpose(emit.reshape(rows, pieces), back), shape);
}

Value lowerAllToAll(Emitter &emit, TfOp op, const LayoutChange &change, KeyedCollectives &keyed) {
  Value value = rankedOperand(emit, op, change);
  bool movesOneDimension =
      change.joinedAxes.size() == 1 && change.splitAxes.size() == 1 &&
      change.from.spec(change.joinedAxes[0]) == change.to.spec(change.splitAxes[0]);
  if (!movesOneDimension || !hasStaticShape(value.getType()) || holdsStrings(value))
    return gatherThenScatter(emit, op, value, change);
  Mesh mesh = change.from.mesh();
  int64_t joinedAxis = change.joinedAxes[0];
  int64_t splitAxis = change.splitAxes[0];
  Spec dim = change.from.spec(joinedAxis);
  if (!suitsXla(op, value))
    return exchangeRows(emit, value, splitAxis, joinedAxis, deviceGroups(mesh, dim), keyed);
  Builder &builder = emit.builder();
  return emit.value("tf.AllToAll", op->getResult(0).getType(),
                    {value, emit.groupAssignment(mesh, dim)},
                    {{"concat_dimension", builder.getI64IntegerAttr(joinedAxis)},
                     {"split_dimension", builder.getI64IntegerAttr(splitAxis)},
                     {"split_count", builder.getI64IntegerAttr(mesh.dimSize(dim.name()))}});
}

/// The sets of devices that the pairs connect, if those are of one size; otherwise all devices.
DeviceGroups connectedDevices(Mesh mesh, ArrayRef<int64_t> sourceOf) {
  llvm::IntEqClasses classes(sourceOf.size());
  for (auto [target, source] : llvm::enumerate(sourceOf))
    if (source >= 0)
      classes.join(target, source);
  classes.compress();
  std::vector<SmallVector<int64_t>> members(classes.getNumClasses());
  for (int64_t device = 0; device < mesh.numDevices(); ++device)
    members[classes[device]].push_back(device);
  DeviceGroups groups{std::ssize(members.front())};
  for (const SmallVector<int64_t> &group : members) {
    if (std::ssize(group) != groups.size)
      return deviceGroups(mesh, allDimensions(mesh));
    groups.devices.append(group);
  }
  return groups;
}

/// Only XLA has this op. Elsewhere each ring of devices gathers, and each picks its source's value.
Value lowerPermute(Emitter &emit, TfOp op, KeyedCollectives &keyed) {
  Value value = op->getOperand(0);
  Mesh mesh = meshOf(op);
  // TensorFlow does not declare the op for bools.
  if (mesh.isEmpty() || (suitsXla(op, value) && !elementTypeOf(value).isInteger(1)))
    return {};
  DenseIntElementsAttr pairs = groupAssignmentOf(op);
  DeviceGroups rows = pairs ? toGroups(pairs) : DeviceGroups();
  if (rows.size != 2 || !hasRank(value.getType()) ||
      llvm::any_of(rows.devices, [&](int64_t id) { return id < 0 || id >= mesh.numDevices(); })) {
    emit.fail() << "a permute needs a ranked operand, and constant pairs of its mesh's devices";
    return {};
  }
  SmallVector<int64_t> sourceOf(mesh.numDevices(), -1);
  for (size_t row = 0; row < rows.devices.size(); row += 2)
    sourceOf[rows.devices[row + 1]] = rows.devices[row];
  DeviceGroups groups = connectedDevices(mesh, sourceOf);
  SmallVector<int64_t> placeOf(mesh.numDevices());
  for (auto [position, device] : llvm::enumerate(groups.devices))
    placeOf[device] = static_cast<int64_t>(position) % groups.size;

  Value row = asRow(emit, value);
  Value all = gatherAnyDtype(emit, row, groups, keyed);
  // A device that is no target picks a further row, of zeros.
  if (llvm::is_contained(sourceOf, -1))
    all = emit.concat({all, emit.unary("tf.ZerosLike", row)}, 0);
  Value pick = lookUpByDevice(
      emit,
      llvm::map_to_vector(
          sourceOf, [&](int64_t source) { return source < 0 ? groups.size : placeOf[source]; }),
      firstDeviceId(mesh));
  return emit.value("tf.GatherV2", value.getType(), {all, pick, emit.intScalar(0)});
}

/// A pass that lowers each op of one name that changes a layout.
template <typename Declared> struct LayoutChangeLowering : Declared {
  void lowerAll(StringRef name,
                Value (*lower)(Emitter &, TfOp, const LayoutChange &, KeyedCollectives &)) {
    ModuleOp module = this->getOperation();
    if (!hasOpNamed(module, name))
      return this->markAllAnalysesPreserved();
    KeyedCollectives keyed(module);
    auto lowerOne = [&](Emitter &emit, TfOp op) {
      FailureOr<LayoutChange> change = layoutChangeOf(op);
      if (succeeded(change))
        return lower(emit, op, *change, keyed);
      emit.markFailed();
      return Value();
    };
    if (failed(lowerEach(module, name, lowerOne)))
      this->signalPassFailure();
  }
};

struct AllGatherLowering
    : LayoutChangeLowering<impl::DTensorAllGatherLoweringBase<AllGatherLowering>> {
  void runOnOperation() override { lowerAll("tf.DTensorAllGather", lowerAllGather); }
};

struct AllScatterLowering
    : LayoutChangeLowering<impl::DTensorAllScatterLoweringBase<AllScatterLowering>> {
  void runOnOperation() override { lowerAll("tf.DTensorAllScatter", lowerAllScatter); }
};

struct AllToAllLowering
    : LayoutChangeLowering<impl::DTensorAllToAllLoweringBase<AllToAllLowering>> {
  void runOnOperation() override { lowerAll("tf.DTensorAllToAll", lowerAllToAll); }
};

struct PermuteLowering : impl::DTensorCollectivePermuteLoweringBase<PermuteLowering> {
  void runOnOperation() override {
    if (!hasOpNamed(getOperation(), "tf.CollectivePermute"))
      return markAllAnalysesPreserved();
    KeyedCollectives keyed(getOperation());
    auto lower = [&](Emitter &emit, TfOp op) { return lowerPermute(emit, op, keyed); };
    if (failed(lowerEach(getOperation(), "tf.CollectivePermute", lower)))
      signalPassFailure();
  }
};

} // namespace
} // namespace shardcheck::passes
