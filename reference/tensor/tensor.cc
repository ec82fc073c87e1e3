#include "reference/tensor/tensor.h"

#include "reference/tensor/real_parts.h"
#include "support/parallel.h"

#include <cmath>

namespace shardcheck {
namespace {

/// Smaller tensors are as cheap to make as to put off.
constexpr int64_t smallestSplat = 1024;

struct DeferredStorage : Storage {
  /// Null once it has been called.
  mutable std::function<Tensor()> compute;
  mutable Tensor computed;
  int64_t depth = 0;
  /// Of a splat.
  Tensor scalar;
};

/// Some consecutive elements of another tensor.
struct ViewStorage : Storage {
  Tensor whole;
};

Held heldFor(Kind kind, bool isPrecise) {
  switch (kind) {
  case Kind::Real:
    return isPrecise ? Held::Precise : Held::Real;
  case Kind::Complex:
    return isPrecise ? Held::PreciseComplex : Held::Complex;
  case Kind::String:
    return Held::String;
  case Kind::Variant:
    return Held::List;
  default:
    return Held::Integer;
  }
}

bool identical(int64_t a, int64_t b) { return a == b; }
bool identical(double a, double b) {
  return std::bit_cast<uint64_t>(a) == std::bit_cast<uint64_t>(b) ||
         (std::isnan(a) && std::isnan(b));
}
bool identical(Complex a, Complex b) {
  return identical(a.real(), b.real()) && identical(a.imag(), b.imag());
}
bool identical(const Precise &a, const Precise &b) {
  return std::bit_cast<__int128>(a.value()) == std::bit_cast<__int128>(b.value()) &&
         a.error() == b.error();
}
bool identical(const PreciseComplex &a, const PreciseComplex &b) {
  return identical(a.re, b.re) && identical(a.im, b.im);
}
bool identical(const std::string &a, const std::string &b) { return a == b; }
bool identical(const TensorList &a, const TensorList &b) {
  return std::ranges::equal(a, b, &Tensor::identicalTo);
}

template <typename From, typename Convert> Tensor convertEach(const Tensor &from, Convert convert) {
  std::vector<std::invoke_result_t<Convert, From>> result(from.size());
  llvm::transform(from.elements<From>(), result.begin(), convert);
  return {from.dtype(), from.shape(), std::move(result)};
}

/// Calls `visit(position)` with the start of each innermost row of a strided view.
template <typename Visit>
void forEachRow(ShapeRef shape, ShapeRef strides, int64_t offset, Visit visit) {
  if (llvm::is_contained(shape, 0))
    return;
  if (shape.size() < 2)
    return visit(offset);
  int64_t numRows = shape[shape.size() - 2];
  int64_t step = strides[shape.size() - 2];
  forEachIndex(shape.drop_back(2), [&](ShapeRef index) {
    int64_t start = std::inner_product(index.begin(), index.end(), strides.begin(), offset);
    for (int64_t row = 0; row < numRows; ++row)
      visit(start + (row * step));
  });
}

/// The same view with as few axes as can be, so that its rows are long. It has at least two.
std::pair<Shape, Shape> merged(ShapeRef shape, ShapeRef strides) {
  Shape sizes;
  Shape steps;
  for (auto [size, stride] : llvm::zip(shape, strides))
    if (!sizes.empty() && steps.back() == size * stride) {
      sizes.back() *= size;
      steps.back() = stride;
    } else if (size != 1) {
      sizes.push_back(size);
      steps.push_back(stride);
    }
  while (sizes.size() < 2) {
    sizes.insert(sizes.begin(), 1);
    steps.insert(steps.begin(), 0);
  }
  return {sizes, steps};
}

/// Copies rows by columns of a view. A transposed one goes in tiles, which stay in the cache.
template <typename T>
void copyMatrix(const T *from, int64_t rows, int64_t rowStep, int64_t columns, int64_t step,
                T *to) {
  constexpr int64_t tile = 16;
  if (step == 0 || step == 1) {
    for (int64_t row = 0; row < rows; ++row)
      if (step == 0)
        std::fill_n(to + (row * columns), columns, from[row * rowStep]);
      else
        std::copy_n(from + (row * rowStep), columns, to + (row * columns));
    return;
  }
  for (int64_t top = 0; top < rows; top += tile)
    for (int64_t left = 0; left < columns; left += tile)
      for (int64_t row = top; row < std::min(top + tile, rows); ++row)
        for (int64_t column = left; column < std::min(left + tile, columns); ++column)
          to[(row * columns) + column] = from[(row * rowStep) + (column * step)];
}

template <typename T> Buffer<T> copyOfView(const T *from, ShapeRef sizes, ShapeRef steps) {
  Buffer<T> result(numElements(sizes));
  if (result.empty())
    return result;
  int64_t rows = sizes[sizes.size() - 2];
  int64_t rowStep = steps[sizes.size() - 2];
  int64_t columns = sizes.back();
  ShapeRef outer = sizes.drop_back(2);
  // A block is some rows, of one matrix or of several.
  forEachBlock(std::ssize(result) / columns, llvm::alignTo((elementsOfBlock / columns) + 1, 16),
               [&](int64_t begin, int64_t end) {
                 for (int64_t row = begin; row < end;) {
                   int64_t start = row % rows * rowStep;
                   for (int64_t rest = row / rows, axis = std::ssize(outer); axis-- > 0;
                        rest /= outer[axis])
                     start += rest % outer[axis] * steps[axis];
                   int64_t count = std::min(end - row, rows - (row % rows));
                   copyMatrix(from + start, count, rowStep, columns, steps.back(),
                              result.data() + (row * columns));
                   row += count;
                 }
               });
  return result;
}

void requireInside(ShapeRef begin, ShapeRef block, ShapeRef whole) {
  bool inside = begin.size() == whole.size() && block.size() == whole.size();
  for (size_t axis = 0; inside && axis < whole.size(); ++axis)
    inside = begin[axis] >= 0 && block[axis] >= 0 && block[axis] <= whole[axis] - begin[axis];
  if (!inside)
    fault("a block of shape {0} at {1} does not lie inside the shape {2}", shapeText(block),
          shapeText(begin), shapeText(whole));
}

template <typename T>
void writeBlocks(llvm::ArrayRef<std::pair<Shape, Tensor>> blocks, ShapeRef shape, T *to) {
  Shape strides = stridesOf(shape);
  for (const auto &[begin, block] : blocks) {
    requireInside(begin, block.shape(), shape);
    const T *from = block.template elements<T>().data();
    int64_t rowLength = block.rank() == 0 ? 1 : block.shape().back();
    forEachRow(block.shape(), strides, flatten(begin, shape), [&](int64_t start) {
      std::copy_n(from, rowLength, to + start);
      from += rowLength;
    });
  }
}

} // namespace

Tensor::Tensor(DType dtype, ShapeRef shape, std::shared_ptr<const Storage> elements)
    : storage(std::move(elements)), theShape(shape), theDType(dtype) {
  if (storage->held != heldFor(kind(), isPrecise()))
    fault("the elements are not of type {0}", nameOf(dtype));
  if (size() != numElements(shape))
    fault("{0} elements do not fill the shape {1}", size(), shapeText(shape));
}

Tensor Tensor::deferred(DType dtype, ShapeRef shape, int64_t depth,
                        std::function<Tensor()> compute) {
  return {
      dtype, shape,
      std::make_shared<const DeferredStorage>(DeferredStorage{
          {.held = heldFor(kindOf(dtype), false), .isPending = true, .size = numElements(shape)},
          std::move(compute),
          {},
          depth})};
}

void Tensor::computeDeferred() const {
  const auto &deferred = static_cast<const DeferredStorage &>(*storage);
  Tensor computed = deferred.compute();
  require(computed.size() == size() && computed.storage->held == deferred.held,
          "a value was computed again, and has another type");
  deferred.data = computed.visit([](auto elements) -> const void * { return elements.data(); });
  deferred.computed = std::move(computed);
  deferred.compute = nullptr;
  deferred.isPending = false;
}

int64_t Tensor::deferredDepth() const {
  return isPending() ? static_cast<const DeferredStorage &>(*storage).depth : 0;
}

Tensor Tensor::splatValue() const {
  return storage->isSplat ? static_cast<const DeferredStorage &>(*storage).scalar.retagged(theDType)
                          : Tensor();
}

void Tensor::faultOnKind() const {
  require(storage != nullptr, "the tensor has no value");
  if (isPrecise())
    throw NeedsDoubles();
  fault("elements of type {0} are not allowed here", nameOf(theDType));
}

Tensor Tensor::zeros(DType dtype, ShapeRef shape) {
  size_t count = numElements(shape);
  switch (kindOf(dtype)) {
  case Kind::Real:
    return {dtype, shape, std::vector<double>(count)};
  case Kind::Complex:
    return {dtype, shape, std::vector<Complex>(count)};
  case Kind::String:
    return {dtype, shape, std::vector<std::string>(count)};
  case Kind::Variant:
    return {dtype, shape, std::vector<TensorList>(count)};
  default:
    return {dtype, shape, std::vector<int64_t>(count)};
  }
}

Tensor Tensor::inPrecise() const {
  if (!storage || isPrecise() || !isFloating(theDType))
    return *this;
  if (kind() == Kind::Real)
    return convertEach<double>(*this, [](double x) { return Precise(x); });
  return convertEach<Complex>(*this, [](Complex z) { return PreciseComplex(z.real(), z.imag()); });
}

Tensor Tensor::inDoubles() const {
  if (!isPrecise())
    return *this;
  auto nearest = [](const Precise &x) -> double {
    if (x.isKnown())
      return static_cast<double>(x);
    return CloseCalls::settle(0) > 0 ? HUGE_VAL : NAN;
  };
  if (kind() == Kind::Real)
    return convertEach<Precise>(*this, nearest);
  return convertEach<PreciseComplex>(
      *this, [&](const PreciseComplex &z) { return Complex(nearest(z.re), nearest(z.im)); });
}

Tensor Tensor::take(llvm::ArrayRef<int64_t> positions, ShapeRef shape) const {
  return visit([&]<typename T>(llvm::ArrayRef<T> from) {
    Buffer<T> result(positions.size());
    for (size_t i = 0; i < positions.size(); ++i) {
      require(positions[i] < std::ssize(from), "position {0} is out of range", positions[i]);
      result[i] = positions[i] >= 0 ? from[positions[i]] : T();
    }
    return Tensor(theDType, shape, std::move(result));
  });
}

Tensor Tensor::strided(ShapeRef shape, ShapeRef strides, int64_t offset) const {
  int64_t count = numElements(shape);
  int64_t lowest = offset;
  int64_t highest = offset;
  for (auto [length, stride] : llvm::zip_equal(shape, strides))
    (stride < 0 ? lowest : highest) += (length - 1) * stride;
  require(count == 0 || (lowest >= 0 && highest < size()), "the view does not lie in the tensor");
  if (count == size() && offset == 0 && strides == ShapeRef(stridesOf(shape)))
    return reshaped(shape);
  if (count > 0 && count < smallestSplat && shape.size() <= 2 && !storage->isSplat)
    return visit([&]<typename T>(llvm::ArrayRef<T> from) {
      Buffer<T> result(count);
      int64_t rows = shape.size() == 2 ? shape[0] : 1;
      copyMatrix(from.data() + offset, rows, shape.size() == 2 ? strides[0] : 0, count / rows,
                 strides.empty() ? 0 : strides.back(), result.data());
      return Tensor(theDType, shape, std::move(result));
    });
  auto [sizes, steps] = merged(shape, strides);
  bool isPlain = storage->held <= Held::Complex;
  if (isPlain && count >= smallestSplat && (lowest == highest || storage->isSplat)) {
    Tensor scalar = storage->isSplat ? splatValue() : take(offset, {});
    auto fill = [scalar, count] {
      return scalar.visit([&](auto one) {
        return Tensor(scalar.dtype(), count, copyOfView(one.data(), {1, count}, {0, 0}));
      });
    };
    return {theDType, shape,
            std::make_shared<const DeferredStorage>(DeferredStorage{
                {.held = storage->held, .isPending = true, .isSplat = true, .size = count},
                fill,
                {},
                0,
                scalar})};
  }
  return visit([&]<typename T>(llvm::ArrayRef<T> from) {
    // A view keeps the whole alive, which is a waste unless it is a good part of it.
    if (count >= smallestSplat && 16 * count >= size() && sizes.size() == 2 && sizes[0] == 1 &&
        steps[1] == 1)
      return Tensor(
          theDType, shape,
          std::make_shared<const ViewStorage>(ViewStorage{
              {.held = storage->held, .size = count, .data = from.data() + offset}, *this}));
    return Tensor(theDType, shape,
                  copyOfView(from.data() + (count == 0 ? 0 : offset), sizes, steps));
  });
}

Tensor Tensor::slice(ShapeRef begin, ShapeRef shape) const {
  requireInside(begin, shape, this->shape());
  if (shape == this->shape())
    return *this;
  return strided(shape, stridesOf(this->shape()), flatten(begin, this->shape()));
}

Tensor Tensor::withBlocks(llvm::ArrayRef<std::pair<Shape, Tensor>> blocks) const {
  if (!isPrecise() && !blocks.empty() && blocks.front().second.isPrecise() && isFloating(theDType))
    return inPrecise().withBlocks(blocks);
  return compacted().visit([&]<typename T>(llvm::ArrayRef<T> original) {
    Buffer<T> result(size());
    if (original.size() == result.size())
      llvm::copy(original, result.data());
    else
      std::ranges::fill(result, original.front());
    writeBlocks(blocks, shape(), result.data());
    return Tensor(theDType, shape(), std::move(result));
  });
}

Tensor Tensor::concat(llvm::ArrayRef<Tensor> parts, int64_t axis) {
  require(!parts.empty(), "there is nothing to concatenate");
  const Tensor &first = parts.front();
  axis = normalizeAxis(axis, first.rank());
  Shape shape(first.shape());
  Shape begin(first.rank(), 0);
  std::vector<std::pair<Shape, Tensor>> blocks;
  for (const Tensor &part : parts) {
    shape[axis] = part.rank() == first.rank() ? part.dim(axis) : 0;
    if (part.shape() != ShapeRef(shape) || part.dtype() != first.dtype())
      fault("cannot concatenate {0} {1} and {2} {3} along axis {4}", nameOf(first.dtype()),
            shapeText(first.shape()), nameOf(part.dtype()), shapeText(part.shape()), axis);
    blocks.emplace_back(begin, part);
    begin[axis] += shape[axis];
  }
  shape[axis] = begin[axis];
  if (parts.size() == 1)
    return first;
  return first.visit([&]<typename T>(llvm::ArrayRef<T>) {
    Buffer<T> result(numElements(shape));
    writeBlocks(blocks, shape, result.data());
    return Tensor(first.dtype(), shape, std::move(result));
  });
}

bool Tensor::identicalTo(const Tensor &other) const {
  if (!storage || !other.storage)
    return storage == other.storage;
  if (theDType != other.theDType || shape() != other.shape() || isPrecise() != other.isPrecise())
    return false;
  if (storage->isSplat && other.storage->isSplat)
    return splatValue().identicalTo(other.splatValue());
  return storage == other.storage || visit([&]<typename T>(llvm::ArrayRef<T> mine) {
           llvm::ArrayRef<T> theirs = other.elements<T>();
           size_t start = 0;
           if constexpr (std::is_arithmetic_v<T>)
             start = endOfEqualRuns(mine, theirs);
           return std::ranges::equal(mine.drop_front(start), theirs.drop_front(start),
                                     [](const T &a, const T &b) { return identical(a, b); });
         });
}

} // namespace shardcheck
