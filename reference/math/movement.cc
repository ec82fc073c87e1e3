#include "reference/math/movement.h"

#include "reference/math/operands.h"

#include "reference/math/fold.h"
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
  Shape strides(to.size(), 0);
  int64_t stride = 1;
  for (size_t back = 1; back <= from.size(); ++back) {
    int64_t size = from[from.size() - back];
    if (back > to.size() || (size != 1 && size != to[to.size() - back]))
      fault("the shape {0} does not broadcast to {1}", shapeText(from), shapeText(to));
    strides[to.size() - back] = size == 1 ? 0 : stride;
    stride *= size;
  }
  return strides;
}

Tensor broadcastTo(const Tensor &tensor, ShapeRef shape) {
  if (tensor.shape() == shape)
    return tensor;
  return tensor.strided(shape, broadcastStrides(tensor.shape(), shape));
}

Tensor filled(ShapeRef shape, const Tensor &value) {
  return value.reshaped({}).strided(shape, Shape(shape.size(), 0));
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
  if (std::ssize(permutation) != tensor.rank() || !areDistinctAxes(tensor.rank(), permutation))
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

Tensor untransposed(const Tensor &tensor, ShapeRef permutation) {
  requireAxes(std::ssize(permutation), permutation);
  Shape inverse(permutation.size());
  for (auto [index, axis] : llvm::enumerate(permutation))
    inverse[axis] = static_cast<int64_t>(index);
  return transposed(tensor, inverse);
}

Tensor withAxisMoved(const Tensor &tensor, int64_t from, int64_t to) {
  from = normalizeAxis(from, tensor.rank());
  auto permutation = llvm::to_vector(llvm::seq(tensor.rank()));
  permutation.erase(permutation.begin() + from);
  permutation.insert(permutation.begin() + normalizeAxis(to, tensor.rank()), from);
  return transposed(tensor, permutation);
}

Tensor reversedAlong(const Tensor &tensor, ShapeRef axes) {
  Shape strides = stridesOf(tensor.shape());
  int64_t offset = 0;
  for (int64_t axis : axes) {
    int64_t &stride = strides[normalizeAxis(axis, tensor.rank())];
    require(stride >= 0, "axis {0} is reversed twice", axis);
    offset += (tensor.dim(axis) - 1) * stride;
    stride = -stride;
  }
  return tensor.strided(tensor.shape(), strides, offset);
}

Tensor paddedWith(const Tensor &tensor, const Tensor &value, ShapeRef before, ShapeRef after,
                  ShapeRef between) {
  size_t rank = tensor.rank();
  requireSameDType({tensor, value});
  require(before.size() == rank && after.size() == rank &&
              (between.empty() || between.size() == rank),
          "each of the {0} axes needs its padding", rank);
  // Along each axis: the first element that is kept, how many are, where they go, and how far
  // apart.
  Shape shape, first, kept, begin, steps;
  for (auto [axis, size, low, high] : llvm::enumerate(tensor.shape(), before, after)) {
    require(llvm::isInt<32>(low) && llvm::isInt<32>(high), "a padding is out of range");
    int64_t step = between.empty() ? 1 : checkedCount(between[axis], "a padding") + 1;
    int64_t spread = step == 1 || size == 0 ? size : (checkedCount(size - 1, "a size") * step) + 1;
    auto cropped = [&](int64_t count) { return count < 0 ? (step - 1 - count) / step : 0; };
    shape.push_back(low + spread + high);
    first.push_back(cropped(low));
    kept.push_back(std::max<int64_t>(size - cropped(low) - cropped(high), 0));
    begin.push_back(low + (first.back() * step));
    steps.push_back(kept.back() > 1 ? step : 1);
  }
  Tensor base = filled(shape, tensor.isPrecise() ? value.inPrecise() : value);
  if (llvm::is_contained(kept, 0))
    return base;
  Tensor block = (base.isPrecise() ? tensor.inPrecise() : tensor).slice(first, kept);
  if (llvm::count(steps, 1) == std::ssize(steps))
    return base.withBlocks({{begin, block}});
  for (auto [step, stride] : llvm::zip(steps, stridesOf(shape)))
    step *= stride;
  return foldRows(base, Fold::Replace, block,
                  positionsOf(ShapeRef(kept).drop_back(), steps, flatten(begin, shape)),
                  steps.back());
}

Shape clampedStart(ShapeRef start, ShapeRef block, ShapeRef whole) {
  require(start.size() == whole.size(), "expected {0} start indices, but got {1}", whole.size(),
          start.size());
  Shape begin(start);
  for (auto [first, length, size] : llvm::zip(begin, block, whole))
    first = std::max<int64_t>(std::min(first, size - checkedCount(length, "a size")), 0);
  return begin;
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
    Buffer<T> result(numElements(shape));
    if (starts.empty())
      std::ranges::fill(result, T());
    size_t length = starts.empty() ? 0 : result.size() / starts.size();
    for (auto [row, start] : llvm::enumerate(starts))
      if (start >= 0 && length > 0)
        llvm::copy(from.slice(start, length), result.data() + (row * length));
      else
        std::fill_n(result.data() + (row * length), length, T());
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
