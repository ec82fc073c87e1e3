#include "frontends/tensorflow/conventions/conventions.h"

#include "frontends/tensorflow/contract/forwarding.h"
#include "frontends/tensorflow/semantics.h"
#include "frontends/tensorflow/user_names.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"

#include "llvm/ADT/SetVector.h"

using namespace mlir;

namespace shardcheck::conventions {
namespace {

constexpr llvm::StringLiteral missingAttribute = "shardcheck.missing";

/// The ops whose results a terminator gives: that of its region, or the callers of its function.
void forEachOwnerOfResults(Operation *terminator, llvm::function_ref<void(Operation *)> visit) {
  auto function = dyn_cast<func::FuncOp>(terminator->getParentOp());
  if (!function)
    return visit(terminator->getParentOp());
  function->getParentOp()->walk([&](Operation *op) {
    if (llvm::is_contained(calleesOf(op), FlatSymbolRefAttr::get(function.getSymNameAttr())))
      visit(op);
  });
}

} // namespace

void restate(ModuleOp module, StringRef path, ModuleOp earlier) {
  flattenReplicatedGraphs(module);
  auto entry = module.lookupSymbol<func::FuncOp>("main");
  if (!entry || !entry.getBody().hasOneBlock())
    return;
  auto ports = earlier ? llvm::expectedToOptional(readDTensorSignature(earlier)) : std::nullopt;
  if (ports && isMultiDevice(module))
    restorePerDeviceEntry(entry, *ports);
  else if (ports)
    restoreDenseArguments(entry, *ports);
  else if (isMultiDevice(module))
    noteMissing(module, "a program after multi-device expansion has no layouts; hold it against "
                        "an earlier stage with `shardcheck diff`");
  addOtherClients(module, path);
  nameArguments(entry);
  addBatchArguments(entry);
}

StringRef whatIsMissing(ModuleOp module) {
  auto reason = module->getAttrOfType<StringAttr>(missingAttribute);
  return reason ? reason.getValue() : "";
}

void noteMissing(ModuleOp module, const Twine &reason) {
  module->setAttr(missingAttribute, StringAttr::get(module.getContext(), reason));
}

void forEachTaker(Value value, SymbolTableCollection &symbols,
                  llvm::function_ref<void(OpOperand &)> visit) {
  llvm::SetVector<Value> copies;
  copies.insert(value);
  auto addResult = [&](Operation *op, unsigned position) {
    if (position < op->getNumResults())
      copies.insert(op->getResult(position));
  };
  for (size_t next = 0; next < copies.size(); ++next)
    for (OpOperand &use : copies[next].getUses()) {
      TfOp user = use.getOwner();
      unsigned position = use.getOperandNumber();
      Forwarding forwarding(user, symbols);
      for (Block *body : forwarding.bodies())
        for (BlockArgument argument : body->getArguments())
          if (forwarding.operandFor(argument) == use.get())
            copies.insert(argument);
      if (forwarding.isLoop || user.is("tf.Identity") || user.is("tf.IdentityN") ||
          user.is("tf.DTensorLayout"))
        addResult(user, position);
      else if (user == &user->getBlock()->back())
        forEachOwnerOfResults(user, [&](Operation *owner) { addResult(owner, position); });
      else if (forwarding.bodies().empty())
        visit(use);
    }
}

Value insideIslands(Value value) {
  while (value &&
         isa_and_present<tf_executor::GraphOp, tf_executor::IslandOp>(value.getDefiningOp())) {
    auto result = cast<OpResult>(value);
    value =
        Forwarding::yieldedBy(&result.getOwner()->getRegion(0).front(), result.getResultNumber());
  }
  return value;
}

} // namespace shardcheck::conventions
