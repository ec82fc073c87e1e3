// Restates the layouts of a global program for XLA's partitioner.

#include "passes/declarations.h"
#include "passes/preparation/constant_folding.h"
#include "passes/support/clusters.h"
#include "passes/support/constants.h"
#include "passes/support/copies.h"
#include "passes/support/find_ops.h"
#include "passes/support/pins.h"
#include "passes/support/types.h"
#include "passes/xla/op_sharding.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORLAYOUTTOXLASHARDINGOPPASS
#define GEN_PASS_DEF_DTENSORSETHLOSHARDINGPASS
#include "passes/passes.h.inc"

namespace {

FailureOr<StringAttr> shardingOfPin(TfOp pin) {
  const Layout &layout = pinnedLayout(pin);
  if (layout.isEmpty() || !layout.isConcrete() || layout.kind() == Layout::Kind::Parted)
    return pin->emitOpError("needs a layout that says which equal shard each device holds");
  return StringAttr::get(pin->getContext(), opShardingOf(layout));
}

/// The pin that a value comes from, perhaps out of clusters; null if there is none.
TfOp pinBehind(Value value) {
  while (auto cluster = value.getDefiningOp<ClusterOp>())
    value = cluster.getBody()->back().getOperand(cast<OpResult>(value).getResultNumber());
  return isPin(value.getDefiningOp()) ? value.getDefiningOp() : nullptr;
}

LogicalResult setHloShardings(func::FuncOp function) {
  constexpr StringLiteral name = "mhlo.sharding";
  for (BlockArgument argument : function.getBody().getArguments()) {
    TfOp first = pinOf(argument);
    if (!first)
      continue;
    for (TfOp other : llvm::make_filter_range(argument.getUsers(), isPin))
      if (failed(requireSameLayout(other, first)))
        return failure();
    FailureOr<StringAttr> sharding = shardingOfPin(first);
    if (failed(sharding))
      return failure();
    function.setArgAttr(argument.getArgNumber(), name, *sharding);
  }
  for (auto terminator : function.getOps<func::ReturnOp>()) {
    for (auto [position, returned] : llvm::enumerate(terminator.getOperands())) {
      TfOp pin = pinBehind(returned);
      if (!pin)
        continue;
      FailureOr<StringAttr> sharding = shardingOfPin(pin);
      if (failed(sharding))
        return failure();
      function.setResultAttr(position, name, *sharding);
    }
  }
  return success();
}

struct SetHloSharding : impl::DTensorSetHloShardingPassBase<SetHloSharding> {
  using Base::Base;

  void runOnOperation() override {
    for (TfOp pin : opsWhere(getOperation(), isPin)) {
      if (requireXlaSpmd && !pinnedLayout(pin).mesh().usesXlaSpmd()) {
        pin->emitOpError("Found a layout operation that is not on XLA SPMD mesh during XLA SPMD "
                         "integration.");
        return signalPassFailure();
      }
    }
    for (auto function : getOperation().getOps<func::FuncOp>())
      if (!function.isExternal() && failed(setHloShardings(function)))
        return signalPassFailure();
  }
};

/// Replaces an op on constants with its value, if that takes no arithmetic on floats.
void foldIfConstant(TfOp op) {
  if (!op || op->getNumResults() != 1 || op.is("tf.Fill"))
    return;
  Type type = op->getResult(0).getType();
  if (op.is("tf.Reshape") && constantOf(op->getOperand(0)) && hasStaticShape(type) &&
      op->getOperand(0).getType() == type)
    return bypassCopy(op);
  SmallVector<DenseElementsAttr, 1> folded = foldShapeArithmetic(op);
  if (folded.empty() || folded.front().getType() != type)
    return;
  OpBuilder builder(op);
  op->getResult(0).replaceAllUsesWith(createConst(builder, op->getLoc(), folded.front()));
  op->erase();
}

LogicalResult replaceWithXlaSharding(TfOp pin) {
  // XLA needs shapes and axes as constants, and would not see one through a sharding.
  foldIfConstant(pin->getOperand(0).getDefiningOp());
  Value value = pin->getOperand(0);
  if (isa<BlockArgument>(value) || constantOf(value) || isResource(value.getType())) {
    bypassCopy(pin);
    return success();
  }
  FailureOr<StringAttr> sharding = shardingOfPin(pin);
  if (failed(sharding))
    return failure();
  OpBuilder builder(pin);
  pin->replaceAllUsesWith(createOp(builder, pin->getLoc(), "tf.XlaSharding", pin->getResultTypes(),
                                   value, {{"sharding", *sharding}, {"_XlaSharding", *sharding}})
                              ->getResults());
  pin->erase();
  return success();
}

struct PinsToXlaSharding : impl::DTensorLayoutToXlaShardingOpPassBase<PinsToXlaSharding> {
  void runOnOperation() override {
    for (TfOp pin : opsWhere(getOperation(), isPin))
      if (failed(replaceWithXlaSharding(pin)))
        return signalPassFailure();
  }
};

} // namespace
} // namespace shardcheck::passes
