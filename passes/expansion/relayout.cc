#include "passes/expansion/relayout.h"

#include "ir/annotations.h"
#include "passes/expansion/relayout_plan.h"
#include "shardcheck/ir/dialects.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

StringRef opNameOf(RelayoutStep::Kind kind) {
  static constexpr std::array names = {"tf.DTensorAllScatter", "tf.DTensorAllToAll",
                                       "tf.DTensorAllGather"};
  return names[static_cast<size_t>(kind)];
}

} // namespace

Layout fitLayout(Emitter &emit, const Layout &layout, Mesh mesh, int64_t rank) {
  if (layout.isReplicated())
    return {mesh, Specs(rank)};
  Layout effective = effectiveLayout(layout);
  bool fits = layout.rank() == rank && layout.isConcrete();
  for (int64_t axis = 0; fits && layout.mesh() != mesh && axis < rank; ++axis)
    fits = piecesOf(effective, axis) == piecesOf(effective.withMesh(mesh), axis);
  if (fits)
    return effective.withMesh(mesh);
  if (!emit.hasFailed())
    emit.fail() << "layout (" << layout.describe() << ") of mesh " << layout.mesh().describe()
                << " does not fit a tensor of rank " << rank << " on mesh " << mesh.describe();
  return {mesh, Specs(rank)};
}

Value emitRelayout(Emitter &emit, const Shard &shard, const Layout &to) {
  if (shard.layout == to || (shard.layout.isReplicated() && to.isReplicated()))
    return shard.value;
  const Layout &sharded = to.isReplicated() ? shard.layout : to;
  Type type = shard.value.getType();
  int64_t rank = hasRank(type) ? rankOf(shard.value) : sharded.rank();
  Layout from = fitLayout(emit, shard.layout, sharded.mesh(), rank);
  Layout target = fitLayout(emit, to, sharded.mesh(), rank);
  if (from == target || emit.hasFailed())
    return shard.value;
  if (isResource(type)) {
    emit.fail() << "a variable cannot change its layout from (" << from.describe() << ") to ("
                << target.describe() << ")";
    return shard.value;
  }

  Type global = hasRank(type) ? withShape(type, globalShape(shapeOf(type), from)) : type;
  Value value = shard.value;
  for (const RelayoutStep &step : planRelayout(from, target, global)) {
    FailureOr<Type> local = localType(global, step.layout, emit.loc());
    if (failed(local)) {
      emit.markFailed();
      break;
    }
    value = emit.changeLayout(opNameOf(step.kind), *local, value, from, step.layout);
    bool isLast = step.layout == target && to.rank() == rank && !to.isEmpty();
    setResultLayouts(value.getDefiningOp(), isLast ? to : step.layout);
    from = step.layout;
  }
  return value;
}

} // namespace shardcheck::passes
