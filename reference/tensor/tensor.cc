#include "reference/tensor/tensor.h"

#include <cmath>

namespace shardcheck {
namespace {

/// The alternative of `Tensor::Storage` that holds a kind.
size_t storageIndexOf(Kind kind, bool isPrecise) {
  switch (kind) {
  case Kind::Real:
    return isPrecise ? 5 : 1;
  case Kind::Complex:
    return isPrecise ? 6 : 2;
  case Kind::String:
    return 3;
  case Kind::Variant:
    return 4;
  default:
    return 0;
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

template <typename T, typename Round> Tensor roundEach(const Tensor &tensor, Round round) {
  llvm::ArrayRef<T> elements = tensor.elements<T>();
  if (llvm::all_of(elements, [&](T element) { return identical(round(element), element); }))
    return tensor;
  std::vector<T> result(elements.size());
  llvm::transform(elements, result.begin(), round);
  return {tensor.dtype(), tensor.shape(), std::move(result)};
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
  ShapeRef outer = shape.drop_back(shape.empty() ? 0 : 1);
  forEachIndex(outer, [&](ShapeRef index) {
    visit(std::inner_product(index.begin(), index.end(), strides.begin(), offset));
  });
}

void requireInside(ShapeRef begin, ShapeRef block, ShapeRef whole) {
  bool inside = begin.size() == whole.size() && block.size() == whole.size();
  for (size_t axis = 0; inside && axis < whole.size(); ++axis)
    inside = begin[axis] >= 0 && block[axis] >= 0 && block[axis] <= whole[axis] - begin[axis];
  if (!inside)
    fault("a block of shape {0} at {1} does not lie inside the shape {2}", shapeText(block),
          shapeText(begin), shapeText(whole));
}

} // namespace

Tensor::Tensor(DType dtype, ShapeRef shape, std::shared_ptr<const Storage> elements)
    : storage(std::move(elements)), theShape(shape), theDType(dtype) {
  if (storage->index() != storageIndexOf(kind(), isPrecise()))
    fault("the elements are not of type {0}", nameOf(dtype));
  if (size() != numElements(shape))
    fault("{0} elements do not fill the shape {1}", size(), shapeText(shape));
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

Tensor Tensor::rounded() const {
  if (isPrecise())
    return inDoubles().rounded();
  auto toFloat = [](double x) -> double { return static_cast<float>(x); };
  switch (theDType) {
  case DType::F32:
    return roundEach<double>(*this, toFloat);
  case DType::F16:
  case DType::BF16:
    return roundEach<double>(*this, [&](double x) { return roundTo(theDType, x); });
  case DType::C64:
    return roundEach<Complex>(
        *this, [&](Complex z) { return Complex(toFloat(z.real()), toFloat(z.imag())); });
  case DType::Bool:
  case DType::I8:
  case DType::I16:
  case DType::I32:
  case DType::U8:
  case DType::U16:
  case DType::U32:
    return roundEach<int64_t>(*this, [&](int64_t n) { return wrapTo(theDType, n); });
  default:
    return *this;
  }
}

Tensor Tensor::take(llvm::ArrayRef<int64_t> positions, ShapeRef shape) const {
  return visit([&]<typename T>(llvm::ArrayRef<T> from) {
    std::vector<T> result(positions.size());
    for (size_t i = 0; i < positions.size(); ++i) {
      require(positions[i] < std::ssize(from), "position {0} is out of range", positions[i]);
      if (positions[i] >= 0)
        result[i] = from[positions[i]];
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
  int64_t rowLength = shape.empty() ? 1 : shape.back();
  int64_t step = shape.empty() ? 0 : strides.back();
  return visit([&]<typename T>(llvm::ArrayRef<T> from) {
    std::vector<T> result(count);
    T *to = result.data();
    forEachRow(shape, strides, offset, [&](int64_t start) {
      for (int64_t i = 0; i < rowLength; ++i)
        *to++ = from.data()[start + i * step];
    });
    return Tensor(theDType, shape, std::move(result));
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
  Shape strides = stridesOf(shape());
  return visit([&]<typename T>(llvm::ArrayRef<T> original) {
    std::vector<T> result = original.vec();
    for (const auto &[begin, block] : blocks) {
      requireInside(begin, block.shape(), shape());
      const T *from = block.template elements<T>().data();
      int64_t rowLength = block.rank() == 0 ? 1 : block.shape().back();
      forEachRow(block.shape(), strides, flatten(begin, shape()), [&](int64_t start) {
        std::copy_n(from, rowLength, result.begin() + start);
        from += rowLength;
      });
    }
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
  return parts.size() == 1 ? first : zeros(first.dtype(), shape).withBlocks(blocks);
}

bool Tensor::identicalTo(const Tensor &other) const {
  if (!storage || !other.storage)
    return storage == other.storage;
  if (theDType != other.theDType || shape() != other.shape() || isPrecise() != other.isPrecise())
    return false;
  return storage == other.storage || visit([&]<typename T>(llvm::ArrayRef<T> mine) {
           return std::ranges::equal(mine, other.elements<T>(),
                                     [](const T &a, const T &b) { return identical(a, b); });
         });
}

} // namespace shardcheck
