#include "passes/propagation/requests.h"

#include "ir/dialects.h"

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
      if (factor != wholeAxis && spec.isSharded() && !llvm::is_contained(offers[factor], spec) &&
          rule.factors[factor].allows(spec, layout.mesh()))
        offers[factor].push_back(spec);
  }

  /// A spec for each factor, such that no mesh dimension is used twice. A factor that `counts`
  /// rejects takes none, and stands in no other's way.
  Specs choose(llvm::function_ref<bool(FactorId)> counts) {
    auto ids = llvm::seq(static_cast<FactorId>(offers.size()));
    for (FactorId id : ids) {
      if (const std::optional<Spec> &wanted = rule.factors[id].wanted)
        offers[id].assign(wanted->isSharded() ? 1 : 0, *wanted);
      if (!counts(id) || (offers[id].size() > 1 && !rule.firstOperandWins))
        offers[id].clear();
    }
    Specs specs(offers.size());
    for (FactorId id : ids) {
      auto isRival = [&](FactorId other) {
        return other != id && rule.factors[other].priority >= rule.factors[id].priority &&
               llvm::any_of(offers[id],
                            [&](Spec spec) { return llvm::is_contained(offers[other], spec); });
      };
      if (!offers[id].empty() && llvm::none_of(ids, isRival))
        specs[id] = offers[id].front();
    }
    return specs;
  }

  /// That of the first sharded tensor, else of the first tensor; empty if there was none.
  Mesh mesh;
  bool isSharded = false;

private:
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
  bool listens = false;
  for (auto [tensor, layout] : llvm::zip(rule.operands, operands)) {
    listens |= tensor.informs;
    if (tensor.informs && layout)
      offers.add(tensor, *layout);
  }
  MaybeLayouts requests(rule.results.size());
  if (listens && offers.mesh.isEmpty() && !dictates(rule))
    return requests;

  Specs specs = offers.choose([&](FactorId id) { return rule.isInResults(id); });
  bool followsOperand = offers.isSharded && llvm::any_of(specs, std::mem_fn(&Spec::isSharded));
  Mesh mesh = followsOperand || cluster.isEmpty() ? offers.mesh : cluster;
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
    if (hasResults ? !rule.isInResults(id) : factor.kind == Factor::Kind::Reduced)
      specs[id] = Spec::any();
  }
  for (auto [request, tensor] : llvm::zip(requests, rule.operands))
    if (tensor.isAsked)
      request = tensor.layoutFor(mesh, specs);
  return requests;
}

} // namespace shardcheck::passes
