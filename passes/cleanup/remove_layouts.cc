// The ops that only say where a value lies are identities on global values, and can go.

#include "passes/declarations.h"
#include "passes/support/copies.h"
#include "passes/support/find_ops.h"
#include "passes/support/pins.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORREMOVEDTENSORLAYOUTPASS
#define GEN_PASS_DEF_DTENSORREPLACEAUXILIARYDTENSORLAYOUTOPPASS
#define GEN_PASS_DEF_DTENSORREPLACERELAYOUTWITHIDENTITYPASS
#include "passes/passes.h.inc"

namespace {

struct RemovePins : impl::DTensorRemoveDTensorLayoutPassBase<RemovePins> {
  void runOnOperation() override { llvm::for_each(opsWhere(getOperation(), isPin), bypassCopy); }
};

struct KeepLastPin : impl::DTensorReplaceAuxiliaryDTensorLayoutOpPassBase<KeepLastPin> {
  void runOnOperation() override {
    SetVector<Operation *> auxiliary;
    for (TfOp pin : opsWhere(getOperation(), isPin)) {
      TfOp earlier = pin->getOperand(0).getDefiningOp();
      if (!isPin(earlier))
        continue;
      if (failed(requireSameLayout(earlier, pin)))
        return signalPassFailure();
      auxiliary.insert(earlier);
    }
    for (Operation *pin : auxiliary)
      replaceWithIdentity(pin);
  }
};

struct RemoveRelayouts : impl::DTensorReplaceRelayoutWithIdentityPassBase<RemoveRelayouts> {
  void runOnOperation() override {
    for (TfOp relayout : opsWhere(getOperation(), [](TfOp op) { return op.is("tf.Relayout"); }))
      replaceWithIdentity(relayout, relayout->getAttrDictionary().getValue());
  }
};

} // namespace
} // namespace shardcheck::passes
