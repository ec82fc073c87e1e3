#include "passes/declarations.h"
#include "passes/support/constants.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORUNDOMERGECONSTACROSSMESH
#include "passes/passes.h.inc"

namespace {

struct UndoMergeConst : impl::DTensorUndoMergeConstAcrossMeshBase<UndoMergeConst> {
  void runOnOperation() override { cloneConstantsPerUse(getOperation()); }
};

} // namespace
} // namespace shardcheck::passes
