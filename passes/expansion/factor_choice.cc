#include "passes/expansion/factor_choice.h"

#include "passes/expansion/relayout_plan.h"
#include "shardcheck/ir/dialects.h"

namespace shardcheck::passes {
namespace {

/// Compared field by field.
struct Cost {
  int movedVariables = 0;
  /// Mesh dimensions that should divide the work, and along which devices all do the same.
  int idleDimensions = 0;
  double bytes = 0;
  double operandBytes = 0;

  auto operator<=>(const Cost &) const = default;
};

/// Results that do not compete for mesh dimensions are each made in the layout that they are to
/// have.
Specs specsOfSeparateResults(const ShardingRule &rule, const OpLayouts &layouts) {
  Specs specs(rule.factors.size());
  for (auto [tensor, layout] : llvm::zip(rule.results, layouts.results)) {
    for (auto [id, spec] : llvm::zip(tensor.factors, layout.specs())) {
      if (id == wholeAxis)
        continue;
      if (const Factor &factor = rule.factors[id]; factor.isFixed)
        specs[id] = effectiveLayout({layouts.mesh, *factor.wanted}).spec(0);
      else if (factor.allows(spec, layouts.mesh))
        specs[id] = spec;
    }
  }
  return specs;
}

/// Tries every way to give the factors mesh dimensions that their axes have already.
class Search {
public:
  Search(const ShardingRule &rule, const OpLayouts &layouts)
      : rule(rule), layouts(layouts), candidates(rule.factors.size()), specs(rule.factors.size()) {
    for (auto [tensor, forms] : llvm::zip(rule.operands, layouts.operands))
      if (tensor.isRead)
        addCandidates(tensor, forms.front(), /*isOperand=*/true);
    for (auto [tensor, layout] : llvm::zip(rule.results, layouts.results))
      addCandidates(tensor, layout, /*isOperand=*/false);
    for (auto [id, factor] : llvm::enumerate(rule.factors))
      if (factor.kind != Factor::Kind::PassThrough && !factor.onlyIfCheaper &&
          candidates[id].size() == 1 && shardsLargestOperand(static_cast<FactorId>(id)))
        busyDimensions.push_back(candidates[id].front());
  }

  Specs run() {
    tryFrom(0);
    return best;
  }

private:
  void addCandidates(const TensorRule &tensor, const Layout &layout, bool isOperand) {
    for (auto [id, spec] : llvm::zip(tensor.factors, layout.specs())) {
      if (id == wholeAxis || !spec.isSharded() || llvm::is_contained(candidates[id], spec))
        continue;
      // Cutting up an operand is free, and worth it only where that needs no communication.
      const Factor &factor = rule.factors[id];
      if ((isOperand || factor.kind == Factor::Kind::PassThrough) &&
          factor.allows(spec, layouts.mesh))
        candidates[id].push_back(spec);
    }
  }

  /// Whether none of the operands that have a factor is larger than one that is sharded along it.
  bool shardsLargestOperand(FactorId id) const {
    std::pair<double, bool> largest;
    for (auto [tensor, forms] : llvm::zip(rule.operands, layouts.operands))
      for (auto [factor, spec] : llvm::zip(tensor.factors, forms.front().specs()))
        if (factor == id)
          largest = std::max(largest, {shardBytes(tensor.type, Layout()), spec.isSharded()});
    return largest.second;
  }

  void tryFrom(size_t id) {
    if (leastCost == Cost())
      return;
    if (id == specs.size()) {
      if (Cost cost = currentCost(); !leastCost || cost < *leastCost) {
        leastCost = cost;
        best = specs;
      }
      return;
    }
    for (Spec spec : candidates[id]) {
      if (llvm::is_contained(llvm::ArrayRef(specs).take_front(id), spec))
        continue;
      specs[id] = spec;
      tryFrom(id + 1);
    }
    specs[id] = Spec::unsharded();
    tryFrom(id + 1);
  }

  Cost currentCost() const {
    Cost cost;
    for (Spec dim : busyDimensions)
      if (!llvm::is_contained(specs, dim))
        ++cost.idleDimensions;

    for (auto [tensor, forms] : llvm::zip(rule.operands, layouts.operands)) {
      if (!tensor.isRead)
        continue;
      Layout needed = tensor.layoutFor(layouts.mesh, specs);
      if (isResource(tensor.type) && needed != forms.front())
        ++cost.movedVariables;
      double least = std::numeric_limits<double>::infinity();
      for (const Layout &form : forms)
        least = std::min(least, relayoutBytes(form, needed, tensor.type));
      cost.operandBytes += least;
    }

    cost.bytes = cost.operandBytes;
    Specs partial = partialDimensions(rule, specs);
    for (auto [tensor, wanted] : llvm::zip(rule.results, layouts.results)) {
      ReductionPlan reduction =
          planReduction(tensor.layoutFor(layouts.mesh, specs), partial, wanted, tensor.type);
      cost.bytes += reduction.bytes + relayoutBytes(reduction.layout, wanted, tensor.type);
    }
    return cost;
  }

  const ShardingRule &rule;
  const OpLayouts &layouts;
  llvm::SmallVector<llvm::SmallVector<Spec, 2>, 5> candidates;
  /// Those that shard a contraction or its like.
  Specs busyDimensions;
  Specs specs;
  Specs best;
  std::optional<Cost> leastCost;
};

} // namespace

Specs chooseFactorSpecs(const ShardingRule &rule, const OpLayouts &layouts) {
  if (rule.hasSeparateResults)
    return specsOfSeparateResults(rule, layouts);
  return rule.factors.empty() ? Specs() : Search(rule, layouts).run();
}

Specs partialDimensions(const ShardingRule &rule, llvm::ArrayRef<Spec> specOfFactor) {
  Specs partial;
  for (auto [factor, spec] : llvm::zip(rule.factors, specOfFactor))
    if (factor.kind == Factor::Kind::Reduced && spec.isSharded())
      partial.push_back(spec);
  return partial;
}

bool fallsBackToGathering(const ShardingRule &rule, const OpLayouts &layouts) {
  for (auto [tensor, forms] : llvm::zip(rule.operands, layouts.operands))
    for (auto [id, spec] : llvm::zip(tensor.factors, forms.front().specs()))
      if (tensor.isRead && spec.isSharded() && shardBytes(tensor.type, forms.front()) > 0 &&
          (id == wholeAxis || !rule.factors[id].allows(spec, layouts.mesh)))
        return true;
  return false;
}

} // namespace shardcheck::passes
