#include "passes/declarations.h"
#include "passes/support/find_ops.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORELIDEIDENTITYBEFORECOPYTOMESH
#include "passes/passes.h.inc"

namespace {

/// The identity would be placed on the mesh of its user, and the gradient would then have to cross
/// meshes before the op that copies it.
struct ElideIdentity : impl::DTensorElideIdentityBeforeCopyToMeshBase<ElideIdentity> {
  void runOnOperation() override {
    for (TfOp copy : opsWhere(getOperation(), [](TfOp op) { return op.is("tf.CopyToMeshGrad"); })) {
      TfOp identity = copy->getOperand(0).getDefiningOp();
      if (!identity.is("tf.Identity"))
        continue;
      copy->setOperand(0, identity->getOperand(0));
      if (identity->use_empty())
        identity->erase();
    }
  }
};

} // namespace
} // namespace shardcheck::passes
