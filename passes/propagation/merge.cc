#include "passes/propagation/merge.h"

#include "llvm/ADT/STLExtras.h"

namespace shardcheck::passes {
namespace {

/// What all consumers can live with; `any` where none cares.
Specs agreeOn(llvm::ArrayRef<Layout> consumers) {
  Specs agreed(consumers.front().rank(), Spec::any());
  for (const Layout &request : consumers)
    for (auto [spec, asked] : llvm::zip(agreed, request.specs()))
      if (!asked.isAny())
        spec = spec.isAny() || spec == asked ? asked : Spec::unsharded();
  Specs unique = agreed;
  for (Spec &spec : unique)
    if (spec.isSharded() && llvm::count(agreed, spec) > 1)
      spec = Spec::unsharded();
  return unique;
}

/// Leaves only mesh dimensions of `mesh`, and `unsharded`.
Layout concreteOn(Mesh mesh, Specs specs) {
  for (Spec &spec : specs)
    if (!spec.isSharded() || !mesh.dimIndex(spec.name()))
      spec = Spec::unsharded();
  return {mesh, specs};
}

} // namespace

Layout mergeRequests(const Layout *producer, llvm::ArrayRef<Layout> consumers) {
  if (consumers.empty())
    return concreteOn(producer->mesh(), Specs(producer->specs()));
  Specs specs = agreeOn(consumers);
  if (producer) {
    for (auto [spec, produced] : llvm::zip(specs, producer->specs())) {
      if (produced.isSharded())
        spec = produced;
      else if (producer->axisOf(spec))
        spec = Spec::unsharded();
    }
  }
  // Requests name one mesh, except in hand-written programs. There, one that shards decides.
  const auto *decisive = llvm::find_if_not(consumers, std::mem_fn(&Layout::isReplicated));
  if (decisive == consumers.end())
    decisive = producer ? producer : consumers.begin();
  return concreteOn(decisive->mesh(), specs);
}

Layout mergeProducers(llvm::ArrayRef<Layout> producers) {
  if (producers.size() == 1)
    return producers.front();
  Specs specs(producers.front().rank(), Spec::any());
  for (int64_t axis = 0; axis < std::ssize(specs); ++axis) {
    for (const Layout &producer : producers) {
      Spec candidate = producer.spec(axis);
      auto usesItElsewhere = [&](const Layout &other) {
        return other.axisOf(candidate).value_or(axis) != axis;
      };
      if (candidate.isSharded() && llvm::none_of(producers, usesItElsewhere))
        specs[axis] = specs[axis].isAny() || specs[axis] == candidate ? candidate : Spec();
    }
  }
  return concreteOn(producers.front().mesh(), specs);
}

} // namespace shardcheck::passes
