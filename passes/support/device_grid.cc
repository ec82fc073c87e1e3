#include "passes/support/device_grid.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace shardcheck::passes {
namespace {

/// Tasks compare as text, and the numbers of their devices as numbers. Each client is taken to have
/// as many devices as this one, and to list them alike.
auto runTimeKey(Mesh mesh, int64_t position) {
  const MeshParts &parts = mesh.parts();
  llvm::ArrayRef<std::string> names =
      parts.globalDevices.empty() ? parts.localDevices : parts.globalDevices;
  bool isNamed = !names.empty() && position >= 0;
  auto [host, number] =
      llvm::StringRef(isNamed ? llvm::StringRef(names[position % std::ssize(names)]) : "")
          .rsplit(':');
  return std::tuple(isNamed ? std::to_string(position / std::ssize(names)) : "",
                    host.rsplit('/').first, number.size(), number, position);
}

} // namespace

int64_t deviceStride(Mesh mesh, Spec dim) {
  int64_t stride = 1;
  for (const MeshDim &later : llvm::reverse(mesh.dims())) {
    if (later.name == dim.name())
      break;
    stride *= later.size;
  }
  return stride;
}

int64_t deviceCoordinate(Mesh mesh, int64_t device, Spec dim) {
  return device / deviceStride(mesh, dim) % mesh.dimSize(dim.name());
}

DeviceGroups deviceGroups(Mesh mesh, llvm::ArrayRef<Spec> dims) {
  // Counting through the other dimensions first, and `dims` last, lists group after group.
  Specs order;
  for (bool grouped : {false, true})
    for (Spec dim : allDimensions(mesh))
      if (llvm::is_contained(dims, dim) == grouped)
        order.push_back(dim);
  DeviceGroups groups{.devices = {0}};
  for (Spec dim : order) {
    int64_t size = mesh.dimSize(dim.name());
    int64_t stride = deviceStride(mesh, dim);
    llvm::SmallVector<int64_t> longer;
    for (int64_t first : groups.devices)
      for (int64_t position = 0; position < size; ++position)
        longer.push_back(first + position * stride);
    groups.devices = std::move(longer);
    if (llvm::is_contained(dims, dim))
      groups.size *= size;
  }
  return groups;
}

int64_t firstDeviceId(Mesh mesh) { return mesh.isEmpty() ? 0 : mesh.parts().globalIds.front(); }

llvm::SmallVector<int64_t> runTimeRanks(Mesh mesh, const DeviceGroups &groups) {
  llvm::SmallVector<int64_t> ranks(groups.devices.size());
  for (llvm::ArrayRef rest(groups.devices); !rest.empty(); rest = rest.drop_front(groups.size)) {
    auto members = llvm::to_vector(rest.take_front(groups.size));
    std::ranges::sort(members, {}, std::bind_front(runTimeKey, mesh));
    for (auto [rank, position] : llvm::enumerate(members))
      ranks[position] = static_cast<int64_t>(rank);
  }
  return ranks;
}

bool isInRunTimeOrder(Mesh mesh, const DeviceGroups &groups) {
  bool isSorted = true;
  for (llvm::ArrayRef rest(groups.devices); !rest.empty(); rest = rest.drop_front(groups.size))
    isSorted &=
        std::ranges::is_sorted(rest.take_front(groups.size), {}, std::bind_front(runTimeKey, mesh));
  return isSorted;
}

Specs allDimensions(Mesh mesh) {
  return llvm::map_to_vector<5>(mesh.dims(),
                                [](const MeshDim &dim) { return Spec::named(dim.name); });
}

} // namespace shardcheck::passes
