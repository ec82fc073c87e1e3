#include "reference/mesh/groups.h"

#include "reference/tensor/fault.h"
#include "reference/tensor/shape.h"

#include <map>
#include <numeric>

namespace shardcheck {

Groups Groups::fromLists(std::vector<std::vector<int64_t>> lists, int64_t numPeers) {
  Groups groups{std::move(lists), std::vector<std::pair<int64_t, int64_t>>(numPeers, {-1, -1})};
  int64_t named = 0;
  for (auto [group, members] : llvm::enumerate(groups.members))
    for (auto [place, id] : llvm::enumerate(members)) {
      require(id >= 0 && id < numPeers, "the group assignment names id {0}, but there are only {1}",
              id, numPeers);
      require(groups.placeOf[id].first < 0, "the group assignment names id {0} twice", id);
      groups.placeOf[id] = {group, place};
      ++named;
    }
  require(named == numPeers, "the group assignment names {0} of {1} ids", named, numPeers);
  return groups;
}

Groups Groups::ofAll(int64_t numPeers) {
  std::vector<int64_t> all(numPeers);
  std::iota(all.begin(), all.end(), 0);
  return fromLists({std::move(all)}, numPeers);
}

Groups Groups::ofEach(int64_t numPeers) {
  std::vector<std::vector<int64_t>> lists(numPeers);
  for (int64_t id = 0; id < numPeers; ++id)
    lists[id] = {id};
  return fromLists(std::move(lists), numPeers);
}

Groups Groups::alongAxes(DeviceMesh mesh, llvm::ArrayRef<int64_t> axes) {
  std::map<Shape, std::vector<int64_t>> groupAt;
  for (int64_t device = 0; device < mesh.numDevices(); ++device) {
    Shape coordinates = mesh.coordinatesOf(device);
    for (int64_t axis : axes)
      coordinates[axis] = 0;
    groupAt[coordinates].push_back(device);
  }
  auto lists = llvm::make_second_range(groupAt);
  return fromLists({lists.begin(), lists.end()}, mesh.numDevices());
}

} // namespace shardcheck
