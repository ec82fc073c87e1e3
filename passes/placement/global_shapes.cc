#include "ir/annotations.h"
#include "passes/declarations.h"
#include "passes/support/functions.h"
#include "passes/support/types.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORANNOTATEGLOBALSHAPE
#include "passes/passes.h.inc"

namespace {

struct AnnotateGlobalShape : impl::DTensorAnnotateGlobalShapeBase<AnnotateGlobalShape> {
  void runOnOperation() override {
    auto name = StringAttr::get(&getContext(), annotation::globalShape);
    for (auto function : getOperation().getOps<func::FuncOp>()) {
      recordGlobalShapes(function, function.getFunctionType());
      function.getBody().walk([&](Operation *op) {
        if (!isa<func::ReturnOp>(op))
          op->setDiscardableAttr(
              name, ArrayAttr::get(&getContext(),
                                   llvm::map_to_vector(op->getResultTypes(), shapeAttrOf)));
      });
    }
  }
};

} // namespace
} // namespace shardcheck::passes
