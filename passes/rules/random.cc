#include "passes/rules/rule_table.h"
#include "passes/support/constants.h"
#include "passes/support/device_grid.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// An odd number with no pattern in its bits, so that the seeds of one op's shards do not run into
/// the neighbouring seeds that a program gives its other ops.
constexpr int64_t seedSpacing = 0x3C6EF35F;

/// Replicas draw the same samples and shards different ones: the shard's number goes into the seed.
Values drawOwnShard(LocalOp &local) {
  Emitter &emit = local.emit;
  Type wide = emit.builder().getI64Type();
  Value salt = emit.intScalar(seedSpacing, wide);
  for (Spec dim : local.resultLayouts[0].specs())
    if (dim.isSharded())
      salt = emit.binary("tf.AddV2", salt,
                         local.shardOffset(dim, deviceStride(local.mesh, dim) * seedSpacing, wide));
  Value &seed = local.operands[1];
  seed = emit.binary("tf.BitwiseXor", seed, emit.cast(salt, elementTypeOf(seed)));
  local.useResultShapeAs(0);
  return local.build();
}

void statelessRandomRule(RuleBuilder &rule) {
  auto shape = constantInts(rule.operand(0));
  if (shape && hasRank(rule.resultType()) && std::ssize(*shape) != rule.resultRank())
    return rule.fail("Sharding dimension of random op does not match rank of the random op: its "
                     "shape has " +
                     Twine(shape->size()) + " sizes, and its result " + Twine(rule.resultRank()) +
                     " axes");
  rule.generate();
  rule.expandWith(drawOwnShard);
}

} // namespace

void addRandomRules(RuleTable &table) {
  table.addFamily("random", statelessRandomRule);
  table.add({"RngReadAndSkip", "StatelessRandomGetAlg", "StatelessRandomGetKeyCounter"},
            smallOperandsRule);
}

} // namespace shardcheck::passes
