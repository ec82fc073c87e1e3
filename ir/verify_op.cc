#include "ir/verify_op.h"

#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"

#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace shardcheck {
namespace {

LogicalResult verifyValues(Operation *op, TypeRange types, ArrayRef<ValueInfo> declared,
                           StringRef noun) {
  size_t fixed = llvm::count_if(declared, [](const ValueInfo &value) { return !value.variadic; });
  bool variadic = fixed != declared.size();
  if (variadic ? types.size() < fixed : types.size() != fixed)
    return op->emitOpError() << "expected " << fixed << (variadic ? " or more " : " ") << noun
                             << "s, but found " << types.size();
  for (auto [index, type] : llvm::enumerate(types))
    if (!isa<TensorType>(type))
      return op->emitOpError() << noun << " #" << index << " must be a tensor, but got " << type;
  return success();
}

bool hasType(Attribute value, StringRef type) {
  auto integer = dyn_cast<IntegerAttr>(value);
  return llvm::StringSwitch<bool>(type)
      .Case("bool", isa<BoolAttr, UnitAttr>(value))
      .Case("int", integer && integer.getValue().getBitWidth() <= 64)
      .Case("float", isa<FloatAttr>(value))
      .Case("string", isa<StringAttr>(value))
      .Case("type", isa<TypeAttr>(value))
      .Case("tensor", isa<ElementsAttr>(value))
      .Case("shape", isa<tf_type::ShapeAttr>(value))
      .Case("func", isa<SymbolRefAttr>(value))
      .Case("mesh", isa<dtensor::MeshAttr>(value))
      .Case("layout", isa<dtensor::LayoutAttr>(value))
      .Default(type == "any");
}

LogicalResult verifyAttr(Operation *op, const AttrInfo &declared) {
  Attribute value = op->getAttr(declared.name);
  if (!value) {
    if (declared.optional || !declared.defaultText.empty())
      return success();
    return op->emitOpError() << "requires attribute '" << declared.name << "'";
  }
  auto fits = [&](Attribute item) { return hasType(item, declared.type); };
  auto list = dyn_cast<ArrayAttr>(value);
  if (declared.list ? list && llvm::all_of(list, fits) : fits(value))
    return success();
  return op->emitOpError() << "attribute '" << declared.name << "' must be of type "
                           << declared.type << (declared.list ? "[]" : "") << ", but got " << value;
}

LogicalResult verifyRegions(Operation *op, const OpInfo &info) {
  if (info.numRegions >= 0 && static_cast<int>(op->getNumRegions()) != info.numRegions)
    return op->emitOpError() << "expected " << info.numRegions << " regions";
  if (info.numRegions < 0 && op->getNumRegions() == 0)
    return op->emitOpError() << "expected at least one region";
  for (Region &region : op->getRegions())
    if (!region.hasOneBlock() || region.front().empty() ||
        !TfOp(&region.front().back()).is("tf.Yield"))
      return op->emitOpError() << "expects each region to be one block that ends with 'tf.Yield'";
  return success();
}

const Layout &layoutAttr(Operation *op, StringRef name) {
  return cast<dtensor::LayoutAttr>(op->getAttr(name)).getValue();
}

/// An all-gather may only drop specs, and an all-scatter only add them.
LogicalResult verifyDirection(Operation *op, const Layout &input, const Layout &output) {
  bool gathers = TfOp(op).is("tf.DTensorAllGather");
  if (!gathers && !TfOp(op).is("tf.DTensorAllScatter"))
    return success();
  const Layout &coarse = gathers ? output : input;
  const Layout &fine = gathers ? input : output;
  for (int64_t axis = 0; axis < coarse.rank(); ++axis)
    if (coarse.spec(axis).isSharded() && coarse.spec(axis) != fine.spec(axis))
      return op->emitOpError() << "dimension " << axis << " of " << (gathers ? "output" : "input")
                               << " layout has sharding spec " << coarse.spec(axis).name()
                               << " which is more sharded then the "
                               << (gathers ? "input" : "output") << " layout spec "
                               << fine.spec(axis).name();
  return success();
}

LogicalResult verifyRelayout(Operation *op) {
  const Layout &input = layoutAttr(op, "input_layout");
  const Layout &output = layoutAttr(op, "output_layout");
  if (input.rank() != output.rank())
    return op->emitOpError() << "received input and output layouts of unequal ranks "
                             << input.rank() << " and " << output.rank();
  if (failed(verifyDirection(op, input, output)))
    return failure();

  auto before = dyn_cast<RankedTensorType>(op->getOperand(0).getType());
  auto after = dyn_cast<RankedTensorType>(op->getResult(0).getType());
  if (before && before.getRank() != input.rank())
    return op->emitOpError() << "input layout rank " << input.rank()
                             << " is not equal to input rank " << before.getRank();
  if (after && after.getRank() != output.rank())
    return op->emitOpError() << "output layout rank " << output.rank()
                             << " is not equal to output rank " << after.getRank();
  for (int64_t axis = 0; before && after && axis < input.rank(); ++axis) {
    if (before.isDynamicDim(axis) || after.isDynamicDim(axis))
      continue;
    int64_t computed = before.getDimSize(axis) * input.numShards(axis) / output.numShards(axis);
    if (computed != after.getDimSize(axis))
      return op->emitOpError() << "computed output shape " << computed << " at dimension " << axis
                               << " is not equal to actual output shape " << after.getDimSize(axis);
  }
  return success();
}

} // namespace

LogicalResult verifyLayoutFits(const Layout &layout, Type valueType,
                               function_ref<InFlightDiagnostic()> emitError) {
  TensorType type = valueTypeOf(valueType);
  // TensorFlow gives a list the layout of its elements.
  if (layout.isEmpty() || layout.isMaximal() || !type || !type.hasRank() ||
      isa<tf_type::VariantType>(type.getElementType()))
    return success();
  if (layout.rank() != type.getRank())
    return emitError() << "requires matching rank for layout and input, but got " << layout.rank()
                       << " as suggested rank from layout but " << type.getRank() << " from shape.";
  for (auto [axis, size] : llvm::enumerate(type.getShape())) {
    int64_t shards = layout.numShards(static_cast<int64_t>(axis));
    if (layout.kind() == Layout::Kind::Static && ShapedType::isStatic(size) && size % shards != 0)
      return emitError()
             << "requires dimension " << axis
             << " to be divisible by sharding specified in DTensorLayout, but got dimension size="
             << size
             << " is not divisible by number of shards in layout for this dimension=" << shards
             << ".";
  }
  return success();
}

LogicalResult verifyOp(Operation *op, const OpInfo &info) {
  if (failed(verifyValues(op, op->getOperandTypes(), info.operands, "operand")) ||
      failed(verifyValues(op, op->getResultTypes(), info.results, "result")) ||
      failed(verifyRegions(op, info)))
    return failure();
  for (const AttrInfo &attr : info.attributes)
    if (failed(verifyAttr(op, attr)))
      return failure();

  if (info.name == "tf.Yield" && op->getBlock() && op->getNextNode())
    return op->emitOpError() << "must be the last operation in its block";
  if (info.name == "tf.DTensorLayout")
    return verifyLayoutFits(layoutAttr(op, "layout"), op->getOperand(0).getType(),
                            [&] { return op->emitOpError(); });
  if (info.effect == Effect::Collective && info.attributes.size() == 2 &&
      info.attributes[0].name == "input_layout")
    return verifyRelayout(op);
  return success();
}

} // namespace shardcheck
