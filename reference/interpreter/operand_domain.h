#pragma once

#include "reference/tensor/tensor.h"

#include "mlir/IR/Value.h"

namespace shardcheck {

/// What an op asks of the elements of an operand. These are guesses: only a run can tell whether
/// inputs are valid.
struct OperandDomain {
  /// An index: below `bounds[i]` in column `i` of the last axis, or below the only bound.
  Shape bounds;
  bool nonZero = false;
  bool positive = false;
  /// Of magnitude below 1.
  bool small = false;
  bool aboveOne = false;
  /// Symmetric matrices with a dominant diagonal, which factor and invert well.
  bool wellConditioned = false;
  /// A weight: the number of terms in each sum that it is a factor of.
  int64_t fanIn = 0;

  bool operator==(const OperandDomain &) const = default;
};

/// Takes the domains of an op's operands, and answers questions about the values around it.
class DomainRequests {
public:
  virtual ~DomainRequests() = default;
  virtual void request(mlir::Value operand, const OperandDomain &domain) = 0;
  /// The shape of the value, or of one that it is a copy of. Empty if no rank is known.
  virtual ShapeRef shapeOf(mlir::Value value) = 0;
  /// The constant that a value is a copy of, or null. A large one whose elements are all the same
  /// is given as a scalar.
  virtual Tensor constantOf(mlir::Value value) = 0;

  /// Does nothing if there are no bounds.
  void requestIndices(mlir::Value indices, ShapeRef bounds) {
    OperandDomain domain;
    for (int64_t bound : bounds)
      domain.bounds.push_back(std::max<int64_t>(bound, 1));
    request(indices, domain);
  }
};

} // namespace shardcheck
