#include "passes/rules/indexing.h"
#include "passes/rules/rule_table.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

void gatherRule(RuleBuilder &rule) { gatherAlong(rule, 0, 0); }

void gatherV2Rule(RuleBuilder &rule) {
  int64_t batchRank = rule.op().intAttr("batch_dims");
  if (batchRank < 0)
    batchRank += rule.operandRank(1);
  // TensorFlow reads an axis of 0 as the first after the batch.
  if (std::optional<int64_t> axis = rule.constantAxis(2, rule.operandRank(0)))
    gatherAlong(rule, *axis == 0 ? batchRank : *axis, batchRank);
}

/// The ranks in an op whose indices are tuples: it moves between a tensor of shape
/// `[indexed..., rest...]` and a list of slices of shape `[listed..., rest...]`.
struct TupleRanks {
  int64_t listed, indexed, rest;
};

std::optional<TupleRanks> tupleRanks(RuleBuilder &rule, size_t indices, int64_t tensorRank,
                                     int64_t listRank) {
  TupleRanks ranks{rule.operandRank(indices) - 1, rule.size(in(indices, -1)), 0};
  if (ranks.listed < 0 || ranks.indexed < 0 || ranks.indexed > tensorRank)
    return std::nullopt;
  ranks.rest = tensorRank - ranks.indexed;
  return ranks.listed + ranks.rest == listRank ? std::optional(ranks) : std::nullopt;
}

void gatherNdRule(RuleBuilder &rule) {
  auto ranks = tupleRanks(rule, 1, rule.operandRank(0), rule.resultRank());
  if (!ranks)
    return;
  rule.passLeading(1, ranks->listed);
  for (int64_t axis = -ranks->rest; axis < 0; ++axis)
    rule.pass({in(0, axis), out(axis)});
  std::optional<Combiner> addition = additionOf(elementTypeOf(rule.operand(0)));
  // An ignored index gives +0, but a sum to which no device contributes is -0.
  if (!addition || !rule.isStatic() || rule.op().stringAttr(badIndicesPolicy) == "IGNORE")
    return;
  for (int64_t axis = 0; axis < ranks->indexed; ++axis)
    addGatheredAxis(rule, axis, *addition);
  rule.expandWith([depth = ranks->indexed](LocalOp &local) -> Values {
    const Layout &layout = local.operandLayouts[0];
    if (Layout(local.mesh, layout.specs().take_front(depth)).isReplicated())
      return local.build();
    Emitter &emit = local.emit;
    auto [indices, isInside] =
        ownIndexTuples(local, local.operands[1], layout, shapeOf(local.operands[0]));
    local.operands[1] = emit.select(isInside, indices, emit.intScalar(0, elementTypeOf(indices)));
    return {
        keepWhere(emit, local.build()[0], emit.reshape(isInside, shapeOf(isInside).drop_back()))};
  });
}

/// Whether a scatter can tell which of its updates fall into a shard.
bool canShardIndexedAxes(RuleBuilder &rule, size_t indices) {
  return rule.isStatic() && rule.operandRank(indices) > 1;
}

void scatterNdRule(RuleBuilder &rule) {
  auto ranks = tupleRanks(rule, 0, rule.resultRank(), rule.operandRank(1));
  std::optional<Combiner> addition = additionOf(elementTypeOf(rule.operand(1)));
  if (!ranks || !addition || !canShardIndexedAxes(rule, 0))
    return;
  for (int64_t axis = 0; axis < ranks->indexed; ++axis)
    rule.pass(out(axis));
  for (int64_t axis = -ranks->rest; axis < 0; ++axis)
    rule.pass({in(1, axis), out(axis)});
  for (int64_t axis = 0; axis < ranks->listed; ++axis)
    rule.reduce({in(0, axis), in(1, axis)}, *addition);
  rule.expandWith([depth = ranks->indexed](LocalOp &local) -> Values {
    const Layout &layout = local.resultLayouts[0];
    if (Layout(local.mesh, layout.specs().take_front(depth)).isReplicated()) {
      local.useResultShapeAs(2);
      return local.build();
    }
    Value zeros = local.emit.splat(local.resultShape(), elementTypeOf(local.operands[1]), 0);
    return {scatterIntoShard(local, "tf.TensorScatterAdd", zeros, layout, local.operands[0],
                             local.operands[1])};
  });
}

