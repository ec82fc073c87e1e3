#include "passes/rules/extremes.h"

#include "ir/annotations.h"
#include "passes/expansion/relayout.h"

using namespace mlir;

namespace shardcheck::passes {

FactorId addSearchedAxis(RuleBuilder &rule, int64_t axis, int64_t count) {
  int64_t length = rule.size(in(0, axis));
  if (!rule.isStatic() || count <= 0 || count > length ||
      length > std::numeric_limits<int32_t>::max())
    return wholeAxis;
  int64_t bytes = elementBytes(elementTypeOf(rule.operand(0)));
  int64_t candidateBytes = count * (bytes + static_cast<int64_t>(sizeof(int32_t)));
  FactorId factor = rule.exchange(in(0, axis));
  rule.factor(factor).maxShards = length * bytes / candidateBytes;
  return factor;
}

Candidates gatherCandidates(LocalOp &local, Candidates own, const Layout &layout, int64_t length) {
  Emitter &emit = local.emit;
  int64_t last = layout.rank() - 1;
  Value offset = local.shardOffset(layout.spec(last), length, elementTypeOf(own.positions));
  auto gather = [&](Value piece) {
    Value all = emitRelayout(emit, {piece, layout}, layout.withSpec(last, Spec::unsharded()));
    // Candidates stand for no value of the global program.
    if (all != piece)
      all.getDefiningOp()->removeDiscardableAttr(annotation::layout);
    return all;
  };
  return {gather(own.values), gather(emit.binary("tf.AddV2", own.positions, offset))};
}

Value takeAlongLastAxis(Emitter &emit, Value from, Value positions) {
  int64_t last = rankOf(from) - 1;
  return emit.value("tf.GatherV2", withShape(from.getType(), shapeOf(positions)),
                    {from, positions, emit.intScalar(last)},
                    {{"batch_dims", emit.builder().getI64IntegerAttr(last)}});
}

} // namespace shardcheck::passes
