#include "fuzz/faults/faults.h"

#include "shardcheck/passes/passes.h"

#include "mlir/Pass/PassRegistry.h"

using namespace mlir;

namespace shardcheck::faults {
namespace {

class CallbackPass : public PassWrapper<CallbackPass, OperationPass<ModuleOp>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(CallbackPass)
  CallbackPass(StringRef name, std::function<void(ModuleOp)> callback)
      : name(name), callback(std::move(callback)) {}

  StringRef getName() const override { return name; }
  void runOnOperation() override { callback(getOperation()); }

private:
  StringRef name;
  std::function<void(ModuleOp)> callback;
};

/// What expansion makes of an op keeps its location, which `originOf` reads.
void recordOrigins(ModuleOp module) {
  module.walk(
      [](Operation *op) { op->setLoc(NameLoc::get(op->getName().getIdentifier(), op->getLoc())); });
}

/// The stage of a module between two passes. Beyond either end of the pipeline a name is empty.
std::optional<Stage> stageBetween(StringRef last, StringRef next, bool isForTpu) {
  if (next.empty())
    return isForTpu ? Stage::Clustered : Stage::Lowered;
  if (last.empty() && !isForTpu)
    return Stage::Read;
  if (last == "dtensor-remove-dead-ops")
    return Stage::Prepared;
  if (next == "dtensor-annotate-global-shape")
    return Stage::Placed;
  if (next == "dtensor-spmd-expansion")
    return Stage::Propagated;
  if (last == "dtensor-spmd-expansion")
    return Stage::Expanded;
  return std::nullopt;
}

/// Adds our pipeline, and lets `addAt` add passes at the end of each stage.
void buildStages(OpPassManager &manager, bool isForTpu, function_ref<void(Stage)> addAt) {
  OpPassManager sound(ModuleOp::getOperationName());
  if (isForTpu)
    buildTpuPipeline(sound);
  else
    buildDTensorPipeline(sound, /*lower=*/true);
  StringRef last;
  for (Pass &pass : sound.getPasses()) {
    if (std::optional<Stage> stage = stageBetween(last, pass.getArgument(), isForTpu))
      addAt(*stage);
    last = pass.getArgument();
    if (last == "dtensor-spmd-expansion")
      manager.addPass(std::make_unique<CallbackPass>("RecordOrigins", recordOrigins));
    std::string text;
    llvm::raw_string_ostream out(text);
    pass.printAsTextualPipeline(out);
    std::ignore = parsePassPipeline(text, manager);
  }
  addAt(*stageBetween(last, "", isForTpu));
}

} // namespace

void InjectedFault::applyTo(ModuleOp module) const {
  SmallVector<Operation *> ops;
  module.walk([&](Operation *op) { ops.push_back(op); });
  for (Operation *op : ops)
    rewrite(op);
}

void buildFaultyPipeline(OpPassManager &manager, const InjectedFault &fault) {
  buildStages(manager, fault.isForTpu(), [&](Stage stage) {
    if (stage == fault.stage)
      manager.addPass(std::make_unique<CallbackPass>(
          "InjectedFault", [fault](ModuleOp module) { fault.applyTo(module); }));
  });
}

void buildWatchedPipeline(OpPassManager &manager, bool isForTpu,
                          const std::function<void(Stage, ModuleOp)> &watch) {
  buildStages(manager, isForTpu, [&](Stage stage) {
    manager.addPass(
        std::make_unique<CallbackPass>("Watch", [=](ModuleOp module) { watch(stage, module); }));
  });
}

ArrayRef<InjectedFault> allFaults() {
  static const std::vector<InjectedFault> all = [] {
    std::vector<InjectedFault> faults;
    for (auto some :
         {placementFaults, ruleFaults, collectiveFaults, optimizationFaults, checkpointFaults,
          tpuFaults, layoutFaults, predicateFaults, indexFaults, numericFaults})
      llvm::append_range(faults, some());
    return faults;
  }();
  return all;
}

void registerFaultyPipeline() {
  auto build = [](OpPassManager &manager, StringRef options,
                  function_ref<LogicalResult(const Twine &)> fail) {
    options.consume_front("name=");
    ArrayRef<InjectedFault> all = allFaults();
    const auto *fault = std::ranges::find(all, options, &InjectedFault::name);
    if (fault == all.end())
      return fail("there is no fault '" + options + "'; shardcheck-faults --list names them");
    buildFaultyPipeline(manager, *fault);
    return success();
  };
  registerPassPipeline("inject-fault", "Our pipeline, with a known fault in it", build,
                       [](auto) {});
}

} // namespace shardcheck::faults
