#include "reference/mesh/exchanges.h"

#include "reference/tensor/tensor_text.h"

namespace shardcheck {
namespace {

bool areSameCollective(TfOp a, TfOp b) {
  return a == b || (a.name() == b.name() && a.attr("merge_op") == b.attr("merge_op") &&
                    a.attr("final_op") == b.attr("final_op"));
}

} // namespace

Groups Groups::fromAssignment(const Tensor &assignment, int64_t numPeers) {
  require(assignment.rank() == 2, "the group assignment must have rank 2");
  Groups groups{{}, std::vector<std::pair<int64_t, int64_t>>(numPeers, {-1, -1})};
  int64_t size = assignment.dim(1);
  for (auto [position, id] : llvm::enumerate(assignment.ints())) {
    require(id >= 0 && id < numPeers, "the group assignment names id {0}, but there are only {1}",
            id, numPeers);
    require(groups.placeOf[id].first < 0, "the group assignment names id {0} twice", id);
    if (position % size == 0)
      groups.members.emplace_back();
    groups.placeOf[id] = {position / size, position % size};
    groups.members.back().push_back(id);
  }
  require(assignment.size() == numPeers, "the group assignment names {0} of {1} ids",
          assignment.size(), numPeers);
  return groups;
}

Groups Groups::alongDims(Mesh mesh, llvm::ArrayRef<Spec> dims) {
  Groups groups;
  std::map<Shape, int64_t> groupAt;
  for (int64_t device = 0; device < mesh.numDevices(); ++device) {
    Shape coordinates = coordinatesOf(mesh, device);
    for (Spec dim : dims)
      if (std::optional<int64_t> index = mesh.dimIndex(dim.name()))
        coordinates[*index] = 0;
    auto [entry, isNew] = groupAt.try_emplace(coordinates, groups.members.size());
    if (isNew)
      groups.members.emplace_back();
    groups.placeOf.emplace_back(entry->second, groups.members[entry->second].size());
    groups.members[entry->second].push_back(device);
  }
  return groups;
}

const Groups &Exchanges::groupsOf(const Step &step, const Tensor &source,
                                  llvm::function_ref<Groups()> make) {
  auto &known = knownGroups[&step];
  for (const auto &[tensor, groups] : known)
    if (tensor.identicalTo(source))
      return groups;
  return known.emplace_back(source, make()).second;
}

Task Exchanges::meet(Key key, Context context, Arrival arrival, int64_t size, Combine combine,
                     llvm::function_ref<std::string(const Meeting &)> describeAbsent) {
  Scheduler &scheduler = context.machine.scheduler;
  Meeting &meeting = meetings[key];
  require(meeting.present.insert(arrival.order).second,
          "the device enters a collective of the same keys twice at once");
  if (!meeting.arrivals.empty()) {
    const Arrival &first = meeting.arrivals.front();
    require(areSameCollective(first.op, arrival.op), "meets a different {0} of the same keys",
            first.op.name());
    if (first.value->shape() != arrival.value->shape() ||
        first.value->dtype() != arrival.value->dtype())
      fault("brings {0}, but another member of its group brings {1}", typeText(*arrival.value),
            typeText(*first.value));
  }
  arrival.fiber = &scheduler.current();
  meeting.arrivals.push_back(arrival);
  if (std::ssize(meeting.arrivals) < size) {
    auto reason = [&] { return describeAbsent(meeting); };
    Wait wait{&context.device, arrival.op, reason};
    co_await scheduler.block(&wait);
    co_return;
  }

  std::vector<Arrival> arrivals = std::move(meeting.arrivals);
  meetings.erase(key);
  std::ranges::sort(arrivals, {}, &Arrival::order);
  Tensors results = combine(llvm::map_to_vector<8>(arrivals, [](auto &a) { return *a.value; }));
  for (auto [member, result] : llvm::zip_equal(arrivals, results)) {
    *member.value = std::move(result);
    if (member.fiber != arrival.fiber)
      scheduler.wake(*member.fiber);
  }
}

Task Exchanges::meetAtStep(const Step &step, Context context, const Groups &groups, Combine combine,
                           Tensor &value) {
  require(std::ssize(groups.placeOf) == context.numPeers, "the op is for another mesh");
  auto [group, place] = groups.placeOf[context.peer];
  const std::vector<int64_t> &members = groups.members[group];
  auto describeAbsent = [&](const Meeting &meeting) {
    std::vector<std::string> absent;
    for (auto [order, id] : llvm::enumerate(members))
      if (!meeting.present.contains(order))
        absent.push_back(context.inReplica ? "replica " + llvm::itostr(id)
                                           : describeDevice(context.device.mesh, id));
    return "for " + describeSeveral(absent);
  };
  Key key{false, llvm::hash_combine(context.callPath, &step, &groups, context.device.mesh), group};
  co_await meet(key, context, {place, &value, nullptr, step.op}, std::ssize(members), combine,
                describeAbsent);
}

Task Exchanges::meetByKeys(const Step &step, Context context, int64_t groupSize, int64_t groupKey,
                           int64_t instanceKey, Combine combine, Tensor &value) {
  KeyedGroup &group = keyedGroups.try_emplace(groupKey, KeyedGroup{groupSize}).first->second;
  require(group.size == groupSize, "group {0} has size {1} here, but {2} elsewhere", groupKey,
          groupSize, group.size);
  group.devices.insert(context.device.index);
  require(std::ssize(group.devices) <= groupSize, "more than {0} devices join group {1}", groupSize,
          groupKey);
  auto describeAbsent = [&](const Meeting &meeting) {
    std::vector<std::string> absent;
    for (const Device &device : context.machine.devices)
      if (group.devices.contains(device.index) && !meeting.present.contains(device.index))
        absent.push_back(describeDevice(device.mesh, device.position));
    if (int64_t unknown = groupSize - std::ssize(group.devices); unknown > 0)
      absent.push_back(llvm::formatv("{0} that never joined the group", unknown));
    return llvm::formatv("(group key {0}, instance key {1}) for {2}", groupKey, instanceKey,
                         describeSeveral(absent))
        .str();
  };
  co_await meet({true, groupKey, instanceKey}, context,
                {context.device.index, &value, nullptr, step.op}, groupSize, combine,
                describeAbsent);
}

std::string describeSeveral(llvm::ArrayRef<std::string> names) {
  constexpr size_t shown = 4;
  std::string text = llvm::join(names.take_front(shown), ", ");
  return names.size() > shown ? text + " and " + llvm::utostr(names.size() - shown) + " more"
                              : text;
}

} // namespace shardcheck
