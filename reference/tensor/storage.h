#pragma once

#include "reference/tensor/dtype.h"
#include "reference/tensor/effort.h"
#include "reference/tensor/precise.h"

#include <functional>
#include <memory>
#include <vector>

// Where the elements of tensors are kept. Only `Tensor` and the kernels' `Output` need this.
namespace shardcheck {

class Tensor;
/// An element of a variant tensor.
using TensorList = std::vector<Tensor>;

/// The types that elements are held in.
enum class Held : uint8_t { Integer, Real, Complex, String, List, Precise, PreciseComplex };

template <typename T> consteval Held heldAs() {
  if constexpr (std::is_same_v<T, int64_t>)
    return Held::Integer;
  else if constexpr (std::is_same_v<T, double>)
    return Held::Real;
  else if constexpr (std::is_same_v<T, Complex>)
    return Held::Complex;
  else if constexpr (std::is_same_v<T, std::string>)
    return Held::String;
  else if constexpr (std::is_same_v<T, TensorList>)
    return Held::List;
  else if constexpr (std::is_same_v<T, Precise>)
    return Held::Precise;
  else {
    static_assert(std::is_same_v<T, PreciseComplex>);
    return Held::PreciseComplex;
  }
}

/// Asks for huge pages, if there are enough bytes. Far fewer of those have to be faulted in.
void adviseHugePages(void *start, size_t bytes);

/// Leaves numbers unset, where `std::allocator` would take a pass over them to write zeros.
template <typename T> struct UnsetAllocator : std::allocator<T> {
  template <typename U> struct rebind { // NOLINT(readability-identifier-naming)
    using other = UnsetAllocator<U>;    // NOLINT(readability-identifier-naming)
  };
  T *allocate(size_t count) {
    T *start = std::allocator<T>::allocate(count);
    if (count > size_t{1} << 16)
      adviseHugePages(start, count * sizeof(T));
    return start;
  }
  template <typename U> void construct(U *place) { ::new (static_cast<void *>(place)) U; }
};
template <typename T> using Buffer = std::vector<T, UnsetAllocator<T>>;

struct Storage {
  Held held = Held::Integer;
  /// It is a `DeferredStorage` whose elements have not been needed yet.
  mutable bool isPending = false;
  /// Nothing else refers to the elements.
  bool ownsElements = false;
  /// It is a `DeferredStorage` in which all elements are the same.
  bool isSplat = false;
  int64_t size = 0;
  mutable const void *data = nullptr;
  /// What a `ValueStore` calls the elements; 0 for nothing.
  mutable uint64_t name = 0;
};

template <typename Container> struct OwningStorage : Storage {
  explicit OwningStorage(Container given)
      : Storage{.held = heldAs<typename Container::value_type>(), .ownsElements = true},
        elements(std::move(given)) {
    size = std::ssize(elements);
    data = elements.data();
    constexpr int64_t effortOfTensor = 100;
    effortOfKernels += effortOfTensor + size;
  }
  Container elements;
};

} // namespace shardcheck
