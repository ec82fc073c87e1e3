#include "reference/math/movement.h"

#include "reference/math/operands.h"

#include "llvm/ADT/Sequence.h"

namespace shardcheck::kernels {

std::optional<Shape> commonShape(ShapeRef a, ShapeRef b) {
  if (a.size() < b.size())
    std::swap(a, b);
  Shape shape(a);
  for (auto [size, other] : llvm::zip(llvm::reverse(shape), llvm::reverse(b))) {
    if (size != other && size != 1 && other != 1)
      return std::nullopt;
    size = size == 1 ? other : size;
  }
  return shape;
}

Shape broadcastShapes(ShapeRef a, ShapeRef b) {
  if (std::optional<Shape> shape = commonShape(a, b))
    return *shape;
  fault("the shapes {0} and {1} do not broadcast", shapeText(a), shapeText(b));
}

Shape broadcastStrides(ShapeRef from, ShapeRef to) {
  if (ShapeRef(broadcastShapes(from, to)) != to)
    fault("the shape {0} does not broadcast to {1}", shapeText(from), shapeText(to));
  Shape strides(to.size() - from.size(), 0);
  for (auto [size, stride] : llvm::zip(from, stridesOf(from)))
    strides.push_back(size == 1 ? 0 : stride);
  return strides;
}

Tensor broadcastTo(const Tensor &tensor, ShapeRef shape) {
  if (tensor.shape() == shape)
    return tensor;
  return tensor.strided(shape, broadcastStrides(tensor.shape(), shape));
}

Tensor filled(ShapeRef shape, const Tensor &value) {
  return broadcastTo(value.reshaped({}), shape);
}

Tensor number(DType dtype, double value) {
  switch (kindOf(dtype)) {
  case Kind::Real:
    return Tensor::scalar(dtype, value);
  case Kind::Complex:
    return Tensor::scalar(dtype, Complex(value));
  case Kind::Bool:
  case Kind::Integer:
    return Tensor::integer(dtype, static_cast<int64_t>(value));
  default:
    fault("{0} is not a type of numbers", nameOf(dtype));
  }
}

Tensor transposed(const Tensor &tensor, ShapeRef permutation) {
  if (!std::ranges::is_permutation(permutation, llvm::to_vector(llvm::seq(tensor.rank()))))
    fault("{0} does not permute {1} axes", shapeText(permutation), tensor.rank());
  Shape original = stridesOf(tensor.shape());
  Shape shape;
  Shape strides;
  Shape longAxes;
  for (int64_t axis : permutation) {
    shape.push_back(tensor.dim(axis));
    strides.push_back(original[axis]);
    if (shape.back() != 1)
      longAxes.push_back(axis);
  }
  return llvm::is_sorted(longAxes) ? tensor.reshaped(shape) : tensor.strided(shape, strides);
}

Tensor withAxisMoved(const Tensor &tensor, int64_t from, int64_t to) {
  from = normalizeAxis(from, tensor.rank());
  auto permutation = llvm::to_vector(llvm::seq(tensor.rank()));
  permutation.erase(permutation.begin() + from);
  permutation.insert(permutation.begin() + normalizeAxis(to, tensor.rank()), from);
  return transposed(tensor, permutation);
}

std::vector<int64_t> positionsOf(ShapeRef shape, ShapeRef strides, int64_t offset) {
  std::vector<int64_t> positions;
  positions.reserve(numElements(shape));
  forEachIndex(shape, [&](ShapeRef index) {
    positions.push_back(std::inner_product(index.begin(), index.end(), strides.begin(), offset));
  });
  return positions;
}

Tensor gatherRows(const Tensor &tensor, llvm::ArrayRef<int64_t> starts, ShapeRef shape) {
  return tensor.visit([&]<typename T>(llvm::ArrayRef<T> from) {
    std::vector<T> result(numElements(shape));
    size_t length = starts.empty() ? 0 : result.size() / starts.size();
    for (auto [row, start] : llvm::enumerate(starts))
      if (start >= 0 && length > 0)
        llvm::copy(from.slice(start, length), result.data() + (row * length));
    return Tensor(tensor.dtype(), shape, std::move(result));
  });
}

Tensor gatherAlong(const Tensor &tensor, int64_t axis, llvm::ArrayRef<int64_t> indices) {
  AxisView view(tensor.shape(), axis);
  Shape shape(tensor.shape());
  shape[normalizeAxis(axis, tensor.rank())] = std::ssize(indices);
  std::vector<int64_t> starts;
  if (numElements(shape) > 0)
    for (int64_t i = 0; i < view.outer; ++i)
      for (int64_t index : indices)
        starts.push_back(index < 0 ? -1 : ((i * view.length) + index) * view.inner);
  return gatherRows(tensor, starts, shape);
}

} // namespace shardcheck::kernels
