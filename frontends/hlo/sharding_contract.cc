#include "frontends/hlo/sharding_contract.h"

#include "support/source.h"

namespace shardcheck::hlo {
namespace {

bool liesWithin(const Box &inner, const Box &outer) {
  if (llvm::is_contained(inner.sizes, 0))
    return true;
  return llvm::all_of(llvm::seq(inner.sizes.size()), [&](size_t axis) {
    return inner.origin[axis] >= outer.origin[axis] &&
           inner.origin[axis] + inner.sizes[axis] <= outer.origin[axis] + outer.sizes[axis];
  });
}

class ShardingContract final : public PlacementContract {
public:
  explicit ShardingContract(const Signature &program)
      : arguments(program.arguments), results(program.results),
        source(sourceOf(program.entry->getLoc())) {
    // Where a partitioned module has its values is the compiler's choice, and no request.
    if (program.isPerDevice) {
      arguments.clear();
      results.clear();
    }
  }

  std::optional<ContractBreach> breachBy(const Signature &subject,
                                         bool mustBePerDevice) const override {
    if (mustBePerDevice && !subject.isPerDevice && isSplit())
      return ContractBreach{.source = source,
                            .expected = "a per-device program",
                            .actual = "a global program",
                            .message = "the compiler's output is still a global program: the name "
                                       "of a partitioned entry ends in `_spmd`"};
    if (!subject.isPerDevice || !subject.missing.empty())
      return std::nullopt;
    for (auto [promised, actual] :
         {std::pair(&arguments, &subject.arguments), std::pair(&results, &subject.results)})
      for (auto [promise, port] : llvm::zip(*promised, *actual))
        if (!keeps(port, promise))
          return breachAt(port, promise.placement);
    return std::nullopt;
  }

private:
  bool isSplit() const {
    return llvm::any_of(llvm::concat<const Port>(arguments, results),
                        [](const Port &port) { return port.placement.isSplit(); });
  }

  /// Ports that cannot be paired are a fault of another kind. The shards of an uneven split need
  /// not nest in those of a coarser one.
  static bool keeps(const Port &port, const Port &promise) {
    const Placement &asked = promise.placement;
    if (!asked.isSplit() || port.shape != promise.shape || asked.mesh() != port.placement.mesh())
      return true;
    for (auto [axis, size] : llvm::enumerate(*port.shape))
      if (size % port.placement.numTiles(axis) != 0 &&
          port.placement.numTiles(axis) != asked.numTiles(axis))
        return true;
    return llvm::all_of(llvm::seq(asked.mesh().numDevices()), [&](int64_t device) {
      return liesWithin(port.placement.boxOf(*port.shape, device),
                        asked.boxOf(*port.shape, device));
    });
  }

  ContractBreach breachAt(const Port &port, const Placement &asked) const {
    ContractBreach breach{.source = source,
                          .output = port.name,
                          .expected = "(" + asked.describe() + ")",
                          .actual = "(" + port.placement.describe() + ")"};
    if (breach.actual == breach.expected)
      breach.actual += " in another order of devices";
    breach.message = llvm::formatv("{0} must be sharded {1}, but the per-device program has it {2}",
                                   port.name, breach.expected, breach.actual);
    return breach;
  }

  std::vector<Port> arguments;
  std::vector<Port> results;
  std::string source;
};

} // namespace

std::unique_ptr<PlacementContract> shardingContractOf(const Signature &program) {
  return std::make_unique<ShardingContract>(program);
}

} // namespace shardcheck::hlo
