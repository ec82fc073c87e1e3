#include "reference/mesh/device_mesh.h"

#include "reference/tensor/shape.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

#include <mutex>

namespace shardcheck {

DeviceMesh::DeviceMesh(Parts given) {
  static std::mutex mutex;
  static llvm::StringMap<Parts> known;
  std::scoped_lock lock(mutex);
  std::string key = given.key;
  parts = &known.try_emplace(key, std::move(given)).first->second;
}

llvm::SmallVector<int64_t, 5> DeviceMesh::coordinatesOf(int64_t position) const {
  return unflatten(position, llvm::map_to_vector<5>(axes(), std::mem_fn(&Axis::size)));
}

std::string DeviceMesh::describeDevice(int64_t position) const {
  std::vector<std::string> coordinates;
  for (auto [axis, coordinate] : llvm::zip(axes(), coordinatesOf(position)))
    coordinates.push_back(axis.name + "=" + llvm::itostr(coordinate));
  std::string text = llvm::join(coordinates, ",");
  if (parts && !parts->remarks.empty() && !parts->remarks[position].empty())
    text += (text.empty() ? "" : ", ") + parts->remarks[position];
  return "device " + llvm::itostr(position) + (text.empty() ? "" : " (" + text + ")");
}

} // namespace shardcheck
