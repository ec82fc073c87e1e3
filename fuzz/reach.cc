#include "fuzz/reach.h"

#include "frontends/hlo/front_end.h"
#include "frontends/hlo/listing/reader.h"
#include "frontends/hlo/recipes/features.h"
#include "frontends/hlo/recipes/recipe.h"
#include "frontends/tensorflow/recipes/recipe.h"
#include "frontends/tensorflow/signature.h"
#include "ir/hlo/op.h"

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

bool isOp(llvm::StringRef feature) { return findOp(feature) || feature.starts_with(hlo::opPrefix); }
bool isPair(llvm::StringRef feature) { return feature.contains(" on "); }
bool isHlo(mlir::ModuleOp program) { return &frontEndOf(program) == &hlo::frontEnd(); }

std::set<std::string> hloFeaturesOf(mlir::ModuleOp program) {
  std::set<std::string> features;
  if (auto listing = llvm::expectedToOptional(hlo::listing::listingOf(program)))
    for (const auto &[opcode, classes] : hlo::shardingClassesByOp(*listing)) {
      features.insert(hlo::opPrefix.str() + opcode);
      for (hlo::ShardingClass kind : classes)
        features.insert({nameOf(kind).str(), opcode + " on " + nameOf(kind).str()});
    }
  return features;
}

std::vector<std::string> opsWithRecipes(ProgramDialect dialect) {
  std::vector<std::string> names;
  if (dialect == ProgramDialect::Hlo) {
    for (const hlo::recipes::Recipe &recipe : hlo::recipes::allRecipes())
      if (!recipe.isMotif())
        names.push_back((hlo::opPrefix + recipe.name).str());
    return names;
  }
  // The passes make sends and receives, from the relayouts between meshes.
  for (const recipes::Recipe *recipe : recipes::allRecipes())
    if (findOp(recipe->name)->family != "transfer")
      names.push_back(recipe->name.str());
  return names;
}

std::set<std::string> opNamesOf(mlir::ModuleOp program) {
  std::set<std::string> names;
  if (isHlo(program)) {
    names = hloFeaturesOf(program);
    std::erase_if(names, std::not_fn(isOp));
    return names;
  }
  program.walk([&](mlir::Operation *op) {
    if (TfOp(op).info())
      names.insert(op->getName().getStringRef().str());
  });
  return names;
}

} // namespace

llvm::json::Array opsOf(mlir::ModuleOp program) { return llvm::json::Array(opNamesOf(program)); }

llvm::json::Array featuresOf(mlir::ModuleOp program) {
  if (isHlo(program))
    return llvm::json::Array(hloFeaturesOf(program));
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
    if (!isPair(feature) && tally.count(Outcome::Inconclusive) >= beyondChance &&
        tally.isInconclusiveBeyond(0.5))
      features.push_back(feature);
  return features;
}

void Reach::addTo(llvm::json::Object &details) const {
  llvm::json::Object reached;
  llvm::json::Object outcomes;
  for (const auto &[feature, tally] : tallies) {
    reached[feature] = tally.total();
    if (isOp(feature))
      outcomes[feature] = tally.byOutcome();
  }
  details["reached"] = std::move(reached);
  details["op_outcomes"] = std::move(outcomes);
}

std::string Reach::str(ProgramDialect dialect) const {
  std::vector<std::string> all = opsWithRecipes(dialect);
  auto missing =
      llvm::filter_to_vector(all, [&](const std::string &op) { return !tallies.contains(op); });
  std::string text =
      llvm::formatv("ops reached: {0} of {1}", all.size() - missing.size(), all.size());
  constexpr size_t mostNamed = 8;
  if (!missing.empty() && missing.size() <= mostNamed)
    text += "; not " + llvm::join(missing, ", ");
  std::vector<std::string> classes;
  for (const auto &[feature, tally] : tallies)
    if (!isOp(feature) && !isPair(feature))
      classes.push_back(feature + " (" + std::to_string(tally.total()) + ")");
  text += "\nlayouts reached: " + llvm::join(classes, ", ") + "\n";
  if (dialect == ProgramDialect::Hlo)
    text += llvm::formatv("pairs of op and sharding reached: {0} of {1}\n",
                          llvm::count_if(llvm::make_first_range(tallies), isPair),
                          all.size() * hlo::shardingClassNames.size());
  return text;
}

} // namespace shardcheck
