#include "mlir/IR/Iterators.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "passes/declarations.h"
#include "passes/support/pins.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORREMOVEDEADOPS
#include "passes/passes.h.inc"

namespace {

struct RemoveDeadOps : impl::DTensorRemoveDeadOpsBase<RemoveDeadOps> {
  void runOnOperation() override {
    // From the last op to the first, so that a whole dead chain goes in one sweep.
    for (auto function : getOperation().getOps<func::FuncOp>())
      function.getBody().walk<WalkOrder::PostOrder, ReverseIterator>([](Operation *op) {
        bool pinsLiveValue = isPin(op) && !op->getOperand(0).hasOneUse();
        if (!pinsLiveValue && isOpTriviallyDead(op))
          op->erase();
      });
  }
};

} // namespace
} // namespace shardcheck::passes
