#include "frontends/hlo/edits/edits.h"
#include "frontends/hlo/listing/tiling.h"
#include "reference/tensor/fault.h"

#include <set>

namespace shardcheck::hlo::edits {
namespace {

/// The devices along one dimension become copies of each other.
Sharding replicatedAlong(Sharding sharding, size_t dimension) {
  Shape grid = listing::gridOf(sharding);
  Shape order = llvm::to_vector<5>(llvm::seq(std::ssize(grid)));
  std::rotate(order.begin() + dimension, order.begin() + dimension + 1, order.end());
  std::vector<int64_t> devices = listing::transposedIota(grid, order);
  for (int64_t &device : devices)
    device = sharding.devices[device];
  if (sharding.subgroups.empty() ||
      sharding.subgroups.back().first != Sharding::Subgroup::Replicated)
    sharding.subgroups.emplace_back(Sharding::Subgroup::Replicated, 1);
  int64_t copies = sharding.subgroups.back().second *= std::exchange(sharding.tiles[dimension], 1);
  for (auto group = devices.begin(); group != devices.end(); group += copies)
    std::sort(group, group + copies);
  sharding.devices = devices;
  return listing::simplified(std::move(sharding));
}

std::vector<Sharding> simplerThan(const Sharding &sharding) {
  std::vector<Sharding> simpler;
  if (sharding.kind != Sharding::Kind::Tiled)
    return simpler;
  if (!listing::isManual(sharding))
    simpler.emplace_back();
  for (auto [dimension, tiles] : llvm::enumerate(sharding.tiles))
    if (tiles > 1)
      simpler.push_back(replicatedAlong(sharding, dimension));
  if (!listing::isManual(sharding) && !std::ranges::is_sorted(sharding.devices))
    llvm::sort(simpler.emplace_back(sharding).devices);
  return simpler;
}

/// What is left of a sharding on some of its devices. Faults unless those form a grid.
Sharding restrictedTo(Sharding sharding, ShapeRef kept) {
  if (sharding.kind != Sharding::Kind::Tiled)
    return sharding;
  Shape grid = listing::gridOf(sharding);
  std::vector<std::set<int64_t>> used(grid.size());
  std::vector<int64_t> devices;
  for (auto [position, device] : llvm::enumerate(sharding.devices))
    if (const int64_t *found = llvm::find(kept, device); found != kept.end()) {
      devices.push_back(found - kept.begin());
      for (auto [indices, index] : llvm::zip(used, unflatten(position, grid)))
        indices.insert(index);
    }
  for (auto [axis, indices] : llvm::enumerate(used))
    (axis < sharding.tiles.size() ? sharding.tiles[axis]
                                  : sharding.subgroups[axis - sharding.tiles.size()].second) =
        std::ssize(indices);
  require(numElements(listing::gridOf(sharding)) == std::ssize(devices), "no grid is left");
  sharding.devices = devices;
  return listing::simplified(std::move(sharding));
}

void keepDevices(Module &program, ShapeRef kept) {
  program.partitions = std::ssize(kept);
  for (Computation &computation : program.computations)
    for (Instruction &op : computation.instructions) {
      require(op.get("channel_id").empty(), "a collective names its devices");
      std::vector<Sharding> shardings = listing::shardingsOf(op);
      for (Sharding &sharding : shardings) {
        bool wasManual = listing::isManual(sharding);
        sharding = restrictedTo(sharding, kept);
        require(wasManual == listing::isManual(sharding), "no manual axis is left");
      }
      listing::setShardings(op, shardings);
    }
}

} // namespace

Edits simplifySharding(const Module &program) {
  return editsOfEachOp(program, [](const Instruction &op, const Computation &owner, AddEdit add) {
    if (op.opcode == "custom-call" && isOnManualBorder(op, owner))
      return;
    if (op.isConstraint() && !op.get("backend_config").empty())
      add([](Instruction &each, Computation &, Module &) { each.set("backend_config", ""); });
    std::vector<Sharding> shardings = listing::shardingsOf(op);
    for (auto [index, sharding] : llvm::enumerate(shardings))
      for (const Sharding &simpler : simplerThan(sharding)) {
        std::vector<Sharding> changed = shardings;
        changed[index] = simpler;
        add([changed](Instruction &each, Computation &, Module &) {
          listing::setShardings(each, changed);
        });
      }
  });
}

Edits shrinkMesh(const Module &program) {
  // Seen as a mesh of three axes, the devices keep the first few places along the middle one.
  std::set<std::pair<size_t, Shape>> subsets;
  int64_t count = program.partitions;
  for (int64_t stride = 1; stride < count; ++stride)
    for (int64_t size = 2; size * stride <= count; ++size)
      for (int64_t places = 1; count % (size * stride) == 0 && places < size; ++places) {
        Shape kept = llvm::filter_to_vector<5>(
            llvm::seq(count), [&](int64_t device) { return device / stride % size < places; });
        if (kept.size() > 1)
          subsets.emplace(kept.size(), kept);
      }
  Edits edits;
  for (const Shape &kept : llvm::make_second_range(subsets))
    edits.emplace_back([kept](Module &copy) { keepDevices(copy, kept); });
  return edits;
}

} // namespace shardcheck::hlo::edits
