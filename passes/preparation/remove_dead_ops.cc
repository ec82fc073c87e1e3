#include "passes/declarations.h"
#include "passes/support/pins.h"

#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORDCE
#define GEN_PASS_DEF_DTENSORREMOVEDEADOPS
#include "passes/passes.h.inc"

namespace {

/// From the last op to the first, so that a whole dead chain goes in one sweep. True if any went.
bool removeDeadOpsIn(Operation *parent, bool keepsPins) {
  bool removed = false;
  for (Region &region : parent->getRegions()) {
    for (Block &block : region) {
      for (Operation &op : llvm::make_early_inc_range(llvm::reverse(block))) {
        removed |= removeDeadOpsIn(&op, keepsPins);
        bool pinsLiveValue = keepsPins && isPin(&op) && !op.getOperand(0).hasOneUse();
        if (!pinsLiveValue && isOpTriviallyDead(&op)) {
          op.erase();
          removed = true;
        }
      }
    }
  }
  return removed;
}

template <typename Declared, bool KeepsPins> struct DeadOpRemoval : Declared {
  void runOnOperation() override {
    bool removed = false;
    for (auto function : ModuleOp(this->getOperation()).getOps<func::FuncOp>())
      removed |= removeDeadOpsIn(function, KeepsPins);
    if (!removed)
      this->markAllAnalysesPreserved();
  }
};

struct RemoveDeadOps : DeadOpRemoval<impl::DTensorRemoveDeadOpsBase<RemoveDeadOps>, true> {};
struct DeadCodeElimination : DeadOpRemoval<impl::DTensorDCEBase<DeadCodeElimination>, false> {};

} // namespace
} // namespace shardcheck::passes
