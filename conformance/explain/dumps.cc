#include "conformance/explain/dumps.h"

#include "conformance/explain/stage.h"
#include "support/error.h"

#include "llvm/Support/FileSystem.h"

namespace shardcheck {
namespace {

using explain::Stage;

llvm::Error addValuesOfLastGlobal(Explanation &explanation, llvm::StringRef path,
                                  const Stage &perDevice) {
  mlir::func::FuncOp entry = perDevice.signature.entry;
  llvm::Expected<OwnedModule> module = readAnyModule(path, *entry.getContext());
  llvm::Expected<Stage> global = module ? Stage::of(**module) : module.takeError();
  if (!global)
    return global.takeError();
  if (global->devices != perDevice.devices ||
      global->signature.arguments.size() != perDevice.signature.arguments.size() ||
      (global->signature.isPerDevice && global->devices.axes().empty()))
    return makeError("{0} is not the global program that this one was partitioned from", path);
  addValues(explanation, *global, /*isLastGlobal=*/true);
  return llvm::Error::success();
}

void findWholeTensors(Explanation &explanation, int64_t largeBytes) {
  for (auto [position, value] : llvm::enumerate(explanation.values))
    if (value.isReplicated && value.placement.mesh().numDevices() > 1 &&
        value.bytes >= static_cast<double>(largeBytes))
      explanation.wholeTensors.push_back(position);
  llvm::sort(explanation.wholeTensors, [&](size_t a, size_t b) {
    return std::pair(-explanation.values[a].bytes, a) < std::pair(-explanation.values[b].bytes, b);
  });
}

} // namespace

llvm::Expected<Explanation> explainStage(mlir::ModuleOp module, llvm::StringRef path,
                                         const DumpExplainOptions &options) {
  llvm::Expected<Stage> stage = Stage::of(module);
  if (!stage)
    return stage.takeError();
  Explanation explanation{.isFromDumps = true};
  std::string global =
      options.globalPath.empty() ? stage->explainer.lastGlobalBeside(path) : options.globalPath;
  if (!stage->signature.isPerDevice) {
    if (!options.globalPath.empty())
      return makeError("{0} is not partitioned, so it has no use for --before", path);
    bool isLastGlobal = llvm::sys::fs::equivalent(global, path);
    addValues(explanation, *stage, isLastGlobal);
    explanation.notes.emplace_back(
        stage->devices.numDevices() == 1
            ? "the program is for one device, so nothing is sharded"
            : "the program is not partitioned yet, so it has only the shardings chosen so far and "
              "the collectives written by hand; give the folder of its dumps for all");
  } else if (global.empty()) {
    addValues(explanation, *stage, /*isLastGlobal=*/false);
    explanation.notes.emplace_back(
        "a partitioned program does not say how its values are sharded; keep it beside the other "
        "dumps, or name the last global one with --before");
  } else if (llvm::Error error = addValuesOfLastGlobal(explanation, global, *stage)) {
    return error;
  }
  if (llvm::Error error = addCollectives(explanation, *stage))
    return error;
  findWholeTensors(explanation, options.largeBytes);
  return explanation;
}

llvm::Expected<std::vector<Explanation>>
explainDumps(llvm::StringRef folder, const DumpExplainOptions &options, const Limits &limits) {
  std::vector<Explanation> explanations;
  for (const Explainer *explainer : explainers()) {
    llvm::Expected<std::vector<PartitionedFiles>> programs = explainer->partitionedIn(folder);
    if (!programs)
      return programs.takeError();
    for (const PartitionedFiles &files : *programs) {
      // A context keeps all that was read into it, so each program gets its own.
      mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
      setLimits(context, limits);
      llvm::Expected<OwnedModule> module = readAnyModule(files.perDevice, context);
      llvm::Expected<Explanation> explanation =
          module ? explainStage(**module, files.perDevice, {options.largeBytes, files.global})
                 : module.takeError();
      if (!explanation)
        return explanation.takeError();
      explanation->name = files.name;
      explanations.push_back(std::move(*explanation));
    }
  }
  return explanations;
}

} // namespace shardcheck
