#pragma once

#include "reference/tensor/dtype.h"
#include "reference/tensor/fault.h"
#include "reference/tensor/precise.h"
#include "reference/tensor/shape.h"
#include "reference/tensor/storage.h"

#include <memory>
#include <vector>

namespace shardcheck {

/// A shape that is copied without a call, as tensors are copied at each op on each device.
class PackedShape {
public:
  PackedShape() = default;
  explicit PackedShape(ShapeRef shape) : rank(shape.size()) {
    if (rank > few.size())
      many = std::make_shared<const Shape>(shape);
    for (size_t axis = 0; axis < few.size(); ++axis)
      few[axis] = axis < rank ? shape[axis] : 0;
  }
  ShapeRef sizes() const { return many ? ShapeRef(*many) : ShapeRef(few).take_front(rank); }

private:
  std::array<int64_t, 5> few{};
  size_t rank = 0;
  std::shared_ptr<const Shape> many;
};

/// An immutable array. Copies and reshapes share their elements, which are unboxed and held in the
/// widest type of their kind: `int64_t` (bools, integers, variable handles), `double`, `Complex`,
/// `std::string` or `TensorList`. They need not be representable in the dtype until `rounded`.
/// In a precise run, floats are held as `Precise` and `PreciseComplex` instead.
class Tensor {
public:
  /// No value at all.
  Tensor() = default;
  /// Faults unless `T` holds the dtype's kind and the elements fill the shape.
  template <typename T, typename Allocator>
  Tensor(DType dtype, ShapeRef shape, std::vector<T, Allocator> elements)
      : Tensor(
            dtype, shape,
            std::make_shared<const OwningStorage<std::vector<T, Allocator>>>(std::move(elements))) {
  }
  /// Numbers that are computed when they are first looked at, if ever. `depth` counts the deferred
  /// tensors that then have to be computed one after the other.
  static Tensor deferred(DType dtype, ShapeRef shape, int64_t depth,
                         std::function<Tensor()> compute);

  template <typename T> static Tensor scalar(DType dtype, T value) {
    return {dtype, {}, std::vector<T>{std::move(value)}};
  }
  static Tensor integer(DType dtype, int64_t value) { return scalar(dtype, value); }
  static Tensor integers(DType dtype, llvm::ArrayRef<int64_t> values) {
    return {dtype, {std::ssize(values)}, values.vec()};
  }
  /// Zeros, `false`, empty strings or empty lists.
  static Tensor zeros(DType dtype, ShapeRef shape);

  explicit operator bool() const { return storage != nullptr; }
  DType dtype() const { return theDType; }
  Kind kind() const { return kindOf(theDType); }
  ShapeRef shape() const { return theShape.sizes(); }
  int64_t rank() const { return std::ssize(shape()); }
  /// A negative axis counts from the end; one out of range faults.
  int64_t dim(int64_t axis) const { return shape()[normalizeAxis(axis, rank())]; }
  int64_t size() const { return storage->size; }

  /// The elements in row-major order. Faults if they are of another type.
  template <typename T> llvm::ArrayRef<T> elements() const {
    if (!storage || storage->held != heldAs<T>())
      faultOnKind();
    if (storage->isPending)
      computeDeferred();
    return {static_cast<const T *>(storage->data), static_cast<size_t>(storage->size)};
  }
  llvm::ArrayRef<int64_t> ints() const { return elements<int64_t>(); }
  llvm::ArrayRef<double> reals() const { return elements<double>(); }
  llvm::ArrayRef<Complex> complexes() const { return elements<Complex>(); }
  llvm::ArrayRef<std::string> strings() const { return elements<std::string>(); }
  llvm::ArrayRef<TensorList> lists() const { return elements<TensorList>(); }
  /// The element of a tensor that has exactly one.
  template <typename T> const T &only() const {
    llvm::ArrayRef<T> all = elements<T>();
    require(all.size() == 1, "expected one element, but got {0}", all.size());
    return all.front();
  }
  /// Calls `fn(ArrayRef<T>)` with the elements, whatever `T` is.
  template <typename Fn> std::invoke_result_t<Fn, llvm::ArrayRef<int64_t>> visit(Fn &&fn) const {
    switch (storage->held) {
    case Held::Integer:
      return fn(ints());
    case Held::Real:
      return fn(reals());
    case Held::Complex:
      return fn(complexes());
    case Held::String:
      return fn(strings());
    case Held::List:
      return fn(lists());
    case Held::Precise:
      return fn(elements<Precise>());
    case Held::PreciseComplex:
      return fn(elements<PreciseComplex>());
    }
    llvm_unreachable("unknown storage");
  }

