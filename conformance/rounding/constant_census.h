#pragma once

#include "reference/interpreter/interpreter.h"

#include "llvm/ADT/DenseSet.h"

namespace shardcheck {

/// Floats, as the bits of their magnitudes.
using FloatSet = llvm::DenseSet<uint64_t>;
inline uint64_t keyOf(double x) { return std::bit_cast<uint64_t>(std::fabs(x)); }

/// How often a program uses each float constant, and how many bitcasts it has.
struct ConstantCensus {
  explicit ConstantCensus(const Program &program);

  llvm::DenseMap<uint64_t, size_t> uses;
  llvm::DenseMap<uint64_t, size_t> usesAsTerm;
  llvm::DenseMap<uint64_t, DType> dtypes;
  FloatSet mayBeRounded;
  /// Of the floats that its ops give.
  DType narrowest = DType::F64;
  int64_t bitcasts = 0;
  int64_t narrowBitcasts = 0;
  /// By a constant.
  int64_t quotients = 0;
};

/// The terms of a sum are folded at the size of the largest, which may cancel later, or absorb a
/// small one and so look unchanged. Gives those that were folded with one that is `lost`.
FloatSet foldedTermsOf(const Program &program, const FloatSet &lost);

} // namespace shardcheck
