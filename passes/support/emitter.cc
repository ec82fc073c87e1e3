#include "passes/support/emitter.h"

#include "ir/annotations.h"
#include "passes/support/device_grid.h"
#include "shardcheck/ir/dialects.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/APSInt.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

Type tensorLike(Value x, ArrayRef<int64_t> shape) {
  return RankedTensorType::get(shape, elementTypeOf(x));
}

Type broadcastType(ValueRange operands, Type element) {
  Shape shape;
  for (Value operand : operands) {
    if (!hasRank(operand.getType()))
      return UnrankedTensorType::get(element);
    shape = broadcastShapes(shape, shapeOf(operand));
  }
  return RankedTensorType::get(shape, element);
}

APFloat toFloat(FloatType type, double number) {
  APFloat converted(number);
  bool losesInfo = false;
  converted.convert(type.getFloatSemantics(), APFloat::rmNearestTiesToEven, &losesInfo);
  return converted;
}

APInt toInteger(IntegerType type, double number) {
  // The conversion saturates.
  APSInt converted(type.getWidth(), type.isUnsigned() || type.getWidth() == 1);
  bool exact = false;
  APFloat(number).convertToInteger(converted, APFloat::rmTowardZero, &exact);
  return converted;
}

/// The closest block around `block` that is the body of an op of one of these types.
template <typename... Ops> Block *enclosingBody(Block *block) {
  while (block && block->getParentOp() && !isa<Ops...>(block->getParentOp()))
    block = block->getParentOp()->getBlock();
  return block;
}

SmallVector<NamedAttribute, 2> reductionAttributes(Builder &builder, Mesh mesh, Combiner combiner) {
  return {{"reduce_op", builder.getStringAttr(nameOf(combiner))},
          {"device_type", builder.getStringAttr(mesh.deviceType())}};
}

} // namespace

StringRef nameOf(Combiner combiner) {
  static constexpr std::array names = {"Add", "Mul", "Max", "Min", "Mean", "All", "Any"};
  return names[static_cast<size_t>(combiner)];
}

InFlightDiagnostic Emitter::fail() {
  failed = true;
  return emitError(theLoc);
}

TfOp Emitter::op(StringRef name, TypeRange types, ValueRange operands, Attributes attributes) {
  return createOp(theBuilder, theLoc, name, types, operands, attributes);
}

Value Emitter::value(StringRef name, Type type, ValueRange operands, Attributes attributes) {
  return op(name, type, operands, attributes)->getResult(0);
}

Value Emitter::intTensor(Ints shape, Ints values, Type element) {
  if (!isa_and_nonnull<IntegerType>(element))
    element = theBuilder.getI32Type();
  auto type = RankedTensorType::get(shape, element);
  if (element.isSignlessInteger(32))
    return createConst(theBuilder, theLoc,
                       DenseElementsAttr::get(type, ArrayRef(llvm::to_vector_of<int32_t>(values))));
  auto elements = llvm::map_to_vector(values, [&](int64_t number) {
    return APInt(64, number, /*isSigned=*/true).sextOrTrunc(element.getIntOrFloatBitWidth());
  });
  return createConst(theBuilder, theLoc, DenseElementsAttr::get(type, elements));
}

Value Emitter::splat(Ints shape, Type element, double number) {
  auto type = RankedTensorType::get(shape, element);
  auto complex = dyn_cast<ComplexType>(element);
  DenseElementsAttr elements;
  if (auto integer = dyn_cast<IntegerType>(element)) {
    elements = DenseElementsAttr::get(type, toInteger(integer, number));
  } else if (auto real = dyn_cast<FloatType>(element)) {
    elements = DenseElementsAttr::get(type, toFloat(real, number));
  } else if (complex && isa<FloatType>(complex.getElementType())) {
    APFloat part = toFloat(llvm::cast<FloatType>(complex.getElementType()), number);
    elements = DenseElementsAttr::get(type, ArrayRef(std::complex<APFloat>(part, part)));
  } else {
    elements = DenseStringElementsAttr::get(type, StringRef(""));
  }
  return createConst(theBuilder, theLoc, elements);
}