/// Every device sees all updates, in their order, and applies those that fall into its shard.
void tensorScatterRule(RuleBuilder &rule) {
  auto ranks = tupleRanks(rule, 1, rule.resultRank(), rule.operandRank(2));
  if (!ranks || !canShardIndexedAxes(rule, 1))
    return;
  rule.onConflict(OnConflict::FollowFirst);
  rule.passLeading(0, ranks->indexed);
  for (int64_t axis = -ranks->rest; axis < 0; ++axis)
    rule.pass({in(0, axis), in(2, axis), out(axis)});
  rule.expandWith([](LocalOp &local) -> Values {
    return {scatterIntoShard(local, local.op.name(), local.operands[0], local.resultLayouts[0],
                             local.operands[1], local.operands[2])};
  });
}

/// Makes the indices in one operand, and their count in another, those of a shard of result `axis`.
/// An index that belongs to another device becomes -1, which the op skips.
void shardIndexedResultAxis(RuleBuilder &rule, int64_t axis, size_t indices, size_t count) {
  FactorId factor = rule.pass(out(axis));
  rule.expandWith([=](LocalOp &local) {
    if (!local.isSharded(factor))
      return local.build();
    Emitter &emit = local.emit;
    int64_t length = local.resultShape()[axis];
    OwnIndices own = ownIndices(local, local.operands[indices], local.specOf(factor), length);
    local.operands[indices] =
        emit.select(own.isInside, own.indices, emit.intScalar(-1, elementTypeOf(own.indices)));
    local.operands[count] = emit.intScalar(length, elementTypeOf(local.operands[count]));
    return local.build();
  });
}

void oneHotRule(RuleBuilder &rule) {
  int64_t rank = rule.resultRank();
  if (rank != rule.operandRank(0) + 1 || !hasRank(rule.operand(0).getType()))
    return;
  int64_t hot = llvm::mod(rule.op().intAttr("axis"), rank);
  for (int64_t axis = 0; axis < rank - 1; ++axis)
    rule.pass({in(0, axis), out(axis < hot ? axis : axis + 1)});
  shardIndexedResultAxis(rule, hot, 0, 1);
}

template <Combiner With> void segmentRule(RuleBuilder &rule) {
  int64_t listed = rule.operandRank(1);
  if (rule.resultRank() != rule.operandRank(0) - listed + 1 || !hasRank(rule.operand(1).getType()))
    return;
  for (int64_t axis = 1; axis < rule.resultRank(); ++axis)
    rule.pass({in(0, listed + axis - 1), out(axis)});
  for (int64_t axis = 0; axis < listed; ++axis)
    rule.reduce({in(0, axis), in(1, axis)}, With);
  shardIndexedResultAxis(rule, 0, 1, 2);
}

} // namespace

void addGatherScatterRules(RuleTable &table) {
  table.add({"Gather"}, gatherRule);
  table.add({"GatherV2"}, gatherV2Rule);
  table.add({"GatherNd"}, gatherNdRule);
  table.add({"ScatterNd"}, scatterNdRule);
  table.add({"TensorScatterAdd", "TensorScatterUpdate"}, tensorScatterRule);
  table.add({"OneHot"}, oneHotRule);
  table.add({"UnsortedSegmentSum"}, segmentRule<Combiner::Add>);
  table.add({"UnsortedSegmentProd"}, segmentRule<Combiner::Mul>);
  table.add({"UnsortedSegmentMax"}, segmentRule<Combiner::Max>);
  table.add({"UnsortedSegmentMin"}, segmentRule<Combiner::Min>);
  table.add({"DynamicStitch"}, gatheringRule);
}

} // namespace shardcheck::passes
