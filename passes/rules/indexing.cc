#include "passes/rules/indexing.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// Wide enough, and signed, so that subtracting an offset cannot wrap.
Value asSignedIndices(Emitter &emit, Value indices) {
  Type element = elementTypeOf(indices);
  return element.isSignlessInteger(32) ? indices : emit.cast(indices, emit.builder().getI64Type());
}

OwnIndices relativeTo(Emitter &emit, Value indices, Value offsets, Value lengths) {
  Value own = emit.binary("tf.Sub", indices, offsets);
  Value zero = emit.intScalar(0, elementTypeOf(own));
  return {own, emit.binary("tf.LogicalAnd", emit.compare("tf.GreaterEqual", own, zero),
                           emit.compare("tf.Less", own, lengths))};
}

} // namespace

OwnIndices ownIndices(LocalOp &local, Value indices, Spec dim, int64_t length) {
  indices = asSignedIndices(local.emit, indices);
  Type index = elementTypeOf(indices);
  Value offset = local.shardOffset(dim, length, index);
  return relativeTo(local.emit, indices, offset, local.emit.intScalar(length, index));
}

OwnIndices ownIndexTuples(LocalOp &local, Value indices, const Layout &layout,
                          ArrayRef<int64_t> shardShape) {
  Emitter &emit = local.emit;
  indices = asSignedIndices(emit, indices);
  Type index = elementTypeOf(indices);
  int64_t depth = shapeOf(indices).back();
  SmallVector<Value> offsets;
  for (int64_t axis = 0; axis < depth; ++axis)
    offsets.push_back(local.shardOffset(layout.spec(axis), shardShape[axis], index));
  Value corner = emit.value("tf.Pack", RankedTensorType::get({depth}, index), offsets);
  OwnIndices own =
      relativeTo(emit, indices, corner, emit.ints(shardShape.take_front(depth), index));
  own.isInside = emit.reduce("tf.All", own.isInside, rankOf(indices) - 1, /*keepDims=*/true);
  return own;
}

std::optional<Combiner> additionOf(Type element) {
  if (element.isInteger(1))
    return Combiner::Any;
  if (isa<IntegerType, FloatType, ComplexType>(element))
    return Combiner::Add;
  return std::nullopt;
}

Value keepWhere(Emitter &emit, Value values, Value mask) {
  Shape shape(shapeOf(mask));
  shape.resize(rankOf(values), 1);
  return emit.select(emit.reshape(mask, shape), values,
                     emit.splat({}, elementTypeOf(values), -0.0));
}

FactorId addGatheredAxis(RuleBuilder &rule, int64_t axis, Combiner addition) {
  FactorId id = rule.reduce(in(0, axis), addition);
  rule.factor(id).priority = -1;
  rule.factor(id).onlyIfCheaper = true;
  return id;
}

void gatherAlong(RuleBuilder &rule, int64_t axis, int64_t batchRank) {
  int64_t indexRank = rule.operandRank(1);
  int64_t growth = indexRank - batchRank - 1;
  if (batchRank < 0 || batchRank > std::min(axis, indexRank) ||
      rule.resultRank() != rule.operandRank(0) + growth || !hasRank(rule.operand(1).getType()))
    return;
  for (int64_t own = 0; own < rule.operandRank(0); ++own) {
    if (own < batchRank)
      rule.pass({in(0, own), in(1, own), out(own)});
    else if (own != axis)
      rule.pass({in(0, own), out(own < axis ? own : own + growth)});
  }
  // The indices are the smaller operand, so they yield.
  for (int64_t own = batchRank; own < indexRank; ++own)
    rule.factor(rule.pass({in(1, own), out(axis + own - batchRank)})).priority = -1;

  std::optional<Combiner> addition = additionOf(elementTypeOf(rule.operand(0)));
  if (!addition || !rule.isStatic())
    return;
  FactorId gathered = addGatheredAxis(rule, axis, *addition);
  rule.expandWith([=](LocalOp &local) -> Values {
    if (!local.isSharded(gathered))
      return local.build();
    Emitter &emit = local.emit;
    auto [indices, isInside] = ownIndices(local, local.operands[1], local.specOf(gathered),
                                          shapeOf(local.operands[0])[axis]);
    local.operands[1] = emit.select(isInside, indices, emit.intScalar(0, elementTypeOf(indices)));
    // In the result, the operand's axes before `axis` stand among those of the indices.
    Shape maskShape(shapeOf(isInside));
    maskShape.insert(maskShape.begin() + batchRank, axis - batchRank, 1);
    return {keepWhere(emit, local.build()[0], emit.reshape(isInside, maskShape))};
  });
}

Value scatterIntoShard(LocalOp &local, StringRef name, Value target, const Layout &layout,
                       Value indices, Value updates) {
  Emitter &emit = local.emit;
  int64_t depth = shapeOf(indices).back();
  const auto *sharded =
      llvm::find_if(layout.specs().take_front(depth), [](Spec spec) { return spec.isSharded(); });
  int64_t axis = sharded - layout.specs().begin();
  if (axis == depth) {
    Value updated = emit.value(name, target.getType(), {target, indices, updates});
    if (Attribute policy = local.op->getAttr(badIndicesPolicy))
      updated.getDefiningOp()->setAttr(badIndicesPolicy, policy);
    return updated;
  }
  if (llvm::is_contained(shapeOf(target), 0))
    return target;

  // The updates of other devices go into a spare slice at the end, which is then cut off.
  int64_t length = shapeOf(target)[axis];
  OwnIndices own = ownIndexTuples(local, indices, layout, shapeOf(target));
  Shape spare(depth, 0);
  spare[axis] = length;
  Value redirected =
      emit.select(own.isInside, own.indices, emit.ints(spare, elementTypeOf(own.indices)));
  Value longer = emit.concat({target, emit.sliceAxis(target, axis, int64_t{0}, 1)}, axis);
  Value updated = emit.value(name, longer.getType(), {longer, redirected, updates});
  return emit.sliceAxis(updated, axis, int64_t{0}, length);
}

} // namespace shardcheck::passes