Value Emitter::strings(Ints shape, ArrayRef<StringRef> values) {
  auto type = RankedTensorType::get(shape, theBuilder.getType<tf_type::StringType>());
  return createConst(theBuilder, theLoc, DenseStringElementsAttr::get(type, values));
}

Value Emitter::binary(StringRef name, Value a, Value b) {
  return value(name, broadcastType({a, b}, elementTypeOf(a)), {a, b});
}

Value Emitter::compare(StringRef name, Value a, Value b) {
  return value(name, broadcastType({a, b}, theBuilder.getI1Type()), {a, b});
}

Value Emitter::select(Value condition, Value ifTrue, Value ifFalse) {
  std::array operands = {condition, ifTrue, ifFalse};
  return value("tf.SelectV2", broadcastType(operands, elementTypeOf(ifTrue)), operands);
}

Value Emitter::cast(Value x, Type element) {
  if (elementTypeOf(x) == element)
    return x;
  return value("tf.Cast", broadcastType(x, element), x,
               {{"Truncate", theBuilder.getBoolAttr(false)}});
}

Value Emitter::reshape(Value x, Ints shape) {
  if (x.getType() == tensorLike(x, shape))
    return x;
  Shape sizes(shape);
  llvm::replace(sizes, ShapedType::kDynamic, int64_t{-1});
  return value("tf.Reshape", tensorLike(x, shape), {x, ints(sizes)});
}

Value Emitter::transpose(Value x, Ints permutation) {
  if (llvm::is_sorted(permutation))
    return x;
  Shape shape = llvm::map_to_vector<5>(permutation, [&](int64_t axis) { return shapeOf(x)[axis]; });
  return value("tf.Transpose", tensorLike(x, shape), {x, ints(permutation)});
}

Value Emitter::slice(Value x, Ints begin, Ints sizes) {
  if (sizes == shapeOf(x))
    return x;
  Shape lengths(sizes);
  llvm::replace(lengths, ShapedType::kDynamic, int64_t{-1});
  return value("tf.Slice", tensorLike(x, sizes), {x, ints(begin), ints(lengths)});
}

Value Emitter::sliceAxis(Value x, int64_t axis, int64_t begin, int64_t size) {
  Shape starts(rankOf(x), 0);
  Shape sizes(shapeOf(x));
  starts[axis] = begin;
  sizes[axis] = size;
  return slice(x, starts, sizes);
}

Value Emitter::sliceAxis(Value x, int64_t axis, Value begin, int64_t size) {
  Shape direction(rankOf(x), 0);
  Shape sizes(shapeOf(x));
  direction[axis] = 1;
  sizes[axis] = size;
  Type type = tensorLike(x, sizes);
  llvm::replace(sizes, ShapedType::kDynamic, int64_t{-1});
  return value("tf.Slice", type, {x, binary("tf.Mul", ints(direction), begin), ints(sizes)});
}

Value Emitter::concat(ArrayRef<Value> pieces, int64_t axis) {
  if (pieces.size() == 1)
    return pieces[0];
  Shape shape(shapeOf(pieces[0]));
  for (Value piece : pieces.drop_front()) {
    int64_t size = shapeOf(piece)[axis];
    shape[axis] =
        ShapedType::isStaticShape({shape[axis], size}) ? shape[axis] + size : ShapedType::kDynamic;
  }
  SmallVector<Value> operands(pieces);
  operands.push_back(intScalar(axis, theBuilder.getI64Type()));
  return value("tf.ConcatV2", tensorLike(pieces[0], shape), operands);
}

Value Emitter::reduce(StringRef name, Value x, int64_t axis, bool keepDims) {
  Shape shape(shapeOf(x));
  if (keepDims)
    shape[axis] = 1;
  else
    shape.erase(shape.begin() + axis);
  return value(name, tensorLike(x, shape), {x, intScalar(axis)},
               {{"keep_dims", theBuilder.getBoolAttr(keepDims)}});
}

