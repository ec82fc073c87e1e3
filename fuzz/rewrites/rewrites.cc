#include "fuzz/rewrites/rewrites.h"

#include "frontends/choices.h"
#include "fuzz/rewrites/matching.h"
#include "ir/annotations.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassRegistry.h"

using namespace mlir;

namespace shardcheck::rewrites {
namespace {

/// Whether an op has only tensors of known shapes, and is not there to make devices wait.
bool isPlain(TfOp op) {
  return op.info() && op->getNumOperands() > 0 && op->getNumResults() <= 1 &&
         llvm::all_of(op->getOperandTypes(), passes::hasStaticShape) &&
         llvm::all_of(op->getResultTypes(), passes::hasStaticShape) &&
         !op->hasAttr(annotation::barrier);
}

/// Erases an op, and the arithmetic and all-reduces that only it used.
void eraseWithOperands(Operation *op) {
  SetVector<Operation *> producers;
  for (Value operand : op->getOperands())
    if (TfOp producer = operand.getDefiningOp();
        isSum(producer) || isProduct(producer) || isAllReduce(producer))
      producers.insert(producer);
  op->erase();
  for (Operation *producer : producers)
    if (producer->use_empty())
      producer->erase();
}

bool tryRewrite(const HonestRewrite &rewrite, TfOp op) {
  passes::Emitter emit(op);
  Value value = rewrite.build(emit, op);
  if (!value)
    return false;
  for (Value result : op->getResults()) {
    if (Attribute layout = op->getDiscardableAttr(annotation::layout))
      value.getDefiningOp()->setDiscardableAttr(annotation::layout, layout);
    result.replaceAllUsesWith(value);
  }
  eraseWithOperands(op);
  return true;
}

struct HonestRewrites : PassWrapper<HonestRewrites, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(HonestRewrites)
  HonestRewrites() = default;
  // The pass manager copies the options' values.
  HonestRewrites(const HonestRewrites &other) : PassWrapper(other) {}

  StringRef getName() const override { return "HonestRewrites"; }
  StringRef getArgument() const override { return "honest-rewrites"; }
  StringRef getDescription() const override {
    return "Rewrite arithmetic and collectives in ways that change only their rounding";
  }

  /// In the order in which they are tried on each op.
  SmallVector<HonestRewrite> chosenRewrites() const {
    Choices choose(seed.getValue());
    SmallVector<HonestRewrite> chosen;
    for (int64_t index : choose.permutation(std::ssize(allRewrites())))
      if (only.empty() ? choose.chance(60) : allRewrites()[index].name == only.getValue())
        chosen.push_back(allRewrites()[index]);
    return chosen;
  }

  void runOnOperation() override {
    SmallVector<HonestRewrite> chosen = chosenRewrites();
    if (chosen.empty() && !only.empty()) {
      getOperation().emitError() << "there is no honest rewrite '" << only.getValue() << "'";
      return signalPassFailure();
    }
    SmallVector<TfOp> ops;
    getOperation().walk([&](Operation *op) {
      if (isPlain(op))
        ops.push_back(op);
    });
    for (TfOp op : ops)
      for (const HonestRewrite &rewrite : chosen)
        if (tryRewrite(rewrite, op))
          break;
  }

  Option<uint64_t> seed{*this, "seed", llvm::cl::desc("Chooses the rewrites and their order")};
  Option<std::string> only{*this, "only", llvm::cl::desc("The one rewrite to make")};
};

} // namespace

ArrayRef<HonestRewrite> allRewrites() {
  static const std::vector<HonestRewrite> all = [] {
    std::vector<HonestRewrite> rewrites = algebraicRewrites();
    llvm::append_range(rewrites, reductionRewrites());
    llvm::append_range(rewrites, collectiveRewrites());
    return rewrites;
  }();
  return all;
}

void registerHonestRewrites() { static const PassRegistration<HonestRewrites> registration; }

} // namespace shardcheck::rewrites
