#pragma once

#include "mlir/IR/BuiltinTypes.h"

#include <bit>
#include <complex>
#include <cstdint>
#include <optional>

namespace shardcheck {

enum class DType : uint8_t {
  Bool,
  I8,
  I16,
  I32,
  I64,
  U8,
  U16,
  U32,
  U64,
  F16,
  BF16,
  F32,
  F64,
  C64,
  C128,
  String,
  Resource,
  Variant,
};

/// The dtypes of one kind share a representation and a kernel.
enum class Kind : uint8_t { Bool, Integer, Real, Complex, String, Resource, Variant };

using Complex = std::complex<double>;

Kind kindOf(DType dtype);
inline bool isUnsigned(DType dtype) { return dtype >= DType::U8 && dtype <= DType::U64; }
/// Real or complex.
inline bool isFloating(DType dtype) { return dtype >= DType::F16 && dtype <= DType::C128; }
/// As MLIR spells it: `f32`, `ui8`, `complex<f64>`, `!tf_type.string`.
llvm::StringRef nameOf(DType dtype);
/// The size of an element in a device's memory; 0 for strings, resources and variants.
int64_t byteWidth(DType dtype);
/// The dtype of a complex number's parts; any other dtype itself.
DType realPartOf(DType dtype);
/// The distance from 1 to the next number of a floating dtype.
double epsilonOf(DType dtype);
/// Its largest finite number, and its smallest one above 0.
double largestOf(DType dtype);
double smallestOf(DType dtype);

/// The dtype of an element type, or of a tensor type's elements.
std::optional<DType> dtypeOf(mlir::Type type);
/// Null for strings, handles and lists if no dialect of the context has a type for them.
mlir::Type elementTypeOf(DType dtype, mlir::MLIRContext *context);
/// The types of what a variable's handle or a list holds, as far as its own type says.
llvm::ArrayRef<mlir::TensorType> contentsOf(mlir::Type type);
/// The type of the variable behind a handle, or else the tensor type itself. Null if there is none.
mlir::TensorType tensorTypeBehind(mlir::Type type);

/// `roundTo` for many numbers, and one floating dtype that is narrower than f64.
class FloatRounding {
public:
  explicit FloatRounding(DType dtype);
  double operator()(double value) const {
    constexpr uint64_t exponentBits = uint64_t{0x7ff} << 52;
    auto powerOfTwo = std::bit_cast<double>(std::bit_cast<uint64_t>(value) & exponentBits);
    // In a sum with this, f64's last bit is where the dtype's is.
    double shift = shiftOfOne * std::min(std::max(powerOfTwo, smallestNormal), largest);
    double size = (std::fabs(value) + shift) - shift;
    return std::copysign(size > largest ? HUGE_VAL : size, value);
  }

private:
  double largest;
  double smallestNormal;
  double shiftOfOne;
};

/// `wrapTo` for many numbers, and one integer dtype.
class IntegerWrapping {
public:
  explicit IntegerWrapping(DType dtype);
  int64_t operator()(int64_t value) const {
    return static_cast<int64_t>(((value + bias) & mask) - bias);
  }

private:
  uint64_t mask;
  uint64_t bias;
};

/// The nearest number of a floating dtype, ties to even.
double roundTo(DType dtype, double value);
/// The value modulo the range of an integer dtype; 0 or 1 for bool. A `ui64` keeps its bits.
int64_t wrapTo(DType dtype, int64_t value);

} // namespace shardcheck