Value Emitter::deviceIdArgument() {
  Block *body = enclosingBody<func::FuncOp>(theBuilder.getInsertionBlock());
  if (body && body->getNumArguments() > 0) {
    auto type = dyn_cast<RankedTensorType>(body->getArgument(0).getType());
    if (type && type.getElementType().isSignlessInteger(32) && type.getRank() <= 1 &&
        llvm::all_of(type.getShape(), [](int64_t size) { return size == 1; }))
      return body->getArgument(0);
  }
  if (!failed)
    fail() << "this op needs the device id, which must be the first argument of its function "
              "and of type tensor<i32>";
  return intScalar(0);
}

Value Emitter::deviceId() { return reshape(deviceIdArgument(), {}); }

Value Emitter::devicePosition(Mesh mesh) {
  int64_t first = firstDeviceId(mesh);
  return first == 0 ? deviceId() : binary("tf.Sub", deviceId(), intScalar(first));
}

Value Emitter::meshCoordinates(Mesh mesh) {
  Block *top = enclosingBody<tf_device::ClusterOp, func::FuncOp>(theBuilder.getInsertionBlock());
  if (!top)
    top = theBuilder.getInsertionBlock();
  StringAttr mark = meshToString(theBuilder.getContext(), mesh);
  // Looking no further than the top keeps a pass linear.
  constexpr int searchedOps = 8;
  auto known = top->begin();
  for (int i = 0; i < searchedOps && known != top->end() && known != theBuilder.getInsertionPoint();
       ++i, ++known)
    if (known->getDiscardableAttr(annotation::meshCoordinates) == mark &&
        known->getNumResults() == 1 && shapeOf(known->getResult(0)).equals({1, mesh.rank()}))
      return known->getResult(0);

  OpBuilder::InsertionGuard guard(theBuilder);
  theBuilder.setInsertionPointToStart(top);
  Shape sizes;
  Shape strides;
  for (Spec dim : allDimensions(mesh)) {
    sizes.push_back(mesh.dimSize(dim.name()));
    strides.push_back(deviceStride(mesh, dim));
  }
  Value sizeRow = intTensor({1, mesh.rank()}, sizes);
  Value strideRow = intTensor({1, mesh.rank()}, strides);
  // A first id that is a multiple of the mesh's size drops out of the remainders.
  Value position =
      firstDeviceId(mesh) % mesh.numDevices() == 0 ? deviceIdArgument() : devicePosition(mesh);
  Value coordinates = binary("tf.FloorMod", binary("tf.Div", position, strideRow), sizeRow);
  coordinates.getDefiningOp()->setDiscardableAttr(annotation::meshCoordinates, mark);
  return coordinates;
}

Value Emitter::coordinate(Mesh mesh, Spec dim) {
  std::optional<int64_t> index = mesh.dimIndex(dim.name());
  return index ? reshape(sliceAxis(meshCoordinates(mesh), 1, *index, 1), {}) : intScalar(0);
}

Value Emitter::groupAssignment(Mesh mesh, ArrayRef<Spec> dims) {
  DeviceGroups groups = deviceGroups(mesh, dims);
  return intTensor({std::ssize(groups.devices) / groups.size, groups.size}, groups.devices);
}

Value Emitter::allReduce(Value x, Mesh mesh, ArrayRef<Spec> dims, Combiner combiner) {
  return value("tf.DTensorAllReduce", x.getType(), {x, groupAssignment(mesh, dims)},
               reductionAttributes(theBuilder, mesh, combiner));
}

Value Emitter::changeLayout(StringRef name, Type type, Value x, const Layout &from,
                            const Layout &to) {
  return value(name, type, x,
               {{"input_layout", theBuilder.getAttr<dtensor::LayoutAttr>(from)},
                {"output_layout", theBuilder.getAttr<dtensor::LayoutAttr>(to)}});
}

Value Emitter::reduceScatter(Value x, Mesh mesh, Spec dim, int64_t axis, Combiner combiner) {
  Shape shape = localShape(shapeOf(x), Layout(mesh, Specs(rankOf(x))).withSpec(axis, dim));
  return value("tf.DTensorReduceScatter", tensorLike(x, shape),
               {x, groupAssignment(mesh, dim), intScalar(axis)},
               reductionAttributes(theBuilder, mesh, combiner));
}

} // namespace shardcheck::passes
