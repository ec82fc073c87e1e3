#pragma once

#include "reference/tensor/tensor.h"

// Runs code that is written once on each kind of element for which it is defined.
namespace shardcheck::kernels {

/// A set of kinds, with the C++ type as which a kernel sees each.
enum Domain : uint8_t {
  Bools = 1,              ///< `int64_t`
  Ints = 2,               ///< `int64_t`, or `uint64_t` for `ui64`: for ordering and dividing
  Bits = 4,               ///< integers as `uint64_t`, whose arithmetic wraps
  Reals = 8,              ///< `double`
  Complexes = 16,         ///< `Complex`
  Strings = 32,           ///< `std::string`
  PreciseReals = 64,      ///< `Precise`. Without it, a precise run falls back on doubles.
  PreciseComplexes = 128, ///< `PreciseComplex`, which has only arithmetic
  Floats = Reals | Complexes,
  AllReals = Reals | PreciseReals,
  Smooth = Floats | PreciseReals, ///< where the functions of <cmath> are defined
  AllFloats = Smooth | PreciseComplexes,
  Ordered = Ints | AllReals,
  Numbers = Bits | AllFloats,
};

/// The type in which a `Tensor` holds what a kernel sees as `T`.
template <typename T> using Stored = std::conditional_t<std::is_integral_v<T>, int64_t, T>;

template <typename T> llvm::ArrayRef<T> elementsAs(const Tensor &tensor) {
  llvm::ArrayRef<Stored<T>> stored = tensor.elements<Stored<T>>();
  return {reinterpret_cast<const T *>(stored.data()), stored.size()};
}

/// Elements to be written as `T`, and then handed to a tensor.
template <typename T> class Output {
public:
  /// Zeros.
  explicit Output(ShapeRef shape) : Output(shape, Unset()) {
    std::fill_n(stored.data(), size(), Stored<T>());
  }
  explicit Output(const Tensor &initial) : Output(initial.shape(), Unset()) {
    llvm::ArrayRef<Stored<T>> given = initial.compacted().template elements<Stored<T>>();
    if (given.size() == stored.size())
      llvm::copy(given, stored.data());
    else
      std::fill_n(stored.data(), size(), given.front());
  }
  /// For a kernel that writes every element.
  struct Unset {};
  Output(ShapeRef shape, Unset) : shape(shape), stored(numElements(shape)) {}

  T *data() { return reinterpret_cast<T *>(stored.data()); }
  T &operator[](int64_t position) { return data()[position]; }
  int64_t size() const { return std::ssize(stored); }
  /// Leaves this object empty.
  Tensor finish(DType dtype) { return {dtype, shape, std::move(stored)}; }

private:
  Shape shape;
  Buffer<Stored<T>> stored;
};

/// Calls `fn(ArrayRef<T>)` with the elements. Faults on a tensor outside the domain.
template <unsigned domain, typename Fn> auto visitIn(const Tensor &tensor, Fn &&fn) {
  Kind kind = tensor.kind();
  if constexpr ((domain & PreciseReals) != 0)
    if (kind == Kind::Real && tensor.isPrecise())
      return fn(tensor.elements<Precise>());
  if constexpr ((domain & PreciseComplexes) != 0)
    if (kind == Kind::Complex && tensor.isPrecise())
      return fn(tensor.elements<PreciseComplex>());
  if constexpr ((domain & Reals) != 0)
    if (kind == Kind::Real)
      return fn(tensor.reals());
  if constexpr ((domain & (Bits | Ints)) != 0)
    if (kind == Kind::Integer && ((domain & Bits) != 0 || tensor.dtype() == DType::U64))
      return fn(elementsAs<uint64_t>(tensor));
  if constexpr ((domain & (Bools | Ints)) != 0)
    if (((domain & Bools) != 0 && kind == Kind::Bool) ||
        ((domain & Ints) != 0 && kind == Kind::Integer))
      return fn(tensor.ints());
  if constexpr ((domain & Complexes) != 0)
    if (kind == Kind::Complex)
      return fn(tensor.complexes());
  if constexpr ((domain & Strings) != 0)
    if (kind == Kind::String)
      return fn(tensor.strings());
  fault("the op is not defined on {0}", nameOf(tensor.dtype()));
}

} // namespace shardcheck::kernels
