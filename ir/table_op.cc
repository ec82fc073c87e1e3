#include "ir/table_op.h"

#include "ir/annotations.h"
#include "ir/verify_op.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"

#include "mlir/AsmParser/AsmParser.h"

MLIR_DEFINE_EXPLICIT_TYPE_ID(shardcheck::TfDialect)

using namespace mlir;

namespace shardcheck {
namespace {

/// Null when there are no properties, so that equal ops hold equal pointers.
DictionaryAttr &dictionaryIn(OpaqueProperties storage) { return *storage.as<DictionaryAttr *>(); }

void store(OpaqueProperties storage, const NamedAttrList &attrs, MLIRContext *context) {
  dictionaryIn(storage) = attrs.empty() ? nullptr : attrs.getDictionary(context);
}

struct EffectsModel : MemoryEffectOpInterface::FallbackModel<EffectsModel> {
  // Two handles may name one variable, so effects are not tied to values.
  void getEffects(Operation *op, SmallVectorImpl<MemoryEffects::EffectInstance> &effects) const {
    Effect effect = TfOp(op).info()->effect;
    if (effect == Effect::Collective && op->hasAttr(annotation::barrier))
      effect = Effect::Other;
    switch (effect) {
    case Effect::None:
    case Effect::Collective:
      return;
    case Effect::MakesVariable:
      effects.emplace_back(MemoryEffects::Allocate::get(), op->getOpResult(0));
      return;
    case Effect::ReadsVariables:
      effects.emplace_back(MemoryEffects::Read::get());
      return;
    default:
      effects.emplace_back(MemoryEffects::Read::get());
      effects.emplace_back(MemoryEffects::Write::get());
    }
  }
};

struct BytecodeModel : BytecodeOpInterface::FallbackModel<BytecodeModel> {
  static LogicalResult readProperties(DialectBytecodeReader &reader, OperationState &state) {
    return reader.readOptionalAttribute(state.getOrAddProperties<DictionaryAttr>());
  }
  void writeProperties(Operation *op, DialectBytecodeWriter &writer) const {
    writer.writeOptionalAttribute(dictionaryIn(op->getPropertiesStorage()));
  }
};

/// Names results as TensorFlow does: `%cst`, and `%loss, %backprop` where there are several.
struct NamesModel : OpAsmOpInterface::FallbackModel<NamesModel> {
  void getAsmResultNames(Operation *op, OpAsmSetValueNameFn setName) const {
    for (auto [result, declared] : llvm::zip(op->getResults(), TfOp(op).info()->results))
      setName(result, declared.name);
  }
  void getAsmBlockArgumentNames(Operation *, Region &, OpAsmSetValueNameFn) const {}
  void getAsmBlockNames(Operation *, OpAsmSetBlockNameFn) const {}
  static StringRef getDefaultDialect() { return ""; }
};

Attribute parseDefault(const AttrInfo &attr, MLIRContext *context) {
  std::string text = attr.defaultText.str();
  std::ranges::replace(text, '\'', '"');
  return parseAttribute(attr.type == "float" && !attr.list ? text + " : f32" : text, context);
}

/// TensorFlow has no default for these, so an op that is given none is written with the table's.
bool isRequiredByTensorFlow(const OpInfo &op, const AttrInfo &attr) {
  if (attr.defaultText.empty())
    return false;
  return op.name == "tf.StatefulPartitionedCall" || attr.name == "send_device_incarnation" ||
         (op.effect == Effect::OfBody && attr.name == "is_stateless");
}

} // namespace

TableOp::TableOp(const OpInfo &info, Dialect *dialect, TypeID id,
                 SmallVector<Attribute, 2> defaults)
    : Impl(info.name, dialect, id, detail::InterfaceMap()), row(info),
      defaults(std::move(defaults)) {
  NamedAttrList required;
  for (auto [attr, value] : llvm::zip(row.attributes, this->defaults))
    if (isRequiredByTensorFlow(info, attr))
      required.append(attr.name, value);
  if (!required.empty())
    initialProperties = required.getDictionary(dialect->getContext());
  interfaceMap.insertModels<BytecodeModel>();
  if (info.numRegions == 0)
    interfaceMap.insertModels<EffectsModel>();
  if (info.name == "tf.Const" || info.results.size() > 1)
    interfaceMap.insertModels<NamesModel>();
}

const TableOp *TableOp::of(OperationName name) {
  if (!name.isRegistered() || !isa<TfDialect>(name.getDialect()))
    return nullptr;
  return static_cast<const TableOp *>(static_cast<const Impl *>(name.getAsOpaquePointer()));
}

bool TableOp::declares(StringRef attribute) const {
  return llvm::any_of(row.attributes, [&](const AttrInfo &attr) { return attr.name == attribute; });
}

DictionaryAttr TableOp::takeProperties(NamedAttrList &attributes) const {
  NamedAttrList properties(initialProperties);
  for (NamedAttribute attr : std::exchange(attributes, {}))
    (declares(attr.getName()) ? properties : attributes).set(attr.getName(), attr.getValue());
  return properties.empty() ? nullptr : properties.getDictionary(getDialect()->getContext());
}

Attribute TableOp::defaultOf(StringRef name) const {
  for (auto [attr, value] : llvm::zip(row.attributes, defaults))
    if (attr.name == name)
      return value;
  return {};
}

LogicalResult TableOp::foldHook(Operation *op, ArrayRef<Attribute>,
                                SmallVectorImpl<OpFoldResult> &results) {
  if (row.name != "tf.Const")
    return failure();
  results.emplace_back(op->getAttr("value"));
  return success();
}

bool TableOp::hasTrait(TypeID trait) {
  if (trait == TypeID::get<OpTrait::ConstantLike>())
    return row.name == "tf.Const";
  if (trait == TypeID::get<OpTrait::IsTerminator>())
    return row.name == "tf.Yield";
  return trait == TypeID::get<OpTrait::HasRecursiveMemoryEffects>() && row.numRegions != 0;
}

OperationName::ParseAssemblyFn TableOp::getParseAssemblyFn() {
  return [](OpAsmParser &parser, OperationState &) -> ParseResult {
    return parser.emitError(parser.getNameLoc(),
                            "is written in generic form, with its name in quotes");
  };
}

void TableOp::printAssembly(Operation *op, OpAsmPrinter &printer, StringRef) {
  printer.printGenericOp(op);
}

LogicalResult TableOp::verifyInvariants(Operation *op) { return verifyOp(op, row); }

std::optional<Attribute> TableOp::getInherentAttr(Operation *op, StringRef name) {
  if (DictionaryAttr properties = dictionaryIn(op->getPropertiesStorage()))
    if (Attribute value = properties.get(name))
      return value;
  // A null attribute says that the name belongs among the properties.
  if (declares(name))
    return Attribute();
  return std::nullopt;
}

void TableOp::setInherentAttr(Operation *op, StringAttr name, Attribute value) {
  NamedAttrList attrs(dictionaryIn(op->getPropertiesStorage()));
  if (value)
    attrs.set(name, value);
  else
    attrs.erase(name);
  store(op->getPropertiesStorage(), attrs, op->getContext());
}

void TableOp::populateInherentAttrs(Operation *op, NamedAttrList &attrs) {
  if (DictionaryAttr properties = dictionaryIn(op->getPropertiesStorage()))
    attrs.append(properties.getValue());
}

void TableOp::initProperties(OperationName, Properties storage, Properties init) {
  new (storage.as<DictionaryAttr *>())
      DictionaryAttr(init ? dictionaryIn(init) : initialProperties);
}

LogicalResult TableOp::setPropertiesFromAttr(OperationName, Properties storage, Attribute attr,
                                             EmitError emitError) {
  if (!attr)
    return success();
  auto given = dyn_cast<DictionaryAttr>(attr);
  if (!given)
    return emitError() << "expected a dictionary of properties";
  NamedAttrList attrs(dictionaryIn(storage));
  for (NamedAttribute entry : given)
    attrs.set(entry.getName(), entry.getValue());
  store(storage, attrs, attr.getContext());
  return success();
}

Attribute TableOp::getPropertiesAsAttr(Operation *op) {
  return dictionaryIn(op->getPropertiesStorage());
}

void TableOp::copyProperties(Properties to, Properties from) {
  dictionaryIn(to) = dictionaryIn(from);
}

bool TableOp::compareProperties(Properties a, Properties b) {
  return dictionaryIn(a) == dictionaryIn(b);
}

llvm::hash_code TableOp::hashProperties(Properties storage) {
  return hash_value(dictionaryIn(storage));
}

TfDialect::TfDialect(MLIRContext *context)
    : Dialect(getDialectNamespace(), context, TypeID::get<TfDialect>()) {
  context
      ->loadDialect<tf_type::TfTypeDialect, dtensor::DTensorDialect, tf_device::TfDeviceDialect>();
  allowUnknownOperations();
  DenseMap<std::pair<StringRef, StringRef>, Attribute> parsed;
  for (const OpInfo &info : opTable()) {
    SmallVector<StringRef> names;
    SmallVector<Attribute, 2> defaults;
    for (const AttrInfo &attr : info.attributes) {
      Attribute &value = parsed[{attr.type, attr.defaultText}];
      if (!value && !attr.defaultText.empty())
        value = parseDefault(attr, context);
      names.push_back(attr.name);
      defaults.push_back(value);
    }
    RegisteredOperationName::insert(
        std::make_unique<TableOp>(info, this, opIds.allocate(), std::move(defaults)), names);
  }
}

Operation *TfDialect::materializeConstant(OpBuilder &builder, Attribute value, Type type,
                                          Location loc) {
  if (!isa<ElementsAttr>(value))
    return nullptr;
  return createOp(builder, loc, "tf.Const", type, {}, builder.getNamedAttr("value", value));
}

} // namespace shardcheck
