#include "conformance/check/shared_samples.h"

#include "frontends/front_end.h"
#include "support/random_bits.h"

namespace shardcheck {
namespace {

/// Whether two independent draws like this one are as good as never equal.
bool isDistinctive(const Tensor &samples) {
  if (samples.kind() == Kind::Real)
    return samples.size() >= 12;
  return samples.size() >= 64 && !llvm::all_equal(samples.ints());
}

} // namespace

void SharedSamples::check(const Site &site, const Placement &placement, const Tensor &samples,
                          Draw &draw) {
  int64_t first = placement.firstHolderOf(site.device);
  auto [own, isNew] = draw.shards.try_emplace(first, samples);
  if (breach)
    return;
  if (!own->second.identicalTo(samples))
    breach = {site, true, "its random numbers are not those of the other replicas of its shard"};
  if (!isNew || !isDistinctive(samples))
    return;
  for (const auto &[device, other] : draw.shards)
    if (device != first && !breach && other.identicalTo(samples))
      breach = {site, false,
                "its random numbers repeat those of another shard, on " +
                    site.mesh.describeDevice(device)};
}

void SharedSamples::afterOp(const Site &site, llvm::ArrayRef<Tensor> operands,
                            llvm::MutableArrayRef<Tensor> results) {
  if (!site.semantics->random)
    return;
  const RandomOperands &random = *site.semantics->random;
  Tensor &samples = results.front();
  Placement placement =
      site.mesh.isEmpty() ? Placement() : frontEndOf(site.op).placementOf(site.op->getResult(0));
  Draw &draw = draws[{site.op, runsOnDevice[{site.op, site.device}]++}];
  if (!site.mesh.isEmpty())
    check(site, placement, samples, draw);
  if (!draw.whole) {
    Tensors fixed = llvm::map_to_vector<1>(operands, std::mem_fn(&Tensor::inDoubles));
    fixed[random.shape] = Tensor::integers(DType::I64, placement.wholeShape(samples.shape()));
    for (unsigned position : random.seeds) {
      const Tensor &given = operands[position];
      auto number = static_cast<int64_t>(mixBits(seed, position) >> 34);
      fixed[position] = {given.dtype(), given.shape(), std::vector<int64_t>(given.size(), number)};
    }
    DetachedHost host;
    draw.whole = site.semantics->kernel({site.op, fixed, host}).front();
  }
  samples = placement.bufferOf(draw.whole, site.device);
}

} // namespace shardcheck
