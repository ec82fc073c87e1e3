#include "reference/tensor/shape.h"

#include "reference/tensor/fault.h"

namespace shardcheck {
namespace {

thread_local int64_t mostTensorBytes = int64_t{1} << 60;

} // namespace

TensorSizeCap::TensorSizeCap(const Limit &limit)
    : outer(std::exchange(mostTensorBytes, limit.value)) {}
TensorSizeCap::~TensorSizeCap() { mostTensorBytes = outer; }

int64_t numElements(ShapeRef shape) {
  // Nearly every shape has so few and so short axes that their product cannot overflow.
  uint64_t product = 1;
  uint64_t allBits = 0;
  for (uint64_t size : shape) {
    product *= size;
    allBits |= size;
  }
  if (shape.size() <= 5 && allBits < 2048 &&
      std::cmp_less_equal(product * sizeof(double), mostTensorBytes))
    return static_cast<int64_t>(product);
  // A product in floating point cannot overflow, and is exact far past the limit.
  double count = 1;
  double nonZeroCount = 1;
  for (int64_t size : shape) {
    if (size < 0)
      fault("the shape {0} has a negative size", shapeText(shape));
    count *= static_cast<double>(size);
    nonZeroCount *= static_cast<double>(std::max<int64_t>(size, 1));
  }
  // An empty tensor takes no memory, but its strides must still fit.
  double bytes = (nonZeroCount > 0x1p60 ? nonZeroCount : count) * sizeof(double);
  if (bytes > static_cast<double>(mostTensorBytes))
    throw LimitExceeded(Limits().tensorBytes.withValue(mostTensorBytes),
                        llvm::formatv("shape {0}: {1:f0}", shapeText(shape), bytes));
  return static_cast<int64_t>(count);
}

Shape stridesOf(ShapeRef shape) {
  Shape strides(shape.size(), 1);
  for (size_t axis = shape.size(); axis-- > 1;)
    strides[axis - 1] = strides[axis] * shape[axis];
  return strides;
}

int64_t flatten(ShapeRef index, ShapeRef shape) {
  int64_t position = 0;
  for (size_t axis = 0; axis < shape.size(); ++axis)
    position = position * shape[axis] + index[axis];
  return position;
}

Shape unflatten(int64_t position, ShapeRef shape) {
  Shape index(shape.size());
  for (size_t axis = shape.size(); axis-- > 0;) {
    index[axis] = position % shape[axis];
    position /= shape[axis];
  }
  return index;
}

int64_t normalizeAxis(int64_t axis, int64_t rank) {
  require(axis >= -rank && axis < rank, "axis {0} is out of range for rank {1}", axis, rank);
  return axis < 0 ? axis + rank : axis;
}

std::string shapeText(ShapeRef shape) {
  return llvm::formatv("[{0}]", llvm::make_range(shape.begin(), shape.end()));
}

} // namespace shardcheck
