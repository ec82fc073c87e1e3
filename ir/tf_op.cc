#include "shardcheck/ir/tf_op.h"

#include "ir/table_op.h"

using namespace mlir;

namespace shardcheck {
namespace {

int64_t toInt(Attribute attr) {
  auto integer = dyn_cast_or_null<IntegerAttr>(attr);
  return integer ? integer.getValue().trySExtValue().value_or(0) : 0;
}

StringRef toString(Attribute attr) {
  if (auto symbol = dyn_cast_or_null<SymbolRefAttr>(attr))
    return symbol.getLeafReference();
  auto string = dyn_cast_or_null<StringAttr>(attr);
  return string ? string.getValue() : "";
}

ArrayRef<Attribute> toList(Attribute attr) {
  auto list = dyn_cast_or_null<ArrayAttr>(attr);
  return list ? list.getValue() : ArrayRef<Attribute>();
}

} // namespace

const OpInfo *TfOp::info() const {
  const TableOp *model = TableOp::of(op);
  return model ? &model->info() : nullptr;
}

Attribute TfOp::attr(StringRef name) const {
  if (Attribute value = op->getAttr(name))
    return value;
  const TableOp *model = TableOp::of(op);
  return model ? model->defaultOf(name) : nullptr;
}

bool TfOp::boolAttr(StringRef name) const {
  Attribute value = attr(name);
  return isa_and_nonnull<UnitAttr>(value) || toInt(value) != 0;
}

int64_t TfOp::intAttr(StringRef name) const { return toInt(attr(name)); }

double TfOp::floatAttr(StringRef name) const {
  auto value = dyn_cast_or_null<FloatAttr>(attr(name));
  return value ? value.getValueAsDouble() : 0;
}

StringRef TfOp::stringAttr(StringRef name) const { return toString(attr(name)); }

SmallVector<int64_t> TfOp::intsAttr(StringRef name) const {
  return llvm::map_to_vector(toList(attr(name)), toInt);
}

SmallVector<StringRef> TfOp::stringsAttr(StringRef name) const {
  return llvm::map_to_vector(toList(attr(name)), toString);
}

TfOp createOp(OpBuilder &builder, Location loc, StringRef name, TypeRange resultTypes,
              ValueRange operands, ArrayRef<NamedAttribute> attributes) {
  OperationName opName(name, loc.getContext());
  NamedAttrList others(attributes);
  const TableOp *model = TableOp::of(opName);
  DictionaryAttr properties = model && !others.empty() ? model->takeProperties(others) : nullptr;
  return builder.insert(Operation::create(loc, opName, resultTypes, operands, std::move(others),
                                          properties ? &properties : nullptr));
}

Value createConst(OpBuilder &builder, Location loc, ElementsAttr value) {
  return createOp(builder, loc, "tf.Const", value.getType(), {},
                  builder.getNamedAttr("value", value))
      ->getResult(0);
}

} // namespace shardcheck
