#include "passes/declarations.h"
#include "passes/support/functions.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORPROPAGATEDEVICEIDTOFUNCTIONARGS
#include "passes/passes.h.inc"

namespace {

struct PropagateDeviceId : impl::DTensorPropagateDeviceIdToFunctionArgsBase<PropagateDeviceId> {
  void runOnOperation() override {
    func::FuncOp main = mainOf(getOperation());
    if (main && failed(propagateFrom(main)))
      signalPassFailure();
  }

  LogicalResult propagateFrom(func::FuncOp main) {
    SymbolTable symbols(getOperation());
    SetVector<Operation *> reached;
    reached.insert(main);
    SmallVector<Operation *> calls;
    for (size_t i = 0; i < reached.size(); ++i) {
      WalkResult walk = reached[i]->walk([&](Operation *op) -> WalkResult {
        if (!isCall(op))
          return success();
        FailureOr<func::FuncOp> callee = calleeOf(symbols, op);
        if (failed(callee))
          return failure();
        if (*callee == main)
          return op->emitOpError("must not call @main");
        reached.insert(*callee);
        calls.push_back(op);
        return success();
      });
      if (walk.wasInterrupted())
        return failure();
    }
    if (calls.empty())
      return success();
    if (main.getNumArguments() == 0)
      return main.emitOpError("must take the device id as its first argument");

    Value id = main.getArgument(0);
    for (Operation *callee : llvm::drop_begin(reached))
      if (failed(cast<func::FuncOp>(callee).insertArgument(0, id.getType(), {}, id.getLoc())))
        return failure();
    for (Operation *call : calls)
      call->insertOperands(0, call->getParentOfType<func::FuncOp>().getArgument(0));
    return success();
  }
};

} // namespace
} // namespace shardcheck::passes
