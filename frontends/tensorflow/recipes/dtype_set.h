#pragma once

#include "reference/tensor/dtype.h"

namespace shardcheck::recipes {

class DTypeSet {
public:
  constexpr DTypeSet(DType dtype) : bits(1U << static_cast<unsigned>(dtype)) {}

  constexpr bool contains(DType dtype) const { return (bits & DTypeSet(dtype).bits) != 0; }
  constexpr DTypeSet operator|(DTypeSet other) const { return DTypeSet(bits | other.bits); }
  constexpr DTypeSet operator-(DTypeSet other) const { return DTypeSet(bits & ~other.bits); }

private:
  constexpr explicit DTypeSet(unsigned bits) : bits(bits) {}
  unsigned bits;
};

// A recipe asks for the dtypes that TensorFlow has a kernel for.
using enum DType;
inline constexpr DTypeSet indexTypes = DTypeSet(I32) | I64;
inline constexpr DTypeSet signedInts = indexTypes | I8 | I16;
inline constexpr DTypeSet integers = signedInts | U8 | U16 | U32 | U64;
inline constexpr DTypeSet wideReals = DTypeSet(F32) | F64;
inline constexpr DTypeSet reals = wideReals | F16 | BF16;
inline constexpr DTypeSet complexes = DTypeSet(C64) | C128;
inline constexpr DTypeSet floats = reals | complexes;
inline constexpr DTypeSet ordered = reals | integers;
inline constexpr DTypeSet numbers = floats | integers;
inline constexpr DTypeSet anyType = numbers | Bool | String;

} // namespace shardcheck::recipes
