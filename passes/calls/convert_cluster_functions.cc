#include "ir/annotations.h"
#include "passes/declarations.h"
#include "passes/support/clusters.h"
#include "passes/support/functions.h"
#include "passes/support/mesh_calls.h"
#include "passes/support/pins.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORCLUSTERFUNCTIONCONVERSION
#include "passes/passes.h.inc"

namespace {

using tf_device::ClusterFuncOp;

/// What is recorded of a value's layout where it is defined; the empty layout if nothing is.
FailureOr<Layout> layoutAtDefinition(Value value) {
  if (TfOp pin = value.getDefiningOp(); isPin(pin))
    return pinnedLayout(pin);
  if (func::FuncOp function = functionTaking(value))
    return layoutOfArgument(function, cast<BlockArgument>(value).getArgNumber());
  return recordedLayoutOrReport(value);
}

/// XLA cannot make a variable, so a function that does nothing else is not compiled.
bool onlyMakesVariables(func::FuncOp function) {
  auto makesVariable = [](Operation &op) { return TfOp(&op).is("tf.VarHandleOp"); };
  auto ops = function.front().without_terminator();
  return llvm::any_of(ops, makesVariable) && llvm::all_of(ops, [&](Operation &op) {
           return makesVariable(op) || TfOp(&op).is("tf.Identity");
         });
}

class ClusterFunctionConverter {
public:
  explicit ClusterFunctionConverter(ModuleOp module) : symbols(module) {}

  /// Converts the ops under `root`, each after those in its function, whose layouts it needs.
  LogicalResult convertAllIn(Operation *root) {
    if (!visited.insert(root).second)
      return success();
    auto visit = [&](ClusterFuncOp op) -> WalkResult { return convert(op); };
    return failure(root->walk(visit).wasInterrupted());
  }

private:
  LogicalResult convert(ClusterFuncOp op) {
    if (!op->hasAttr(annotation::mesh))
      return op.emitOpError() << "requires " << annotation::mesh << " attribute";
    FailureOr<Mesh> mesh = meshFromAttr(op->getAttr(annotation::mesh), op.getLoc());
    if (failed(mesh))
      return failure();
    FailureOr<func::FuncOp> callee =
        lookUpFunction(symbols, op, op.getFunc(), op.getNumOperands(), op.getNumResults());
    if (failed(callee) || failed(convertAllIn(*callee)))
      return failure();
    if (!llvm::equal(callee->getResultTypes(), op.getResultTypes()))
      return op.emitOpError() << "must have the result types of @" << op.getFunc();
    FailureOr<SmallVector<Layout>> layouts = layoutsOfResults(op, *callee);
    if (failed(layouts))
      return failure();

    OpBuilder builder(op);
    TfOp call = createCall(builder, op.getLoc(), *callee, op.getOperands());
    call->setDiscardableAttrs(op->getDiscardableAttrDictionary());
    call->setAttr("config", meshToString(op.getContext(), *mesh));
    setResultLayouts(call, *layouts);
    if (onlyMakesVariables(*callee))
      call->setAttr(skipCompilationAttr, builder.getBoolAttr(true));
    if (failed(copyIndexedLayouts(op, call)))
      return failure();
    op->replaceAllUsesWith(call->getResults());
    op.erase();
    return success();
  }

  static FailureOr<SmallVector<Layout>> layoutsOfResults(ClusterFuncOp op, func::FuncOp callee) {
    SmallVector<Layout> layouts;
    for (Value returned : callee.front().back().getOperands()) {
      FailureOr<Layout> layout = layoutAtDefinition(returned);
      if (auto argument = dyn_cast<BlockArgument>(returned);
          argument && succeeded(layout) && layout->isEmpty())
        layout = layoutAtDefinition(op.getOperand(argument.getArgNumber()));
      if (failed(layout))
        return failure();
      layouts.push_back(*layout);
    }
    return layouts;
  }

  SymbolTable symbols;
  DenseSet<Operation *> visited;
};

struct ConvertClusterFunctions
    : impl::DTensorClusterFunctionConversionBase<ConvertClusterFunctions> {
  void runOnOperation() override {
    ClusterFunctionConverter converter(getOperation());
    for (auto function : getOperation().getOps<func::FuncOp>())
      if (failed(converter.convertAllIn(function)))
        return signalPassFailure();
  }
};

} // namespace
} // namespace shardcheck::passes
