#include "passes/propagation/requests.h"

#include "shardcheck/ir/dialects.h"

namespace shardcheck::passes {
namespace {

/// For each factor, the mesh dimensions that are on offer for it, in the order of the tensors.
class Offers {
public:
  explicit Offers(const ShardingRule &rule) : rule(rule), offers(rule.factors.size()) {}

  void add(const TensorRule &tensor, const Layout &layout) {
    if (mesh.isEmpty() || (!isSharded && !layout.isReplicated()))
      mesh = layout.mesh();
    isSharded |= !layout.isReplicated();
    for (auto [factor, spec] : llvm::zip(tensor.factors, layout.specs()))
      if (factor != wholeAxis && spec.isSharded() && isOpenTo(factor, spec) &&
          rule.factors[factor].allows(spec, layout.mesh()))
        offers[factor].push_back(spec);
  }

  /// A spec for each factor, such that no mesh dimension is used twice. A factor that `counts`
  /// rejects takes none, and stands in the way only of factors with a lower priority.
  Specs choose(llvm::function_ref<bool(FactorId)> counts) {
    auto ids = llvm::seq(static_cast<FactorId>(offers.size()));
    for (FactorId id : ids)
      if (const std::optional<Spec> &wanted = rule.factors[id].wanted)
        offers[id].assign(wanted->isSharded() ? 1 : 0, *wanted);
    for (FactorId id : ids)
      llvm::erase_if(offers[id], [&](Spec spec) { return hasRival(id, spec, std::greater()); });
    for (FactorId id : ids)
      if (!counts(id) || (offers[id].size() > 1 && rule.onConflict == OnConflict::Unshard))
        offers[id].clear();
    Specs specs(offers.size());
    for (FactorId id : ids)
      if (!offers[id].empty() &&
          llvm::none_of(offers[id], [&](Spec spec) { return hasRival(id, spec, std::equal_to()); }))
        specs[id] = offers[id].front();
    return specs;
  }

  /// Leaves on offer only what `choose` would take now.
  void narrow(llvm::function_ref<bool(FactorId)> counts) {
    for (auto [offered, spec] : llvm::zip(offers, choose(counts)))
      offered.assign(spec.isSharded() ? 1 : 0, spec);
  }

  /// That of the first sharded tensor, else of the first tensor; empty if there was none.
  Mesh mesh;
  bool isSharded = false;

private:
  bool isOpenTo(FactorId id, Spec spec) const {
    if (rule.onConflict != OnConflict::FollowFirst)
      return !llvm::is_contained(offers[id], spec);
    return offers[id].empty() && !hasRival(id, spec, [](int, int) { return true; });
  }

  /// Whether another factor, whose priority compares so with this one's, is offered `spec` too.
  template <typename Compare> bool hasRival(FactorId id, Spec spec, Compare compare) const {
    auto isRival = [&](FactorId other) {
      return other != id && compare(rule.factors[other].priority, rule.factors[id].priority) &&
             llvm::is_contained(offers[other], spec);
    };
    if (rule.hasSeparateResults)
      return llvm::any_of(rule.results[*rule.factors[id].result].factors, isRival);
    return llvm::any_of(llvm::seq(static_cast<FactorId>(offers.size())), isRival);
  }

  const ShardingRule &rule;
  llvm::SmallVector<llvm::SmallVector<Spec, 2>, 5> offers;
};

/// Whether the op names the layouts of its results in full.
bool dictates(const ShardingRule &rule) {
  return !rule.mesh.isEmpty() &&
         llvm::all_of(rule.factors, [](const Factor &factor) { return factor.wanted.has_value(); });
}

/// For an op that writes variables: they decide, and one that has no layout yet follows the rest.
void offerFromOperands(Offers &offers, const ShardingRule &rule, const MaybeLayouts &operands) {
  for (bool variables : {true, false}) {
    for (auto [tensor, layout] : llvm::zip(rule.operands, operands))
      if (layout && tensor.informs && isResource(tensor.type) == variables)
        offers.add(tensor, *layout);
    if (!offers.mesh.isEmpty())
      return;
  }
}

} // namespace

MaybeLayouts requestResults(const ShardingRule &rule, const MaybeLayouts &operands, Mesh cluster) {
  Offers offers(rule);
  auto isInResults = [&](FactorId id) { return rule.factors[id].result.has_value(); };
  bool listens = false;
  int numHeard = 0;
  for (auto [tensor, layout] : llvm::zip(rule.operands, operands)) {
    listens |= tensor.informs;
    if (!tensor.informs || !layout)
      continue;
    // Broadcasting is defined for two layouts, and more fold from the left.
    if (++numHeard > 2 && rule.onConflict == OnConflict::Broadcast)
      offers.narrow(isInResults);
    offers.add(tensor, *layout);
  }
  MaybeLayouts requests(rule.results.size());
  if (listens && offers.mesh.isEmpty() && !dictates(rule))
    return requests;

  Specs specs = offers.choose(isInResults);
  // A hand-written cluster may name another mesh than its operands' layouts do.
  auto isOnOfferedMesh = [&](const auto &layout) {
    return layout && layout->mesh() == offers.mesh;
  };
  bool followsOperands = (offers.isSharded && llvm::any_of(specs, std::mem_fn(&Spec::isSharded))) ||
                         (listens && llvm::all_of(operands, isOnOfferedMesh));
  Mesh mesh = followsOperands || cluster.isEmpty() ? offers.mesh : cluster;
  if (!rule.mesh.isEmpty())
    mesh = rule.mesh;
  if (mesh.isEmpty())
    return requests;
  for (auto [request, tensor] : llvm::zip(requests, rule.results))
    // A new variable takes the layout that its users ask for.
    if (listens || !isResource(tensor.type))
      request = tensor.layoutFor(mesh, specs);
  return requests;
}

MaybeLayouts requestOperands(const ShardingRule &rule, const MaybeLayouts &operands,
                             const MaybeLayouts &results, Mesh cluster) {
  Offers offers(rule);
  for (auto [tensor, layout] : llvm::zip(rule.results, results))
    if (layout)
      offers.add(tensor, *layout);
  bool hasResults = !rule.results.empty();
  if (!hasResults)
    offerFromOperands(offers, rule, operands);

  Mesh mesh = dictates(rule) ? rule.mesh : offers.mesh;
  if (!hasResults && rule.factors.empty() && mesh.isEmpty())
    mesh = cluster;
  MaybeLayouts requests(rule.operands.size());
  if (mesh.isEmpty())
    return requests;

  Specs specs = offers.choose([](FactorId) { return true; });
  for (FactorId id = 0; id < std::ssize(specs); ++id) {
    const Factor &factor = rule.factors[id];
    if (!factor.allows(specs[id], mesh))
      specs[id] = Spec::unsharded();
    if (hasResults ? !factor.result : factor.kind == Factor::Kind::Reduced)
      specs[id] = Spec::any();
  }
  for (auto [request, tensor] : llvm::zip(requests, rule.operands))
    if (tensor.isAsked)
      request = tensor.layoutFor(mesh, specs);
  return requests;
}

} // namespace shardcheck::passes