  /// Whether the elements are yet to be computed, and how many steps that takes.
  bool isPending() const { return storage->isPending; }
  int64_t deferredDepth() const;
  /// Whether it is large and was broadcast from a scalar, which costs nothing.
  bool isSplat() const { return storage->isSplat; }
  /// That scalar; null for any other tensor.
  Tensor splatValue() const;
  /// The same, or else the tensor itself.
  Tensor compacted() const { return storage->isSplat ? splatValue() : *this; }

  /// The same elements under a shape of the same size.
  Tensor reshaped(ShapeRef shape) const { return {theDType, shape, storage}; }
  /// The same elements, unchanged, under a dtype that is held in the same type.
  Tensor retagged(DType dtype) const { return {dtype, shape(), storage}; }
  /// Each element rounded, or wrapped, to the dtype. Shares the elements if none changes.
  Tensor rounded() const;
  /// The same, without a copy if nothing else refers to the elements.
  void round();

  bool isPrecise() const { return storage && storage->held >= Held::Precise; }
  /// Floats as exact `Precise` numbers, and back as the nearest doubles. Others stay as they are.
  Tensor inPrecise() const;
  Tensor inDoubles() const;

  /// The elements at row-major positions; a negative position gives a zero.
  Tensor take(llvm::ArrayRef<int64_t> positions, ShapeRef shape) const;
  /// Element `i` of the result is at position `offset + dot(i, strides)`. Strides may be zero or
  /// negative, so this broadcasts, transposes, reverses and slices.
  Tensor strided(ShapeRef shape, ShapeRef strides, int64_t offset = 0) const;
  /// The block of a shape that starts at an index. Faults if it does not lie inside.
  Tensor slice(ShapeRef begin, ShapeRef shape) const;
  /// A copy with each block written at its index, later ones on top.
  Tensor withBlocks(llvm::ArrayRef<std::pair<Shape, Tensor>> blocks) const;
  /// Faults unless the parts differ only along the axis.
  static Tensor concat(llvm::ArrayRef<Tensor> parts, int64_t axis);

  /// The same for all tensors that share their elements, for as long as one of them lives.
  const void *address() const { return storage.get(); }
  bool sharesElementsWith(const Tensor &other) const { return storage == other.storage; }
  /// What a `ValueStore` calls the elements; 0 for nothing.
  uint64_t name() const { return storage->name; }
  void setName(uint64_t name) const { storage->name = name; }
  /// The same dtype, shape and elements, where NaN equals NaN and -0 differs from +0.
  bool identicalTo(const Tensor &other) const;

  /// Refers to a tensor without keeping it alive.
  class Weak;

private:
  Tensor(DType dtype, ShapeRef shape, std::shared_ptr<const Storage> elements);
  [[noreturn]] void faultOnKind() const;
  void computeDeferred() const;

  std::shared_ptr<const Storage> storage;
  PackedShape theShape;
  DType theDType = DType::Bool;
};

class Tensor::Weak {
public:
  Weak() = default;
  explicit Weak(const Tensor &tensor)
      : storage(tensor.storage), shape(tensor.shape()), dtype(tensor.theDType) {}
  /// Null once the elements have been freed.
  Tensor lock() const {
    std::shared_ptr<const Storage> elements = storage.lock();
    return elements ? Tensor(dtype, shape, std::move(elements)) : Tensor();
  }

private:
  std::weak_ptr<const Storage> storage;
  Shape shape;
  DType dtype = DType::Bool;
};

using Tensors = llvm::SmallVector<Tensor, 1>;

} // namespace shardcheck
