#include "passes/expansion/relayout_plan.h"

#include "passes/support/types.h"
#include "shardcheck/ir/dialects.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

using Kind = RelayoutStep::Kind;

/// Shards every whole axis whose mesh dimension is free.
std::optional<RelayoutStep> nextSlice(const Layout &from, const Layout &to) {
  Layout sliced = from;
  for (int64_t axis = 0; axis < from.rank(); ++axis)
    if (!from.spec(axis).isSharded() && to.spec(axis).isSharded() && !from.axisOf(to.spec(axis)))
      sliced = sliced.withSpec(axis, to.spec(axis));
  return sliced == from ? std::nullopt : std::optional(RelayoutStep{Kind::Slice, sliced});
}

/// Moves a mesh dimension to the axis that it is to shard, if that is whole.
std::optional<RelayoutStep> nextAllToAll(const Layout &from, const Layout &to) {
  for (int64_t axis = 0; axis < from.rank(); ++axis)
    if (auto source = from.axisOf(to.spec(axis)); source && !from.spec(axis).isSharded())
      return RelayoutStep{Kind::AllToAll,
                          from.withSpec(*source, Spec::unsharded()).withSpec(axis, to.spec(axis))};
  return std::nullopt;
}

/// Gathers one axis that is in another's way; if none is, all that remain.
RelayoutStep nextGather(const Layout &from, const Layout &to) {
  std::optional<int64_t> chosen;
  // A mesh dimension that is not needed again has to be gathered anyway.
  auto drawback = [&](int64_t axis) {
    return std::pair(to.axisOf(from.spec(axis)).has_value(), from.numShards(axis));
  };
  for (int64_t axis = 0; axis < from.rank(); ++axis) {
    Spec spec = from.spec(axis);
    bool isInTheWay = to.spec(axis).isSharded() || to.axisOf(spec);
    if (spec.isSharded() && spec != to.spec(axis) && isInTheWay &&
        (!chosen || drawback(axis) < drawback(*chosen)))
      chosen = axis;
  }
  return {Kind::Gather, chosen ? from.withSpec(*chosen, Spec::unsharded()) : to};
}

/// The share of its operand that each of `size` devices sends to the others.
double foreignShare(int64_t size) { return 1 - (1 / static_cast<double>(size)); }

double wholeBytes(Type type) {
  TensorType tensor = valueTypeOf(type);
  auto bytes = static_cast<double>(tensor ? elementBytes(tensor.getElementType()) : 1);
  for (int64_t size : shapeOf(type))
    bytes *= ShapedType::isStatic(size) ? static_cast<double>(size) : 1;
  return bytes;
}

double bytesOfPiece(double bytes, const Layout &layout) {
  for (int64_t axis = 0; axis < layout.rank(); ++axis)
    bytes /= static_cast<double>(piecesOf(layout, axis));
  return bytes;
}

} // namespace

Layout effectiveLayout(const Layout &layout) {
  Specs specs(layout.specs());
  for (int64_t axis = 0; axis < layout.rank(); ++axis)
    if (piecesOf(layout, axis) == 1)
      specs[axis] = Spec::unsharded();
  return {layout.mesh(), specs};
}

RelayoutPlan planRelayout(const Layout &from, const Layout &to, Type type) {
  RelayoutPlan plan;
  for (Layout now = from; now.specs() != to.specs(); now = plan.back().layout) {
    std::optional<RelayoutStep> step = nextSlice(now, to);
    if (!step && hasStaticShape(type))
      step = nextAllToAll(now, to);
    plan.push_back(step ? *step : nextGather(now, to));
  }
  return plan;
}

double shardBytes(Type type, const Layout &layout) {
  return bytesOfPiece(wholeBytes(type), layout);
}

double relayoutBytes(const Layout &from, const Layout &to, Type type) {
  if (from.specs() == to.specs())
    return 0;
  double whole = wholeBytes(type);
  double bytes = 0;
  const Layout *before = &from;
  for (const auto &[kind, after] : planRelayout(from, to, type)) {
    if (kind == Kind::Gather)
      bytes += bytesOfPiece(whole, after) - bytesOfPiece(whole, *before);
    for (int64_t axis = 0; kind == Kind::AllToAll && axis < after.rank(); ++axis)
      if (after.spec(axis) != before->spec(axis))
        bytes += bytesOfPiece(whole, after) * foreignShare(after.numShards(axis));
    before = &after;
  }
  return bytes;
}

ReductionPlan planReduction(const Layout &from, ArrayRef<Spec> partial, const Layout &to,
                            Type type) {
  ReductionPlan plan{.layout = from};
  int64_t groupSize = 1;
  for (Spec dim : partial) {
    int64_t size = from.mesh().dimSize(dim.name());
    std::optional<int64_t> axis = to.axisOf(dim);
    if (!axis || !hasStaticShape(type) || from.spec(*axis).isSharded()) {
      plan.allReduce.push_back(dim);
      groupSize *= size;
      continue;
    }
    plan.bytes += shardBytes(type, plan.layout) * foreignShare(size);
    plan.reduceScatters.emplace_back(dim, *axis);
    plan.layout = plan.layout.withSpec(*axis, dim);
  }
  if (groupSize > 1)
    plan.bytes += 2 * shardBytes(type, plan.layout) * foreignShare(groupSize);
  return plan;
}

} // namespace shardcheck::passes
