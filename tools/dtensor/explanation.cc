#include "tools/dtensor/explanation.h"
#include "frontends/tensorflow/dump_folder.h"
#include "ir/annotations.h"
#include "passes/propagation/layout_propagation.h"
#include "passes/support/functions.h"
#include "passes/support/pins.h"
#include "shardcheck/ir/reader.h"
#include "shardcheck/passes/passes.h"
#include "support/diagnostics.h"
#include "support/error.h"
#include "tools/dtensor/explanation_parts.h"

using namespace mlir;

namespace shardcheck {
namespace {

bool containsOp(ModuleOp module, function_ref<bool(TfOp)> matches) {
  auto visit = [&](Operation *op) {
    return matches(op) ? WalkResult::interrupt() : WalkResult::advance();
  };
  return module.walk(visit).wasInterrupted();
}

bool isLoweredCollective(TfOp op) {
  return op.info() && op.info()->effect == Effect::Collective &&
         !op.name().starts_with("tf.DTensor") && !op.is("tf.CollectivePermute");
}

/// Expansion leaves no pin, and a layout on the ops inside its clusters.
bool isExpanded(ModuleOp module) {
  return !containsOp(module, passes::isPin) && containsOp(module, [](TfOp op) {
    return op->hasAttr(annotation::layout) && op->getParentOfType<tf_device::ClusterOp>();
  });
}

LogicalResult shard(ModuleOp module, Explanation &explanation) {
  PassManager placement(module.getContext());
  buildPlacementPipeline(placement);
  PassManager expansion(module.getContext());
  expansion.addPass(passes::createDTensorSPMDExpansion({.recordCauses = true}));
  auto inspect = [&](const passes::LayoutGraph &graph, const passes::LayoutSolver &solver) {
    explanation.values = explain::valuesOf(graph, solver);
  };
  return success(
      succeeded(placement.run(module)) &&
      succeeded(passes::propagateLayouts(module, {.settleOscillation = true}, inspect)) &&
      succeeded(expansion.run(module)));
}

llvm::Expected<OwnedModule> readLastExpansion(StringRef folder, MLIRContext &context) {
  llvm::Expected<std::vector<DumpedCompilation>> compilations =
      findDTensorCompilations(folder, limitsOf(&context));
  if (!compilations)
    return compilations.takeError();
  for (const DumpedCompilation &compilation : llvm::reverse(*compilations))
    for (auto [index, file] : llvm::enumerate(compilation.files)) {
      if (file.pass != "DTensorSPMDExpansion" || file.failed)
        continue;
      llvm::Expected<OwnedModule> expanded = readModule(file.path, context);
      if (!expanded || index == 0)
        return expanded;
      llvm::Expected<OwnedModule> before = readModule(compilation.files[index - 1].path, context);
      if (!before)
        return before;
      explain::recordRelayouts(**expanded, **before);
      return expanded;
    }
  return makeError("{0} has no dump after DTensorSPMDExpansion; give the one after "
                   "DTensorPropagateDefaultLayout to see how shardcheck shards the program",
                   folder);
}

} // namespace

llvm::Expected<Explanation> explainDTensorProgram(ModuleOp module) {
  func::FuncOp main = passes::mainOf(module);
  if (!main)
    return makeError("the program has no function @main");
  if (containsOp(module, isLoweredCollective) || containsOp(module, [](TfOp op) {
        return op.is("tf_device.cluster_func") || op.is("tf.TPUReplicateMetadata");
      }))
    return makeError("this is not a DTensor program before lowering; give the global program, or "
                     "the dump after DTensorSPMDExpansion");

  Explanation explanation;
  ErrorCollector errors(*module.getContext());
  if (isExpanded(module)) {
    if (llvm::Error error = verifyAnnotations(module))
      return error;
    explanation.values = explain::recordedValuesOf(main);
  } else if (failed(shard(module, explanation))) {
    return makeError("{0}", StringRef(errors.text()).rtrim());
  }
  explanation.collectives = explain::collectivesOf(module);
  explanation.memory = explain::peakMemoryOf(main);
  explanation.hasDynamicSizes = containsOp(
      module, [](TfOp op) { return !llvm::all_of(op->getResultTypes(), passes::hasStaticShape); });
  return explanation;
}

llvm::Expected<Explanation> explainDTensorDumps(StringRef folder, MLIRContext &context) {
  llvm::Expected<OwnedModule> module = readLastExpansion(folder, context);
  if (!module)
    return module.takeError();
  return explainDTensorProgram(**module);
}

} // namespace shardcheck
