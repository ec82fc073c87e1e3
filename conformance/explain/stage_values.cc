#include "conformance/explain/picture.h"
#include "conformance/explain/stage.h"
#include "support/source.h"

namespace shardcheck::explain {
namespace {

class ValueLister {
public:
  ValueLister(Explanation &explanation, const Stage &stage)
      : explanation(explanation), stage(stage) {}

  /// Lists a value whose name is filled in.
  void add(ExplainedValue named, mlir::Value value, ShapeRef whole, const Placement &placement) {
    ExplainedValue &added = explanation.values.emplace_back(modelFor(value, whole, placement));
    added.name = std::move(named.name);
    added.label = std::move(named.label);
    if (mlir::Operation *op = value.getDefiningOp()) {
      added.op = stage.frontEnd.nameOf(op);
      added.source = sourceOf(op->getLoc());
    }
  }

private:
  /// A placement has an entry for each device, and a model has few different ones. So values of one
  /// type that lie alike share one description.
  const ExplainedValue &modelFor(mlir::Value value, ShapeRef whole, const Placement &placement) {
    std::string type = stage.spellType(value, whole);
    std::vector<ExplainedValue> &alike =
        models[type + placement.describe() + placement.describeMesh()];
    if (auto known = std::ranges::find(alike, placement, &ExplainedValue::placement);
        known != alike.end())
      return *known;
    ExplainedValue model{.placement = placement,
                         .globalType = type,
                         .localType = stage.spellType(value, placement.bufferShape(whole)),
                         .remarks = remarksOn(placement, whole),
                         .bytes = bytesOf(value, whole)};
    for (const std::string &name : placement.axisNames())
      model.axes.push_back(name.empty() ? "unsharded" : name);
    model.isReplicated = !placement.isSplit() && model.remarks.empty();
    if (!model.isReplicated) {
      auto [entry, isNew] = pictures.try_emplace(drawPlacement(placement), pictures.size());
      if (isNew)
        explanation.pictures.push_back(entry->first().str());
      model.picture = entry->second;
    }
    return alike.emplace_back(std::move(model));
  }

  Explanation &explanation;
  const Stage &stage;
  llvm::StringMap<std::vector<ExplainedValue>> models;
  llvm::StringMap<size_t> pictures;
};

} // namespace

void addValues(Explanation &explanation, const Stage &stage, bool isLastGlobal) {
  ValueLister lister(explanation, stage);
  auto orDefault = [&](const Placement &placement, mlir::Value value) {
    return placement.isEmpty() && isLastGlobal && !stage.explainer.isAnnotated(value)
               ? Placement::replicated(stage.devices, std::ssize(declaredShape(value)))
               : placement;
  };
  auto addPort = [&](const Port &port, mlir::Value value) {
    if (Placement placement = orDefault(port.placement, value); port.shape && !placement.isEmpty())
      lister.add({.name = port.name, .label = port.label}, value, *port.shape, placement);
  };

  mlir::func::FuncOp entry = stage.signature.entry;
  for (const Port &port : stage.signature.arguments)
    addPort(port, entry.getArgument(port.position));
  if (stage.signature.isPerDevice) {
    // What a partitioned module does not say of its results would read as replicated.
    if (stage.signature.missing.empty())
      for (const Port &port : stage.signature.results)
        addPort(port, entry.front().back().getOperand(port.position));
    return;
  }
  for (const ReachedOp &reached : stage.ops) {
    // Its results are listed where its bodies make them.
    if (reached.semantics && reached.semantics->hasBodies())
      continue;
    for (mlir::OpResult value : reached.op->getResults()) {
      if (declaredShape(value).empty())
        continue;
      Placement placement = orDefault(stage.frontEnd.placementOf(value), value);
      if (!placement.isEmpty())
        lister.add({.name = stage.explainer.nameOf(value)}, value, declaredShape(value), placement);
    }
  }
}

} // namespace shardcheck::explain
