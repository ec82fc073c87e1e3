// What each kind of collective computes, and how many bytes that moves.

#include "reference/interpreter/device_host.h"
#include "reference/interpreter/stored_steps.h"
#include "reference/mesh/exchanges.h"
#include "support/random_bits.h"

namespace shardcheck {
namespace {

using Values = llvm::ArrayRef<Tensor>;

Tensor reduced(const Collective &collective, Values values, KernelHost &host) {
  Tensor total = values.front();
  if (collective.combineTwo)
    for (const Tensor &value : values.drop_front())
      total = collective.combineTwo(total, value, host);
  else
    total = combineAll(values, collective.combiner);
  return host.rounded(collective.averages ? dividedBy(total, std::ssize(values)) : total);
}

Tensors allToAll(const Collective &collective, Values values) {
  std::vector<Tensors> pieces(values.size());
  for (const Tensor &value : values)
    for (auto [piece, list] :
         llvm::zip(splitEvenly(value, collective.splitAxis, std::ssize(values)), pieces))
      list.push_back(piece);
  return llvm::map_to_vector<1>(
      pieces, [&](Values list) { return Tensor::concat(list, collective.concatAxis); });
}

Tensors permuted(const Collective &collective, Values values) {
  Tensors results(values.size());
  llvm::SmallDenseSet<uint64_t> sources;
  for (auto [row, pair] : llvm::enumerate(collective.pairs)) {
    auto [source, target] = std::pair<uint64_t, uint64_t>(pair);
    require(source < values.size() && target < values.size(), "pair {0} is out of range", row);
    require(!results[target], "id {0} is the target of two pairs", target);
    require(collective.broadcasts || sources.insert(source).second,
            "id {0} is the source of two pairs", source);
    results[target] = values[source];
  }
  Tensor zeros = Tensor::zeros(values.front().dtype(), values.front().shape());
  for (Tensor &result : results)
    if (!result)
      result = zeros;
  return results;
}

Tensors resharded(const Collective &collective, Values values, llvm::ArrayRef<int64_t> members,
                  KernelHost &host) {
  const Placement &from = collective.from;
  for (const Placement *placement : {&from, &collective.to})
    require(placement->isEmpty() || placement->rank() == values.front().rank(),
            "a layout has rank {0}, but the operand has rank {1}", placement->rank(),
            values.front().rank());
  Shape shape = from.wholeShape(values.front().shape());
  std::map<int64_t, Tensors> termsAt;
  for (auto [device, value] : llvm::zip(members, values))
    termsAt[from.firstHolderOf(device)].push_back(value);
  std::vector<std::pair<Shape, Tensor>> blocks;
  blocks.reserve(termsAt.size());
  for (const auto &[holder, terms] : termsAt)
    blocks.emplace_back(from.boxOf(shape, holder).origin,
                        terms.size() > 1 ? reduced(collective, terms, host) : terms[0]);
  Tensor whole = from.isSplit() ? Tensor::zeros(values.front().dtype(), shape).withBlocks(blocks)
                                : blocks.front().second;
  return llvm::map_to_vector<1>(members,
                                [&](int64_t id) { return collective.to.bufferOf(whole, id); });
}

/// Each member's result, from one value of each.
Tensors exchanged(const Collective &collective, Values values, llvm::ArrayRef<int64_t> members,
                  KernelHost &host) {
  switch (collective.kind) {
  case Collective::Kind::AllReduce:
    return Tensors(values.size(), reduced(collective, values, host));
  case Collective::Kind::ReduceScatter:
    return splitEvenly(reduced(collective, values, host), collective.splitAxis, std::ssize(values));
  case Collective::Kind::AllGather:
    return Tensors(values.size(), Tensor::concat(values, collective.concatAxis));
  case Collective::Kind::AllToAll:
    return allToAll(collective, values);
  case Collective::Kind::Permute:
    return permuted(collective, values);
  default:
    return resharded(collective, values, members, host);
  }
}

/// The same through a store, where a few numbers say all that the collective does.
Tensors exchangedOnce(const Collective &collective, Values values, llvm::ArrayRef<int64_t> members,
                      KernelHost &host, ValueStore *store) {
  if (!store || collective.combineTwo || collective.kind == Collective::Kind::Reshard ||
      !areStorable(values))
    return exchanged(collective, values, members, host);
  uint64_t key = 0;
  for (int64_t number :
       {static_cast<int64_t>(collective.kind), static_cast<int64_t>(collective.combiner),
        static_cast<int64_t>(collective.averages), collective.splitAxis, collective.concatAxis})
    key = mixBits(key, number);
  for (auto [source, target] : collective.pairs)
    key = mixBits(mixBits(key, source), target);
  return store->resultsOf(key, values, ValueStore::Cost::High, [collective](Values given) {
    WideHost wide;
    return exchanged(collective, given, {}, wide);
  });
}

/// Replaces the values of each member by its results.
void exchange(const Collective &collective, llvm::ArrayRef<Tensors *> brought,
              llvm::ArrayRef<int64_t> members, KernelHost &host, ValueStore *store) {
  if (collective.kind == Collective::Kind::AllToAllOfOperands) {
    require(collective.numValues == brought.size(), "has {0} operands for a group of {1}",
            collective.numValues, brought.size());
    for (size_t i = 0; i < brought.size(); ++i)
      for (size_t j = 0; j < i; ++j)
        std::swap((*brought[i])[j], (*brought[j])[i]);
    return;
  }
  for (size_t position = 0; position < collective.numValues; ++position) {
    auto values = llvm::map_to_vector<8>(brought, [&](Tensors *own) { return (*own)[position]; });
    for (auto [own, result] :
         llvm::zip_equal(brought, exchangedOnce(collective, values, members, host, store)))
      (*own)[position] = std::move(result);
  }
}

/// What a member of a group of `size` receives, as a multiple of its own operand.
double trafficFactor(const Collective &collective, int64_t size) {
  using enum Collective::Kind;
  auto others = static_cast<double>(size - 1);
  if (collective.kind == Permute)
    return 1;
  if (collective.kind == AllGather || (collective.kind == Reshard && !collective.to.isSplit()))
    return others;
  return (collective.kind == AllReduce ? 2 : 1) * others / static_cast<double>(size);
}

} // namespace

double bytesSent(Values values) {
  int64_t bytes = 0;
  // A string counts as one byte, so that the figure does not depend on the inputs.
  for (const Tensor &value : values)
    bytes += value.size() * std::max<int64_t>(byteWidth(value.dtype()), 1);
  return static_cast<double>(bytes);
}

double timesReceived(const Collective &collective) {
  double times = 0;
  for (const std::vector<int64_t> &group : collective.groups.members)
    times += static_cast<double>(group.size()) * trafficFactor(collective, std::ssize(group));
  return times;
}

Task runCollective(const Step &step, Context context, Tensors &values) {
  DeviceHost host(context);
  Exchanges &exchanges = context.machine.exchanges;
  const Collective &collective =
      exchanges.describe(step, {step.op, values, host}, context.numPeers);
  values.truncate(collective.numValues);
  llvm::ArrayRef<int64_t> members;
  if (!collective.keys) {
    require(std::ssize(collective.groups.placeOf) == context.numPeers,
            "the op is for another mesh");
    members = collective.groups.members[collective.groups.placeOf[context.peer].first];
  }
  int64_t size = collective.keys ? collective.keys->groupSize : std::ssize(members);
  require(size > 0, "the group size must be positive, but is {0}", size);
  context.machine.bytesMoved += bytesSent(values) * trafficFactor(collective, size);
  auto combine = [&](llvm::ArrayRef<Tensors *> brought) {
    exchange(collective, brought, members, host, context.machine.options.store);
  };
  if (collective.keys)
    co_await exchanges.meetByKeys(step, context, collective, combine, values);
  else
    co_await exchanges.meetAtStep(step, context, collective, combine, values);
}

} // namespace shardcheck
