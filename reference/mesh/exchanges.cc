#include "reference/mesh/exchanges.h"

#include "reference/tensor/tensor_text.h"

namespace shardcheck {
namespace {

bool areSameCollective(const Collective &a, const Collective &b) {
  return a.kind == b.kind && a.combiner == b.combiner && a.averages == b.averages;
}

/// Among all devices that may meet by keys.
int64_t orderOf(const Device &device) {
  return device.index - device.position + device.mesh.rankOf(device.position);
}

} // namespace

const Collective &Exchanges::describe(const Step &step, const OpCall &call, int64_t numPeers) {
  auto &known = descriptions[&step];
  for (const auto &[options, collective] : known)
    if (std::ranges::equal(options, call.operands.drop_front(collective.numValues),
                           &Tensor::identicalTo))
      return collective;
  Collective collective = step.semantics->collective(call, numPeers);
  Tensors options(call.operands.drop_front(collective.numValues));
  return known.emplace_back(std::move(options), std::move(collective)).second;
}

Task Exchanges::meet(Key key, Context context, Arrival arrival, int64_t size, Combine combine,
                     llvm::function_ref<std::string(const Meeting &)> describeAbsent) {
  Scheduler &scheduler = context.machine.scheduler;
  Meeting &meeting = meetings[key];
  require(meeting.present.insert(arrival.order).second,
          "the device enters a collective of the same keys twice at once");
  if (!meeting.arrivals.empty()) {
    const Arrival &first = meeting.arrivals.front();
    require(areSameCollective(*first.collective, *arrival.collective),
            "meets a different {0} of the same keys",
            context.machine.dialect.nameOf(first.step->op));
    for (auto [mine, theirs] : llvm::zip(*arrival.values, *first.values))
      if (mine.shape() != theirs.shape() || mine.dtype() != theirs.dtype())
        fault("brings {0}, but another member of its group brings {1}", typeText(mine),
              typeText(theirs));
  }
  arrival.fiber = &scheduler.current();
  meeting.arrivals.push_back(arrival);
  if (std::ssize(meeting.arrivals) < size) {
    auto reason = [&] { return describeAbsent(meeting); };
    Wait wait{&context.device, arrival.step->op, reason};
    co_await scheduler.block(&wait);
    co_return;
  }

  std::vector<Arrival> arrivals = std::move(meeting.arrivals);
  meetings.erase(key);
  std::ranges::sort(arrivals, {}, &Arrival::order);
  combine(llvm::map_to_vector<8>(arrivals, std::mem_fn(&Arrival::values)));
  for (const Arrival &member : arrivals)
    if (member.fiber != arrival.fiber)
      scheduler.wake(*member.fiber);
}

Task Exchanges::meetAtStep(const Step &step, Context context, const Collective &collective,
                           Combine combine, Tensors &values) {
  auto [group, place] = collective.groups.placeOf[context.peer];
  const std::vector<int64_t> &members = collective.groups.members[group];
  auto describeAbsent = [&](const Meeting &meeting) {
    std::vector<std::string> absent;
    for (auto [order, id] : llvm::enumerate(members))
      if (!meeting.present.contains(order))
        absent.push_back(context.inReplica ? "replica " + llvm::itostr(id)
                                           : context.device.mesh.describeDevice(id));
    return "for " + describeSeveral(absent);
  };
  Key key{false, llvm::hash_combine(context.callPath, &step, &collective, context.device.mesh),
          group};
  co_await meet(key, context, {place, &values, &step, &collective}, std::ssize(members), combine,
                describeAbsent);
}

Task Exchanges::meetByKeys(const Step &step, Context context, const Collective &collective,
                           Combine combine, Tensors &values) {
  auto [groupSize, groupKey, instanceKey] = *collective.keys;
  KeyedGroup &group = keyedGroups.try_emplace(groupKey, KeyedGroup{groupSize}).first->second;
  require(group.size == groupSize, "group {0} has size {1} here, but {2} elsewhere", groupKey,
          groupSize, group.size);
  group.devices.insert(context.device.index);
  require(std::ssize(group.devices) <= groupSize, "more than {0} devices join group {1}", groupSize,
          groupKey);
  auto describeAbsent = [&](const Meeting &meeting) {
    std::vector<std::string> absent;
    for (const Device &device : context.machine.devices)
      if (group.devices.contains(device.index) && !meeting.present.contains(orderOf(device)))
        absent.push_back(device.mesh.describeDevice(device.position));
    if (int64_t unknown = groupSize - std::ssize(group.devices); unknown > 0)
      absent.push_back(llvm::formatv("{0} that never joined the group", unknown));
    return llvm::formatv("(group key {0}, instance key {1}) for {2}", groupKey, instanceKey,
                         describeSeveral(absent))
        .str();
  };
  co_await meet({true, groupKey, instanceKey}, context,
                {orderOf(context.device), &values, &step, &collective}, groupSize, combine,
                describeAbsent);
}

std::string describeSeveral(llvm::ArrayRef<std::string> names) {
  constexpr size_t shown = 4;
  std::string text = llvm::join(names.take_front(shown), ", ");
  return names.size() > shown ? text + " and " + llvm::utostr(names.size() - shown) + " more"
                              : text;
}

} // namespace shardcheck
