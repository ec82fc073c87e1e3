// The values stay right, but the program does not keep them where its caller expects them.

#include "frontends/tensorflow/recipes/layouts.h"
#include "fuzz/faults/editor.h"
#include "fuzz/faults/faults.h"
#include "ir/annotations.h"
#include "shardcheck/ir/dialects.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace shardcheck::faults {
namespace {

/// Gives the layout that a tensor of some shape gets instead.
using LayoutChange = Layout (*)(const Layout &, ShapeRef);

Layout layoutIn(Attribute attr) { return asLayout(attr).value_or(Layout()); }

bool splitsAny(const Layout &layout) {
  return llvm::any_of(llvm::seq(layout.rank()), [&](int64_t axis) { return splits(layout, axis); });
}

Layout replicated(const Layout &layout, ShapeRef = {}) {
  return splitsAny(layout) ? Layout::replicated(layout.mesh(), layout.rank()) : layout;
}

/// Moves a mesh dimension to another axis that it divides.
Layout onOtherAxis(const Layout &layout, ShapeRef shape) {
  for (int64_t from = 0; from < layout.rank(); ++from)
    for (int64_t to = 0; to < layout.rank(); ++to)
      if (splits(layout, from) && layout.spec(to).isUnsharded() && shape[to] > 0 &&
          shape[to] % layout.numShards(from) == 0)
        return layout.withSpec(from, Spec::unsharded()).withSpec(to, layout.spec(from));
  return layout;
}

Mesh defaultMeshOf(Operation *module) {
  return asMesh(module->getAttr(annotation::defaultMesh)).value_or(Mesh());
}

/// Changes each layout that a module spells out, as a string or as an attribute.
void replaceLayouts(Operation *module, function_ref<Layout(const Layout &)> change) {
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](StringAttr text) -> Attribute {
    Layout layout = text.getValue().starts_with("sharding_specs:") ? layoutIn(text) : Layout();
    return change(layout) == layout ? text : layoutToString(text.getContext(), change(layout));
  });
  replacer.addReplacement([&](dtensor::LayoutAttr attr) -> Attribute {
    return dtensor::LayoutAttr::get(attr.getContext(), change(attr.getValue()));
  });
  replacer.recursivelyReplaceElementsIn(module);
}

/// Whether the passes take a module whatever its layouts are. Transfers between meshes and
/// checkpoints depend on them.
bool takesAnyLayouts(ModuleOp module) {
  Mesh mesh = defaultMeshOf(module);
  bool takes = true;
  auto look = [&](Attribute attr) {
    auto text = dyn_cast<StringAttr>(attr);
    if (isa<dtensor::LayoutAttr>(attr) || (text && text.getValue().starts_with("sharding_specs:")))
      takes &= layoutIn(attr).mesh() == mesh;
  };
  module.walk([&](Operation *op) {
    const OpInfo *info = TfOp(op).info();
    takes &= !info || info->family != "checkpoint";
    op->getAttrDictionary().walk(look);
  });
  return takes;
}

Rewrite inMain(const std::function<void(func::FuncOp)> &change) {
  return [=](TfOp op) {
    auto module = dyn_cast<ModuleOp>(*op);
    auto main = module ? module.lookupSymbol<func::FuncOp>("main") : nullptr;
    if (main && takesAnyLayouts(module))
      change(main);
  };
}

Rewrite changesArguments(bool ofVariables, LayoutChange change) {
  return inMain([=](func::FuncOp main) {
    for (auto [index, type] : llvm::enumerate(main.getArgumentTypes())) {
      Layout layout = layoutIn(main.getArgAttr(index, annotation::argLayout));
      TensorType held = valueTypeOf(type);
      if (isResource(type) != ofVariables || !held || !held.hasRank() ||
          held.getRank() != layout.rank())
        continue;
      if (Layout other = change(layout, held.getShape()); other != layout)
        main.setArgAttr(index, annotation::argLayout, layoutToString(main.getContext(), other));
    }
  });
}

void ignoreRequestedLayouts(func::FuncOp main) {
  for (unsigned index = 0; index < main.getNumResults(); ++index)
    if (main.getResultAttr(index, annotation::defaultLayout))
      main.removeResultAttr(index, StringAttr::get(main.getContext(), annotation::defaultLayout));
}

/// Every device returns the whole of a result that is to be sharded.
void leaveResultsGlobal(func::FuncOp main) {
  for (unsigned index = 0; index < main.getNumResults(); ++index)
    if (Layout asked = layoutIn(main.getResultAttr(index, annotation::defaultLayout));
        splitsAny(asked))
      main.setResultAttr(index, annotation::defaultLayout,
                         layoutToString(main.getContext(), replicated(asked)));
}

/// A relayout of a result is taken for an identity.
Rewrite ignoresRelayouts(bool toShards) {
  return inMain([=](func::FuncOp main) {
    for (OpOperand &result : main.front().back().getOpOperands())
      if (TfOp relayout = result.get().getDefiningOp();
          relayout.is("tf.Relayout") && splitsAny(layoutIn(relayout.attr("layout"))) == toShards)
        result.set(relayout->getOperand(0));
  });
}

void shardNothing(func::FuncOp main) {
  replaceLayouts(main->getParentOp(), [](const Layout &layout) { return replicated(layout); });
}

/// The program is compiled for half of the devices along a dimension.
void halveMesh(func::FuncOp main) {
  Operation *module = main->getParentOp();
  Mesh mesh = defaultMeshOf(module);
  SmallVector<MeshDim> dims(mesh.dims());
  if (dims.empty() || dims[0].size % 2 != 0)
    return;
  dims[0].size /= 2;
  Mesh half = Mesh::grid(dims, mesh.deviceType(), mesh.parts().name);
  replaceLayouts(module, [&](const Layout &layout) {
    return layout.isEmpty() ? layout : layout.withMesh(half);
  });
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](StringAttr text) -> Attribute {
    bool namesMesh = text == shortText(mesh) || text == mesh.str();
    return namesMesh ? meshToString(text.getContext(), half) : text;
  });
  replacer.recursivelyReplaceElementsIn(module);
}

} // namespace

std::vector<InjectedFault> layoutFaults() {
  using enum Stage;
  return {
      {"relayout-to-shards-ignored", "layouts", Read, ignoresRelayouts(/*toShards=*/true)},
      {"relayout-to-replicas-ignored", "layouts", Read, ignoresRelayouts(/*toShards=*/false)},
      {"requested-layout-ignored", "layouts", Read, inMain(ignoreRequestedLayouts)},
      {"results-left-global", "layouts", Read, inMain(leaveResultsGlobal)},
      {"argument-on-other-axis", "layouts", Read, changesArguments(false, onOtherAxis)},
      {"argument-replicated", "layouts", Read, changesArguments(false, replicated)},
      {"variable-on-other-axis", "layouts", Read, changesArguments(true, onOtherAxis)},
      {"variable-replicated", "layouts", Read, changesArguments(true, replicated)},
      {"nothing-sharded", "layouts", Read, inMain(shardNothing)},
      {"mesh-halved", "layouts", Read, inMain(halveMesh)},
  };
}

} // namespace shardcheck::faults
