#include "passes/lowering/keyed_collectives.h"

#include "shardcheck/ir/dialects.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// One more than the largest key that a value can be: a constant, or an entry of one.
int64_t keyAfter(Value key) {
  for (TfOp op = key.getDefiningOp(); op.is("tf.Reshape") || op.is("tf.Slice");
       op = key.getDefiningOp())
    key = op->getOperand(0);
  DenseIntElementsAttr keys;
  int64_t next = 0;
  if (matchPattern(key, m_Constant(&keys)))
    for (const APInt &used : keys)
      next = std::max(next, used.getSExtValue() + 1);
  return next;
}

/// Takes rows, one for each member of a group, between the mesh's order and the run time's.
class RankOrder {
public:
  RankOrder(Mesh mesh, const DeviceGroups &groups) : mesh(mesh), size(groups.size) {
    if (isInRunTimeOrder(mesh, groups))
      return;
    // An assignment that is no partition of the mesh is refused where its keys are made.
    auto sorted = groups.devices;
    llvm::sort(sorted);
    if (!llvm::equal(sorted, llvm::seq(mesh.numDevices())))
      return;
    SmallVector<int64_t> ranks = runTimeRanks(mesh, groups);
    rankOfMember.resize(ranks.size() * size);
    memberOfRank.resize(ranks.size() * size);
    for (auto [index, device] : llvm::enumerate(groups.devices))
      for (int64_t member = 0; member < size; ++member) {
        int64_t rank = ranks[groups.devices[(index / size * size) + member]];
        rankOfMember[(device * size) + member] = rank;
        memberOfRank[(device * size) + rank] = member;
      }
  }

  bool isThatOfMesh() const { return rankOfMember.empty(); }
  Value toRanks(Emitter &emit, Value rows) const { return pick(emit, rows, memberOfRank); }
  Value fromRanks(Emitter &emit, Value rows) const { return pick(emit, rows, rankOfMember); }

private:
  Value pick(Emitter &emit, Value rows, ArrayRef<int64_t> table) const {
    if (isThatOfMesh())
      return rows;
    Value all = emit.intTensor({mesh.numDevices(), size}, table);
    Value own = emit.value("tf.GatherV2", withShape(all.getType(), size),
                           {all, emit.devicePosition(mesh), emit.intScalar(0)});
    return emit.value("tf.GatherV2", rows.getType(), {rows, own, emit.intScalar(0)});
  }

  Mesh mesh;
  int64_t size;
  /// A row for each device.
  SmallVector<int64_t> rankOfMember;
  SmallVector<int64_t> memberOfRank;
};

/// That of the op which is being lowered.
Mesh meshAt(Emitter &emit) { return meshOf(&*emit.builder().getInsertionPoint()); }

} // namespace

void KeyedCollectives::skipUsedKeys() {
  llvm::DenseSet<Value> seenGroupKeys;
  module->walk([&](Operation *op) {
    const OpInfo *info = TfOp(op).info();
    if (!info || info->effect != Effect::Collective || op->getNumOperands() < 4)
      return;
    if (seenGroupKeys.insert(op->getOperand(2)).second)
      nextGroupKey = std::max(nextGroupKey, keyAfter(op->getOperand(2)));
    nextInstanceKey = std::max(nextInstanceKey, keyAfter(op->getOperand(3)));
  });
}

Value KeyedCollectives::groupKey(Emitter &emit, const DeviceGroups &groups) {
  Operation *top = &*emit.builder().getInsertionPoint();
  while (top->getParentOp() && !isa<tf_device::ClusterOp, func::FuncOp>(top->getParentOp()))
    top = top->getParentOp();
  Value &key = groupKeys[{top->getBlock(), groups.size, groups.devices}];
  if (key)
    return key;

  auto [firstId, lastId] = std::ranges::minmax(groups.devices);
  std::vector<int64_t> table(groups.devices.size(), -1);
  if (firstId >= 0 && lastId - firstId + 1 == std::ssize(table))
    for (auto [position, id] : llvm::enumerate(groups.devices))
      table[id - firstId] = nextGroupKey + static_cast<int64_t>(position) / groups.size;
  if (llvm::is_contained(table, -1))
    emit.fail() << "the group assignment must name each device once";
  nextGroupKey += std::ssize(table) / groups.size;
  // An assignment that starts at 0 lists positions, and any other global ids.
  int64_t idOfFirstEntry = firstId == 0 ? firstDeviceId(meshAt(emit)) : firstId;
  OpBuilder::InsertionGuard guard(emit.builder());
  emit.builder().setInsertionPoint(top);
  return key = lookUpByDevice(emit, table, idOfFirstEntry);
}

