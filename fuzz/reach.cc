#include "fuzz/reach.h"

#include "frontends/tensorflow/recipes/recipe.h"
#include "frontends/tensorflow/signature.h"

#include <set>

namespace shardcheck {
namespace {

void addClassesOf(const DTensorPort &port, std::set<std::string> &classes) {
  const Layout &layout = port.layout;
  if (layout.isEmpty() || !port.shape || std::ssize(*port.shape) != layout.rank())
    return;
  int64_t shardedAxes = 0;
  for (int64_t axis = 0; axis < layout.rank(); ++axis) {
    if (!layout.spec(axis).isSharded())
      continue;
    ++shardedAxes;
    if (layout.numShards(axis) == 1)
      classes.emplace("a mesh dimension of size 1");
    else if ((*port.shape)[axis] <= layout.numShards(axis))
      classes.emplace((*port.shape)[axis] == 0 ? "empty shards" : "one element per shard");
  }
  classes.insert(shardedAxes == 0 ? "replicated"
                                  : std::to_string(shardedAxes) +
                                        (shardedAxes == 1 ? " sharded axis" : " sharded axes"));
  if (port.isVariable && shardedAxes > 0)
    classes.emplace("a sharded variable");
  classes.insert(layout.mesh().deviceType().str() + " mesh");
}

std::set<std::string> opNamesOf(mlir::ModuleOp program) {
  std::set<std::string> names;
  program.walk([&](mlir::Operation *op) {
    if (TfOp(op).info())
      names.insert(op->getName().getStringRef().str());
  });
  return names;
}

} // namespace

llvm::json::Array opsOf(mlir::ModuleOp program) { return llvm::json::Array(opNamesOf(program)); }

llvm::json::Array featuresOf(mlir::ModuleOp program) {
  std::set<std::string> features = opNamesOf(program);
  if (std::optional<DTensorSignature> signature =
          llvm::expectedToOptional(readDTensorSignature(program)))
    for (const DTensorPort &port : signature->arguments) {
      addClassesOf(port, features);
      if (port.layout.mesh() != signature->arguments.front().layout.mesh())
        features.emplace("several meshes");
    }
  return llvm::json::Array(features);
}

void Reach::add(const Report &report) {
  if (const llvm::json::Array *features = report.details.getArray("features"))
    for (const llvm::json::Value &feature : *features)
      tallies[feature.getAsString().value_or("").str()].add(report);
}

std::vector<std::string> Reach::unchecked() const {
  constexpr int64_t beyondChance = 5;
  std::vector<std::string> features;
  for (const auto &[feature, tally] : tallies)
    if (tally.count(Outcome::Inconclusive) >= beyondChance && tally.isInconclusiveBeyond(0.5))
      features.push_back(feature);
  return features;
}

void Reach::addTo(llvm::json::Object &details) const {
  llvm::json::Object reached;
  llvm::json::Object outcomes;
  for (const auto &[feature, tally] : tallies) {
    reached[feature] = tally.total();
    if (findOp(feature))
      outcomes[feature] = tally.byOutcome();
  }
  details["reached"] = std::move(reached);
  details["op_outcomes"] = std::move(outcomes);
}

std::string Reach::str() const {
  // The passes make sends and receives, from the relayouts between meshes.
  auto all = llvm::filter_to_vector(recipes::allRecipes(), [](const recipes::Recipe *recipe) {
    return findOp(recipe->name)->family != "transfer";
  });
  std::vector<llvm::StringRef> missing;
  for (const recipes::Recipe *recipe : all)
    if (!tallies.contains(recipe->name.str()))
      missing.push_back(recipe->name);
  std::string text =
      llvm::formatv("ops reached: {0} of {1}", all.size() - missing.size(), all.size());
  constexpr size_t mostNamed = 8;
  if (!missing.empty() && missing.size() <= mostNamed)
    text += "; not " + llvm::join(missing, ", ");
  std::vector<std::string> classes;
  for (const auto &[feature, tally] : tallies)
    if (!findOp(feature))
      classes.push_back(feature + " (" + std::to_string(tally.total()) + ")");
  return text + "\nlayouts reached: " + llvm::join(classes, ", ") + "\n";
}

} // namespace shardcheck
