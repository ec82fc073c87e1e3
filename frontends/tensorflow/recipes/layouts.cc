#include "frontends/tensorflow/recipes/layouts.h"

namespace shardcheck {

std::string shortText(Mesh mesh) {
  if (mesh.isEmpty() || mesh.isSingleDevice() ||
      mesh != Mesh::grid(mesh.dims(), mesh.deviceType(), mesh.parts().name))
    return mesh.str();
  llvm::StringRef text = mesh.str();
  size_t afterDims = text.find('|', text.find('|') + 1);
  return (text.take_front(afterDims) + "|*" + mesh.deviceType()).str();
}

std::string shortText(const Layout &layout) {
  std::string text = layout.str();
  llvm::StringRef specs = text;
  return specs.consume_back(layout.mesh().str()) ? specs.str() + shortText(layout.mesh()) : text;
}

std::vector<Layout> layoutsOf(llvm::ArrayRef<int64_t> shape, Mesh mesh) {
  std::vector<Layout> layouts = {Layout::replicated(mesh, std::ssize(shape))};
  for (const MeshDim &dim : mesh.dims())
    for (const Layout &without : std::vector(layouts))
      for (int64_t axis = 0; axis < without.rank(); ++axis)
        if (without.spec(axis).isUnsharded() && shape[axis] % dim.size == 0)
          layouts.push_back(without.withSpec(axis, Spec::named(dim.name)));
  return layouts;
}

Mesh meshOnDevices(llvm::ArrayRef<MeshDim> dims, llvm::StringRef deviceType, int64_t firstDevice,
                   llvm::StringRef name) {
  MeshParts parts = Mesh::grid(dims, deviceType, name).parts();
  for (auto [index, device] : llvm::enumerate(parts.localDevices))
    device = device.substr(0, device.rfind(':') + 1) + std::to_string(firstDevice + index);
  return llvm::cantFail(Mesh::fromParts(std::move(parts)));
}

} // namespace shardcheck