Value KeyedCollectives::build(Emitter &emit, StringRef name, Type type, Value value,
                              const DeviceGroups &groups, Emitter::Attributes attributes) {
  if (!std::exchange(hasSkippedKeys, true))
    skipUsedKeys();
  Value key = groupKey(emit, groups);
  Value instance = emit.intScalar(nextInstanceKey++);
  return emit.value(name, type, {value, emit.intScalar(groups.size), key, instance}, attributes);
}

Value KeyedCollectives::gather(Emitter &emit, Value value, const DeviceGroups &groups) {
  if (RankOrder order(meshAt(emit), groups); !order.isThatOfMesh()) {
    Value rows = order.fromRanks(emit, gatherByRank(emit, asRow(emit, value), groups));
    auto pieces = llvm::map_to_vector(llvm::seq(groups.size), [&](int64_t member) {
      return emit.value("tf.GatherV2", value.getType(),
                        {rows, emit.intScalar(member), emit.intScalar(0)});
    });
    return emit.concat(pieces, 0);
  }
  return gatherByRank(emit, value, groups);
}

Value KeyedCollectives::allToAll(Emitter &emit, Value rows, const DeviceGroups &groups) {
  RankOrder order(meshAt(emit), groups);
  return order.fromRanks(emit, inCarrier(emit, order.toRanks(emit, rows), [&](Value part) {
                           return build(emit, "tf.CollectiveAllToAllV2", part.getType(), part,
                                        groups);
                         }));
}

Value KeyedCollectives::gatherByRank(Emitter &emit, Value value, const DeviceGroups &groups) {
  Shape shape(shapeOf(value));
  if (ShapedType::isStatic(shape[0]))
    shape[0] *= groups.size;
  return inCarrier(emit, value, [&](Value part) {
    // This op alone has no kernel for bf16.
    Type element = elementTypeOf(part);
    Value wide = element.isBF16() ? emit.cast(part, emit.builder().getF32Type()) : part;
    return emit.cast(
        build(emit, "tf.CollectiveGatherV2", withShape(wide.getType(), shape), wide, groups),
        element);
  });
}

Value lookUpByDevice(Emitter &emit, ArrayRef<int64_t> table, int64_t firstId) {
  Value id = emit.reshape(emit.deviceId(), 1);
  Value position = emit.binary("tf.Sub", id, emit.ints(firstId));
  Value entries = emit.ints(table);
  return emit.reshape(emit.value("tf.Slice", id.getType(), {entries, position, emit.ints(1)}), {});
}

Value asRow(Emitter &emit, Value value) {
  Shape shape(shapeOf(value));
  shape.insert(shape.begin(), 1);
  return emit.value("tf.ExpandDims", withShape(value.getType(), shape), {value, emit.intScalar(0)});
}

Value swapWithFirstAxis(Emitter &emit, Value value, int64_t axis) {
  Shape order = llvm::to_vector<5>(llvm::seq(rankOf(value)));
  std::swap(order[0], order[axis]);
  return emit.transpose(value, order);
}

Type carrierOf(Type element) {
  auto integer = dyn_cast<IntegerType>(element);
  if (!integer)
    return element;
  bool fitsI32 = integer.getWidth() < 32 || (integer.getWidth() == 32 && !integer.isUnsigned());
  return IntegerType::get(element.getContext(), fitsI32 ? 32 : 64);
}

Value inCarrier(Emitter &emit, Value value, llvm::function_ref<Value(Value)> exchange) {
  Type element = elementTypeOf(value);
  auto complex = dyn_cast<ComplexType>(element);
  if (!complex)
    return emit.cast(exchange(emit.cast(value, carrierOf(element))), element);
  Type partType = cast<TensorType>(value.getType()).clone(complex.getElementType());
  Value real = exchange(emit.value("tf.Real", partType, value));
  Value imaginary = exchange(emit.value("tf.Imag", partType, value));
  return emit.value("tf.Complex", cast<TensorType>(real.getType()).clone(element),
                    {real, imaginary});
}

} // namespace shardcheck::passes
