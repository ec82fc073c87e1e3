#include "reference/math/operands.h"

namespace shardcheck::kernels {

void requireRank(const Tensor &tensor, int64_t rank, llvm::StringRef name) {
  require(tensor.rank() == rank, "{0} must have rank {1}, not {2}", name, rank, tensor.rank());
}

void requireMinRank(const Tensor &tensor, int64_t rank, llvm::StringRef name) {
  require(tensor.rank() >= rank, "{0} must have rank {1} or more, not {2}", name, rank,
          tensor.rank());
}

void requireShape(const Tensor &tensor, ShapeRef shape, llvm::StringRef name) {
  if (tensor.shape() != shape)
    fault("{0} must have the shape {1}, not {2}", name, shapeText(shape),
          shapeText(tensor.shape()));
}

void requireSameDType(llvm::ArrayRef<Tensor> tensors) {
  for (const Tensor &tensor : tensors)
    if (tensor.dtype() != tensors.front().dtype())
      fault("the element types {0} and {1} differ", nameOf(tensors.front().dtype()),
            nameOf(tensor.dtype()));
}

void requireIndex(int64_t index, int64_t size) {
  require(index >= 0 && index < size, "index {0} is not in [0, {1})", index, size);
}

void requireFlags(const Tensor &tensor, int64_t count) {
  require(tensor.kind() == Kind::Bool, "expected bools, but got {0}", nameOf(tensor.dtype()));
  requireShape(tensor, count, "the bools");
}

llvm::ArrayRef<int64_t> indicesOf(const Tensor &tensor) {
  if (tensor.kind() != Kind::Integer)
    fault("expected integers, but got {0}", nameOf(tensor.dtype()));
  return tensor.ints();
}

std::vector<int64_t> saturatedIndicesOf(const Tensor &tensor) {
  std::vector<int64_t> indices = indicesOf(tensor).vec();
  if (isUnsigned(tensor.dtype()))
    std::ranges::replace_if(indices, [](int64_t index) { return index < 0; }, INT64_MAX);
  return indices;
}

int64_t scalarOf(const Tensor &tensor) { return listOf(tensor, 1, "a scalar operand").front(); }

Shape listOf(const Tensor &tensor) {
  require(tensor.rank() <= 1, "expected a vector, but got rank {0}", tensor.rank());
  return Shape(indicesOf(tensor));
}

Shape listOf(const Tensor &tensor, int64_t length, llvm::StringRef name) {
  Shape list = listOf(tensor);
  require(std::ssize(list) == length, "{0} must have {1} elements, not {2}", name, length,
          list.size());
  return list;
}

int64_t checkedCount(int64_t count, llvm::StringRef name) {
  require(count >= 0 && count <= INT32_MAX, "{0} of {1} is out of range", name, count);
  return count;
}

Shape joined(std::initializer_list<ShapeRef> shapes) {
  Shape result;
  for (ShapeRef shape : shapes)
    llvm::append_range(result, shape);
  return result;
}

bool areDistinctAxes(int64_t rank, ShapeRef axes) {
  for (auto [index, axis] : llvm::enumerate(axes))
    if (axis < 0 || axis >= rank || llvm::is_contained(axes.take_front(index), axis))
      return false;
  return true;
}

void requireAxes(int64_t rank, ShapeRef axes) {
  if (!areDistinctAxes(rank, axes))
    fault("{0} are not distinct axes of a tensor of rank {1}", shapeText(axes), rank);
}

Shape otherAxes(int64_t rank, ShapeRef axes) {
  requireAxes(rank, axes);
  Shape others;
  for (int64_t axis = 0; axis < rank; ++axis)
    if (!llvm::is_contained(axes, axis))
      others.push_back(axis);
  return others;
}

Shape sizesAlong(ShapeRef shape, ShapeRef axes) {
  requireAxes(std::ssize(shape), axes);
  return llvm::map_to_vector<5>(axes, [&](int64_t axis) { return shape[axis]; });
}

Tensors inOnePrecision(llvm::ArrayRef<Tensor> tensors) {
  if (llvm::none_of(tensors, std::mem_fn(&Tensor::isPrecise)))
    return Tensors(tensors);
  return llvm::map_to_vector<1>(tensors, std::mem_fn(&Tensor::inPrecise));
}

AxisView::AxisView(ShapeRef shape, int64_t axis)
    : outer(numElements(shape.take_front(normalizeAxis(axis, std::ssize(shape))))),
      length(shape[normalizeAxis(axis, std::ssize(shape))]),
      inner(numElements(shape.drop_front(normalizeAxis(axis, std::ssize(shape)) + 1))) {}

} // namespace shardcheck::kernels
