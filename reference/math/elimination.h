#pragma once

#include "reference/tensor/tensor.h"

// Gaussian elimination on the real or complex matrices in a tensor's last two axes.
namespace shardcheck::kernels {

/// Which system a triangular matrix `a` stands for.
struct TriangularSystem {
  /// `a x = b`, or else `x a = b`.
  bool onLeft = true;
  /// Which triangle is read, and whether the diagonal is taken to be ones.
  bool lower = true;
  bool unitDiagonal = false;
  /// What is done to the triangle once it is read.
  bool transposes = false;
  bool conjugates = false;
};

/// The `x` that solves it. The axes before the matrices must be the same.
Tensor solveTriangular(const Tensor &a, const Tensor &b, TriangularSystem system);

/// An LU decomposition with partial pivoting.
struct PivotedLu {
  /// U, and below it L without its diagonal of ones.
  Tensor factors;
  /// For each step, the row that changed places with the step's own.
  Tensor pivots;
};
PivotedLu pivotedLu(const Tensor &matrices);

} // namespace shardcheck::kernels
