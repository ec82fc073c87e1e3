#include "frontends/tensorflow/user_names.h"

#include "frontends/tensorflow/contract/forwarding.h"
#include "frontends/tensorflow/conventions/conventions.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace shardcheck {
namespace {

/// TensorFlow makes names up for what a function captures.
bool isMadeUp(StringRef name) {
  return name == "resource" || name.starts_with("unknown") || llvm::all_of(name, llvm::isDigit);
}

/// Of the parameter that the traced function takes the argument as.
StringRef parameterName(BlockArgument argument, SymbolTableCollection &symbols) {
  SmallVector<Value, 2> copies{argument};
  for (size_t next = 0; next < copies.size(); ++next)
    for (Operation *user : copies[next].getUsers()) {
      if (TfOp(user).is("tf.DTensorLayout"))
        copies.push_back(user->getResult(0));
      Forwarding forwarding(user, symbols);
      for (Block *body : forwarding.bodies())
        for (BlockArgument parameter : body->getArguments())
          if (forwarding.operandFor(parameter) == copies[next] && !isMadeUp(userNameOf(parameter)))
            return userNameOf(parameter);
    }
  return "";
}

StringRef scopeOfFirstReader(BlockArgument variable, SymbolTableCollection &symbols) {
  // The ops of one graph stand in islands of their own.
  auto placeOf = [](Operation *op) {
    return isa<tf_executor::IslandOp>(op->getParentOp()) ? op->getParentOp() : op;
  };
  Operation *first = nullptr;
  conventions::forEachTaker(variable, symbols, [&](OpOperand &use) {
    Operation *op = use.getOwner();
    if (!nameScopeOf(op->getLoc()).empty() &&
        (!first || (placeOf(op)->getBlock() == placeOf(first)->getBlock() &&
                    placeOf(op)->isBeforeInBlock(placeOf(first)))))
      first = op;
  });
  return first ? nameScopeOf(first->getLoc()) : "";
}

} // namespace

void nameArguments(func::FuncOp entry) {
  // Only a traced program has names.
  if (!entry->hasAttr("tf.entry_function"))
    return;
  SymbolTableCollection symbols;
  for (BlockArgument argument : entry.getArguments()) {
    if (!userNameOf(argument).empty())
      continue;
    std::string name = parameterName(argument, symbols).str();
    if (name.empty() && isResource(argument.getType()))
      if (StringRef scope = scopeOfFirstReader(argument, symbols); !scope.empty())
        name = "read by " + scope.str();
    if (!name.empty())
      entry.setArgAttr(argument.getArgNumber(), userNameAttribute,
                       StringAttr::get(entry.getContext(), name));
  }
}

StringRef userNameOf(Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  auto function = argument ? dyn_cast<func::FuncOp>(argument.getOwner()->getParentOp()) : nullptr;
  auto name =
      function ? function.getArgAttrOfType<StringAttr>(argument.getArgNumber(), userNameAttribute)
               : nullptr;
  return name ? name.getValue() : "";
}

StringRef nameScopeOf(Location loc) {
  StringRef scope;
  // A node's name is written as `dense/MatMul@function`.
  loc->walk([&](Location inner) {
    auto named = dyn_cast<NameLoc>(inner);
    if (!named || !named.getName().strref().contains('@'))
      return WalkResult::advance();
    StringRef node = named.getName().strref().split('@').first;
    scope = node.contains('/') ? node.rsplit('/').first : "";
    return WalkResult::interrupt();
  });
  return scope;
}

} // namespace shardcheck
