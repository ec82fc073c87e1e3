#include "passes/support/device_grid.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace shardcheck::passes {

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

Specs allDimensions(Mesh mesh) {
  return llvm::map_to_vector<5>(mesh.dims(),
                                [](const MeshDim &dim) { return Spec::named(dim.name); });
}

} // namespace shardcheck::passes
