#pragma once

#include "reference/symbolic/arithmetic.h"
#include "reference/symbolic/integers.h"

namespace shardcheck::symbolic {

/// A tensor of any size on all devices, as the term for its element at `pool.axes(shape)`.
struct SymbolicTensor {
  DType dtype = DType::Bool;
  Shape shape;
  /// Null for no tensor at all, such as the value of a variable that has none.
  Term element = nullptr;

  static SymbolicTensor of(TermPool &pool, DType dtype, ShapeRef shape, ElementAt elementAt) {
    return {dtype, Shape(shape), elementAt(pool.axes(shape))};
  }
  static SymbolicTensor constant(TermPool &pool, const Tensor &tensor);
  /// Integers that each device has of its own. They must be of one dtype and shape.
  static SymbolicTensor perDevice(TermPool &pool, llvm::ArrayRef<Tensor> tensors);

  explicit operator bool() const { return element != nullptr; }
  TermPool &pool() const { return *element->pool; }
  int64_t rank() const { return std::ssize(shape); }
  int64_t dim(int64_t axis) const { return shape[normalizeAxis(axis, rank())]; }
  int64_t size() const { return numElements(shape); }
  bool isEmpty() const { return llvm::is_contained(shape, 0); }

  /// Outside the shape it means nothing. Faults on an index of another rank.
  Term at(Index index) const;
  /// The element under an index into a tensor that this one is broadcast to, as in NumPy.
  Term broadcastAt(Index index) const;
  /// The element at a row-major position.
  Term flatAt(Term position) const { return at(indexAt(position, shape)); }
  /// The element of a tensor that has exactly one.
  Term only() const {
    require(size() == 1, "expected one element, but got {0}", size());
    return element;
  }

  /// Its elements, if there are few and they do not depend on the inputs: one tensor for all
  /// devices, or one for each. Otherwise none.
  std::vector<Tensor> evaluated(int64_t mostElements) const;
};

using SymbolicTensors = llvm::SmallVector<SymbolicTensor, 1>;

/// A vector of integers, which wrap to the dtype.
SymbolicTensor listOfSizes(TermPool &pool, DType dtype, ShapeRef sizes);
/// The elements of a short list of integers, such as the start of a block.
Terms componentsOf(const SymbolicTensor &list);

} // namespace shardcheck::symbolic
