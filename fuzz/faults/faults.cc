#include "fuzz/faults/faults.h"

#include "passes/passes.h"

#include "mlir/Pass/PassRegistry.h"

using namespace mlir;

namespace shardcheck::faults {
namespace {

class RewritePass : public PassWrapper<RewritePass, OperationPass<ModuleOp>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(RewritePass)
  RewritePass(StringRef name, std::function<void(TfOp)> rewrite)
      : name(name), rewrite(std::move(rewrite)) {}

  StringRef getName() const override { return name; }
  void runOnOperation() override {
    SmallVector<Operation *> ops;
    getOperation().walk([&](Operation *op) { ops.push_back(op); });
    llvm::for_each(ops, rewrite);
  }

private:
  StringRef name;
  std::function<void(TfOp)> rewrite;
};

/// What expansion makes of an op keeps its location, which `originOf` reads.
void recordOrigin(TfOp op) {
  op->setLoc(NameLoc::get(op->getName().getIdentifier(), op->getLoc()));
}

bool endsStage(Stage stage, StringRef pass, StringRef next) {
  switch (stage) {
  case Stage::Prepared:
    return pass == "dtensor-remove-dead-ops";
  case Stage::Placed:
    return next == "dtensor-annotate-global-shape";
  case Stage::Propagated:
    return next == "dtensor-spmd-expansion";
  case Stage::Expanded:
    return pass == "dtensor-spmd-expansion";
  default:
    return next.empty();
  }
}

void buildFaultyPipeline(OpPassManager &manager, const InjectedFault &fault) {
  OpPassManager sound(ModuleOp::getOperationName());
  if (fault.stage == Stage::Clustered)
    buildTpuPipeline(sound);
  else
    buildDTensorPipeline(sound, /*lower=*/true);
  auto passes = llvm::to_vector(llvm::make_pointer_range(sound.getPasses()));
  bool injected = false;
  for (auto [index, pass] : llvm::enumerate(passes)) {
    if (pass->getArgument() == "dtensor-spmd-expansion")
      manager.addPass(std::make_unique<RewritePass>("RecordOrigins", recordOrigin));
    std::string text;
    llvm::raw_string_ostream out(text);
    pass->printAsTextualPipeline(out);
    std::ignore = parsePassPipeline(text, manager);
    StringRef next = index + 1 < passes.size() ? passes[index + 1]->getArgument() : "";
    if (endsStage(fault.stage, pass->getArgument(), next) && !std::exchange(injected, true))
      manager.addPass(std::make_unique<RewritePass>("InjectedFault", fault.rewrite));
  }
  assert(injected && "the pipeline has lost the pass that ends this stage");
}

} // namespace

ArrayRef<InjectedFault> allFaults() {
  static const std::vector<InjectedFault> all = [] {
    std::vector<InjectedFault> faults;
    for (auto some : {placementFaults, ruleFaults, collectiveFaults, optimizationFaults,
                      checkpointFaults, tpuFaults})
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
