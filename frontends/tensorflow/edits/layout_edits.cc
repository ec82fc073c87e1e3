#include "frontends/tensorflow/edits/edits.h"
#include "frontends/tensorflow/recipes/layouts.h"
#include "ir/annotations.h"
#include "shardcheck/ir/dialects.h"

using namespace mlir;

namespace shardcheck::edits {
namespace {

/// The layout in an attribute, if it is one.
std::optional<Layout> layoutIn(Attribute attr) {
  auto text = dyn_cast_or_null<StringAttr>(attr);
  if (!isa_and_nonnull<dtensor::LayoutAttr>(attr) &&
      !(text && text.getValue().starts_with("sharding_specs:")))
    return std::nullopt;
  return asLayout(attr);
}

std::optional<Mesh> meshIn(Attribute attr) {
  auto text = dyn_cast<StringAttr>(attr);
  bool isMeshText = text && text.getValue().contains('|') && !layoutIn(attr);
  if (!isa<dtensor::MeshAttr>(attr) && !isMeshText)
    return std::nullopt;
  return asMesh(attr);
}

/// A layout or a mesh, in the same form of attribute as the one that it replaces.
template <typename Typed, typename T> Attribute spelledLike(Attribute old, const T &value) {
  if (isa<StringAttr>(old))
    return StringAttr::get(old.getContext(), shortText(value));
  return Typed::get(old.getContext(), value);
}

void addUnsharding(Edits &edits, Attribute attr, const std::function<void(Attribute)> &set) {
  std::optional<Layout> layout = layoutIn(attr);
  for (int64_t axis = 0; layout && axis < layout->rank(); ++axis)
    if (layout->spec(axis).isSharded())
      edits.emplace_back([=, simpler = layout->withSpec(axis, Spec())] {
        set(spelledLike<dtensor::LayoutAttr>(attr, simpler));
      });
}

/// A smaller mesh on the first devices of another.
Mesh shrunk(Mesh mesh, ArrayRef<MeshDim> dims) {
  int64_t firstDevice = 0;
  if (!mesh.parts().localDevices.empty())
    (void)StringRef(mesh.parts().localDevices.front())
        .rsplit(':')
        .second.getAsInteger(10, firstDevice);
  return meshOnDevices(dims, mesh.deviceType(), firstDevice, mesh.parts().name);
}

void replaceMesh(Operation *module, Mesh from, Mesh to) {
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](Attribute attr) -> std::optional<Attribute> {
    if (meshIn(attr) == from)
      return spelledLike<dtensor::MeshAttr>(attr, to);
    std::optional<Layout> layout = layoutIn(attr);
    if (!layout || layout->mesh() != from)
      return std::nullopt;
    Specs specs(layout->specs());
    for (Spec &spec : specs)
      spec = spec.isSharded() && !to.dimIndex(spec.name()) ? Spec() : spec;
    return spelledLike<dtensor::LayoutAttr>(attr, Layout(to, specs));
  });
  replacer.recursivelyReplaceElementsIn(module);
}

} // namespace

Edits simplifyLayout(func::FuncOp entry) {
  Edits edits;
  for (unsigned index = 0; index < entry.getNumResults(); ++index)
    if (Attribute attr = entry.getResultAttr(index, annotation::defaultLayout)) {
      edits.emplace_back([=]() mutable {
        entry.removeResultAttr(index,
                               StringAttr::get(entry.getContext(), annotation::defaultLayout));
      });
      addUnsharding(edits, attr, [=](Attribute simpler) mutable {
        entry.setResultAttr(index, annotation::defaultLayout, simpler);
      });
    }
  for (unsigned index = 0; index < entry.getNumArguments(); ++index)
    addUnsharding(edits, entry.getArgAttr(index, annotation::argLayout),
                  [=](Attribute simpler) mutable {
                    entry.setArgAttr(index, annotation::argLayout, simpler);
                  });
  entry->getParentOp()->walk([&](Operation *op) {
    addUnsharding(edits, op->getAttr("layout"),
                  [=](Attribute simpler) { op->setAttr("layout", simpler); });
  });
  return edits;
}

Edits shrinkMesh(func::FuncOp entry) {
  Operation *module = entry->getParentOp();
  SmallVector<Mesh> meshes;
  module->walk([&](Operation *op) {
    op->getAttrDictionary().walk([&](Attribute attr) {
      std::optional<Layout> layout = layoutIn(attr);
      std::optional<Mesh> mesh = layout ? layout->mesh() : meshIn(attr);
      if (mesh && !mesh->deviceType().empty() && !llvm::is_contained(meshes, *mesh))
        meshes.push_back(*mesh);
    });
  });

  Edits edits;
  for (Mesh mesh : meshes) {
    auto add = [&](Mesh simpler) {
      edits.emplace_back([=] { replaceMesh(module, mesh, simpler); });
    };
    if (mesh != meshes.front())
      add(meshes.front());
    for (int64_t index = 0; index < mesh.rank(); ++index) {
      std::vector<MeshDim> dims = mesh.dims();
      if (std::exchange(dims[index].size, 2) > 2)
        add(shrunk(mesh, dims));
      dims.erase(dims.begin() + index);
      if (!dims.empty())
        add(shrunk(mesh, dims));
    }
  }
  return edits;
}

} // namespace shardcheck::edits
