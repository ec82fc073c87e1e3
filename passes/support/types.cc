#include "passes/support/types.h"

#include "shardcheck/ir/dialects.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace shardcheck::passes {

bool hasRank(Type type) {
  TensorType tensor = valueTypeOf(type);
  return tensor && tensor.hasRank();
}

bool hasStaticShape(Type type) { return hasRank(type) && ShapedType::isStaticShape(shapeOf(type)); }

ArrayRef<int64_t> shapeOf(Type type) {
  auto tensor = dyn_cast_or_null<RankedTensorType>(valueTypeOf(type));
  return tensor ? tensor.getShape() : ArrayRef<int64_t>();
}

Type elementTypeOf(Value value) {
  TensorType tensor = valueTypeOf(value.getType());
  return tensor ? tensor.getElementType() : getElementTypeOrSelf(value);
}

Type withShape(Type type, ArrayRef<int64_t> shape) {
  TensorType tensor = valueTypeOf(type);
  if (!tensor)
    return type;
  TensorType reshaped = RankedTensorType::get(shape, tensor.getElementType());
  if (!isResource(type))
    return reshaped;
  return RankedTensorType::get({}, tf_type::ResourceType::get(type.getContext(), reshaped));
}

Attribute shapeAttrOf(Type type) {
  return tf_type::ShapeAttr::get(type.getContext(), shapeOf(type), !hasRank(type));
}

int64_t elementBytes(Type element) {
  if (auto complex = dyn_cast<ComplexType>(element))
    return 2 * elementBytes(complex.getElementType());
  return element.isIntOrFloat() ? std::max<int64_t>(1, element.getIntOrFloatBitWidth() / 8) : 1;
}

Shape broadcastShapes(ArrayRef<int64_t> a, ArrayRef<int64_t> b) {
  if (a.size() < b.size())
    std::swap(a, b);
  Shape result(a);
  for (auto [size, other] : llvm::zip(llvm::reverse(result), llvm::reverse(b)))
    if (size == 1 || (ShapedType::isDynamic(size) && other != 1))
      size = other;
  return result;
}

int64_t piecesOf(const Layout &layout, int64_t axis) {
  bool cut = axis < layout.rank() && layout.spec(axis).isSharded() && !layout.mesh().usesXlaSpmd();
  return cut ? layout.numShards(axis) : 1;
}

Shape localShape(ArrayRef<int64_t> global, const Layout &layout) {
  Shape shape(global);
  for (int64_t axis = 0; axis < std::ssize(shape); ++axis)
    if (ShapedType::isStatic(shape[axis]))
      shape[axis] /= piecesOf(layout, axis);
  return shape;
}

Shape globalShape(ArrayRef<int64_t> local, const Layout &layout) {
  Shape shape(local);
  for (int64_t axis = 0; axis < std::ssize(shape); ++axis)
    if (ShapedType::isStatic(shape[axis]))
      shape[axis] *= piecesOf(layout, axis);
  return shape;
}

FailureOr<Type> localType(Type global, const Layout &layout, Location loc) {
  if (!hasRank(global))
    return global;
  ArrayRef<int64_t> shape = shapeOf(global);
  if (layout.isReplicated())
    return isResource(global) ? withShape(global, shape) : global;
  if (layout.rank() != std::ssize(shape))
    return emitError(loc) << "layout (" << layout.describe() << ") has rank " << layout.rank()
                          << ", but " << global << " has rank " << shape.size();
  for (int64_t axis = 0; axis < layout.rank(); ++axis)
    if (ShapedType::isStatic(shape[axis]) && shape[axis] % piecesOf(layout, axis) != 0)
      return emitError(loc) << "axis " << axis << " of length " << shape[axis]
                            << " is not divisible by the " << layout.numShards(axis)
                            << " shards of layout (" << layout.describe() << ") on mesh "
                            << layout.mesh().describe();
  return withShape(global, localShape(shape, layout));
}

Layout withRank(const Layout &layout, int64_t rank) {
  if (layout.isEmpty() || !layout.isReplicated() || (layout.rank() == rank && !layout.isMaximal()))
    return layout;
  return {layout.mesh(), Specs(rank)};
}

Layout asWritten(const Layout &layout) {
  return layout.mesh().isSingleDevice() ? Layout::replicated(layout.mesh(), 0) : layout;
}

} // namespace shardcheck::passes
