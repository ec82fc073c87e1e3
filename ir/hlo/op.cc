#include "ir/hlo/op.h"

using namespace mlir;

namespace shardcheck::hlo {
namespace {

func::FuncOp computationNamed(Operation *user, Attribute name) {
  auto symbol = dyn_cast_if_present<FlatSymbolRefAttr>(name);
  return symbol ? SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(user, symbol) : nullptr;
}

} // namespace

func::FuncOp Op::computation(StringRef key) const { return computationNamed(op, op->getAttr(key)); }

SmallVector<func::FuncOp> Op::computations(StringRef key) const {
  SmallVector<func::FuncOp> found;
  if (auto names = op->getAttrOfType<ArrayAttr>(key))
    for (Attribute name : names)
      found.push_back(computationNamed(op, name));
  return found;
}

} // namespace shardcheck::hlo
