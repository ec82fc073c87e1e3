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
  OpBuilder::InsertionGuard guard(emit.builder());
  emit.builder().setInsertionPoint(top);
  return key = lookUpByDevice(emit, table, firstId);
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
