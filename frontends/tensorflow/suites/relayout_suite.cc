#include "frontends/tensorflow/recipes/draft.h"
#include "frontends/tensorflow/recipes/layouts.h"
#include "frontends/tensorflow/suites/suites.h"

namespace shardcheck::suites {
namespace {

/// `x2y3`
std::string nameInCase(Mesh mesh) {
  std::string name;
  for (const MeshDim &dim : mesh.dims())
    name += dim.name + llvm::itostr(dim.size);
  return name + (mesh.deviceType() == "CPU" ? "" : "-" + mesh.deviceType().lower());
}

/// `x_y`, for x, unsharded, y.
std::string nameInCase(const Layout &layout) {
  std::string name;
  for (Spec spec : layout.specs())
    name += spec.isSharded() ? spec.name() : "_";
  return name;
}

OwnedModule relayoutProgram(mlir::MLIRContext &context, const Layout &from, const Layout &to,
                            Choices &choose) {
  recipes::Draft draft(context, choose, {.meshes = {from.mesh()}});
  Shape shape;
  for (int64_t axis = 0; axis < from.rank(); ++axis)
    shape.push_back(std::lcm(from.numShards(axis), to.numShards(axis)) * choose.between(1, 3));
  draft.addResult(draft.relayout(draft.input(draft.dtype(recipes::anyType), shape, from), to), {});
  return draft.finish();
}

} // namespace

std::vector<Case> relayout(const SuiteOptions &options) {
  const Mesh meshes[] = {Mesh::grid({{"x", 3}}),
                         Mesh::grid({{"x", 2}, {"y", 2}}),
                         Mesh::grid({{"x", 2}, {"y", 3}}),
                         Mesh::grid({{"x", 1}, {"y", 2}}),
                         Mesh::grid({{"x", 4}, {"y", 2}}, "TPU"),
                         Mesh::grid({{"x", 2}, {"y", 2}, {"z", 2}})};
  std::vector<Case> cases;
  for (Mesh mesh : meshes)
    for (int64_t rank = 1; rank <= 3; ++rank)
      for (const Layout &from : layoutsOf(Shape(rank, mesh.numDevices()), mesh))
        for (const Layout &to : layoutsOf(Shape(rank, mesh.numDevices()), mesh)) {
          std::string name = nameInCase(mesh) + "/" + nameInCase(from) + "-" + nameInCase(to);
          cases.push_back(
              generatedCase(name, options, [=](mlir::MLIRContext &context, Choices &choose) {
                return relayoutProgram(context, from, to, choose);
              }));
        }
  return cases;
}

} // namespace shardcheck::suites
