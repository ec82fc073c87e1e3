#include "frontends/hlo/mesh_names.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"

namespace shardcheck::hlo {
namespace {

/// `x=2,y=2`
constexpr llvm::StringLiteral namedMeshKey = "hlo.named_mesh";

std::string meshInFirstStage(llvm::StringRef path) {
  static const llvm::Regex laterStage(
      R"(^(.*module_[0-9]+\.[^/]*\.)([0-9]{4,}\.[^./]+\.after_[^/]*|[^./]*after_optimizations\.txt)$)");
  static const llvm::Regex mesh(R"(#sdy\.mesh<\[("[^]]+)\]>)");
  llvm::SmallVector<llvm::StringRef, 3> groups;
  if (!laterStage.match(path, &groups))
    return "";
  auto first = llvm::MemoryBuffer::getFile(groups[1] + "before_optimizations.txt");
  return first && mesh.match((*first)->getBuffer().split('\n').first, &groups) ? groups[1].str()
                                                                               : "";
}

/// XLA calls the axes of a mesh that it makes up `axis_0`, and so on.
std::string meshOfCollectives(llvm::StringRef text) {
  for (llvm::StringRef rest : llvm::drop_begin(llvm::split(text, "replica_groups=mesh[")))
    if (auto [axes, after] = rest.split(']');
        !axes.starts_with("'axis_0'") && after.starts_with(" {"))
      return axes.str();
  return "";
}

} // namespace

void adoptMeshNames(mlir::ModuleOp module, llvm::StringRef text, llvm::StringRef path) {
  std::string axes = meshInFirstStage(path);
  if (axes.empty())
    axes = meshOfCollectives(text);
  std::erase_if(axes, [](char c) { return c == '"' || c == '\'' || c == ' '; });
  if (!axes.empty())
    module->setAttr(namedMeshKey, mlir::StringAttr::get(module.getContext(), axes));
}

DeviceMesh namedMeshOf(mlir::Operation *module) {
  auto axes = module->getAttrOfType<mlir::StringAttr>(namedMeshKey);
  if (!axes)
    return {};
  DeviceMesh::Parts parts{.key = "hlo named " + axes.str(), .description = axes.str()};
  for (llvm::StringRef axis : llvm::split(axes.getValue(), ',')) {
    auto [name, text] = axis.rsplit('=');
    uint16_t size = 0;
    if (text.getAsInteger(10, size) || size == 0 ||
        llvm::MulOverflow<int64_t>(parts.numDevices, size, parts.numDevices))
      return {};
    parts.axes.push_back({name.str(), size});
  }
  return DeviceMesh(std::move(parts));
}

std::optional<std::vector<std::string>> axesThatCut(const Placement::Parts &placement,
                                                    DeviceMesh named) {
  if (named.isEmpty() || named.numDevices() != placement.mesh.numDevices() ||
      llvm::is_contained(placement.tileOf, Placement::noTile))
    return std::nullopt;
  // One step along an axis of the mesh moves the tile by so much.
  Shape sizes = llvm::map_to_vector<5>(named.axes(), std::mem_fn(&DeviceMesh::Axis::size));
  Shape steps;
  for (auto [size, stride] : llvm::zip(sizes, stridesOf(sizes)))
    steps.push_back(size > 1 ? placement.tileOf[stride] : 0);
  for (auto [device, tile] : llvm::enumerate(placement.tileOf))
    if (tile != std::inner_product(steps.begin(), steps.end(), named.coordinatesOf(device).begin(),
                                   int64_t{0}))
      return std::nullopt;
  std::vector<std::string> names;
  for (auto [count, stride] : llvm::zip(placement.tiles, stridesOf(placement.tiles))) {
    std::map<int64_t, llvm::StringRef, std::greater<>> majorFirst;
    int64_t covered = 1;
    for (auto [axis, step] : llvm::zip(named.axes(), steps))
      if (step >= stride && step < stride * count) {
        majorFirst[step] = axis.name;
        covered *= axis.size;
      }
    if (covered != count)
      return std::nullopt;
    names.push_back(llvm::join(llvm::make_second_range(majorFirst), "+"));
  }
  return names;
}

} // namespace shardcheck::hlo
