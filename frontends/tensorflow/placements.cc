#include "frontends/tensorflow/placements.h"

#include "llvm/ADT/StringExtras.h"

#include <unordered_map>

namespace shardcheck {
namespace {

template <typename Key, typename Value>
using Memo = std::unordered_map<Key, Value,
                                decltype([](const Key &key) -> size_t { return hash_value(key); })>;

/// A device's own name is worth a mention if it has another number or type than its position says.
std::vector<std::string> remarksOnDevices(Mesh mesh) {
  std::vector<std::string> remarks;
  if (std::ssize(mesh.parts().localDevices) == mesh.numDevices())
    for (auto [position, path] : llvm::enumerate(mesh.parts().localDevices)) {
      llvm::StringRef name = llvm::StringRef(path).rsplit("device:").second;
      remarks.push_back(name == "CPU:" + llvm::utostr(position) ? "" : name.str());
    }
  return remarks;
}

/// TensorFlow sorts the members of a collective by task, as text, and then by their numbers. A mesh
/// may name only one client's devices; the other clients are then taken to have the same.
std::vector<int64_t> ranksOfDevices(Mesh mesh) {
  const MeshParts &parts = mesh.parts();
  bool namesAll = std::ssize(parts.globalDevices) == mesh.numDevices();
  llvm::ArrayRef<std::string> names = namesAll ? parts.globalDevices : parts.localDevices;
  if (names.empty())
    return {};
  std::vector<std::tuple<std::string, llvm::StringRef, int64_t, int64_t>> devices;
  for (int64_t position = 0; position < mesh.numDevices(); ++position) {
    llvm::StringRef name = names[position % std::ssize(names)];
    int64_t number = 0;
    name.rsplit(':').second.getAsInteger(10, number);
    devices.emplace_back(llvm::itostr(position / std::ssize(names)), name.rsplit('/').first, number,
                         position);
  }
  llvm::sort(devices);
  std::vector<int64_t> ranks(devices.size());
  for (auto [rank, device] : llvm::enumerate(devices))
    ranks[std::get<3>(device)] = static_cast<int64_t>(rank);
  return ranks;
}

Placement::Parts partsOfLayout(const Layout &layout) {
  Placement::Parts parts{.mesh = toDeviceMesh(layout.mesh()),
                         .fit = layout.kind() == Layout::Kind::Parted ? Placement::Fit::Ragged
                                                                      : Placement::Fit::Even,
                         .description = layout.describe()};
  for (auto [axis, spec] : llvm::enumerate(layout.specs())) {
    parts.tiles.push_back(splitsTensor(layout) ? layout.numShards(axis) : 1);
    parts.axisNames.push_back(spec.isUnsharded() ? "" : spec.name().str());
  }
  for (int64_t device = 0; device < parts.mesh.numDevices(); ++device) {
    Shape coordinates = parts.mesh.coordinatesOf(device);
    Shape tile = llvm::map_to_vector<5>(layout.specs(), [&](Spec spec) {
      std::optional<int64_t> dim = layout.mesh().dimIndex(spec.name());
      return dim ? coordinates[*dim] : 0;
    });
    parts.tileOf.push_back(flatten(tile, parts.tiles));
  }
  return parts;
}

} // namespace

DeviceMesh toDeviceMesh(Mesh mesh) {
  if (mesh.isEmpty())
    return {};
  thread_local Memo<Mesh, DeviceMesh> known;
  auto [entry, isNew] = known.try_emplace(mesh);
  if (!isNew)
    return entry->second;
  DeviceMesh::Parts parts{.key = mesh.str(),
                          .description = mesh.describe(),
                          .numDevices = mesh.usesXlaSpmd() ? 1 : mesh.numDevices(),
                          .remarks = remarksOnDevices(mesh),
                          .firstId = mesh.parts().globalIds.front()};
  if (!mesh.usesXlaSpmd())
    parts.ranks = ranksOfDevices(mesh);
  for (const MeshDim &dim : mesh.dims())
    parts.axes.push_back({dim.name, dim.size});
  return entry->second = DeviceMesh(std::move(parts));
}

Placement toPlacement(const Layout &layout) {
  if (layout.isEmpty())
    return {};
  thread_local Memo<Layout, Placement> known;
  auto [entry, isNew] = known.try_emplace(layout);
  if (isNew)
    entry->second = Placement(partsOfLayout(layout));
  return entry->second;
}

bool splitsTensor(const Layout &layout) {
  return !layout.isEmpty() && !layout.mesh().usesXlaSpmd() && !layout.isReplicated();
}

} // namespace shardcheck
