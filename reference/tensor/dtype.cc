#include "reference/tensor/dtype.h"

#include "support/opaque_types.h"

#include "mlir/IR/Dialect.h"
#include "mlir/IR/TypeUtilities.h"

#include <cmath>

using namespace mlir;

namespace shardcheck {
namespace {

struct DTypeFacts {
  llvm::StringLiteral name;
  Kind kind;
  int bytes;
  /// Of a floating dtype: the bits after the point, and the largest exponent.
  int fractionBits = 0;
  int maxExponent = 0;
};

const DTypeFacts &factsOf(DType dtype) {
  static constexpr DTypeFacts facts[] = {
      {"i1", Kind::Bool, 1},
      {"i8", Kind::Integer, 1},
      {"i16", Kind::Integer, 2},
      {"i32", Kind::Integer, 4},
      {"i64", Kind::Integer, 8},
      {"ui8", Kind::Integer, 1},
      {"ui16", Kind::Integer, 2},
      {"ui32", Kind::Integer, 4},
      {"ui64", Kind::Integer, 8},
      {"f16", Kind::Real, 2, 10, 15},
      {"bf16", Kind::Real, 2, 7, 127},
      {"f32", Kind::Real, 4, 23, 127},
      {"f64", Kind::Real, 8, 52, 1023},
      {"complex<f32>", Kind::Complex, 8, 23, 127},
      {"complex<f64>", Kind::Complex, 16, 52, 1023},
      {"!tf_type.string", Kind::String, 0},
      {"!tf_type.resource", Kind::Resource, 0},
      {"!tf_type.variant", Kind::Variant, 0},
  };
  return facts[static_cast<size_t>(dtype)];
}

/// In the order of `OpaqueElement`.
constexpr std::array opaqueDTypes{DType::String, DType::Resource, DType::Variant};

std::optional<DType> integerDType(IntegerType type) {
  bool isUnsigned = type.isUnsigned();
  switch (type.getWidth()) {
  case 1:
    return DType::Bool;
  case 8:
    return isUnsigned ? DType::U8 : DType::I8;
  case 16:
    return isUnsigned ? DType::U16 : DType::I16;
  case 32:
    return isUnsigned ? DType::U32 : DType::I32;
  case 64:
    return isUnsigned ? DType::U64 : DType::I64;
  default:
    return std::nullopt;
  }
}

} // namespace

Kind kindOf(DType dtype) { return factsOf(dtype).kind; }
llvm::StringRef nameOf(DType dtype) { return factsOf(dtype).name; }
int64_t byteWidth(DType dtype) { return factsOf(dtype).bytes; }
double epsilonOf(DType dtype) { return std::ldexp(1.0, -factsOf(dtype).fractionBits); }
double largestOf(DType dtype) {
  return std::ldexp(2 - epsilonOf(dtype), factsOf(dtype).maxExponent);
}
double smallestOf(DType dtype) {
  return std::ldexp(epsilonOf(dtype), 1 - factsOf(dtype).maxExponent);
}

DType realPartOf(DType dtype) {
  if (dtype == DType::C64)
    return DType::F32;
  return dtype == DType::C128 ? DType::F64 : dtype;
}

std::optional<DType> dtypeOf(Type type) {
  auto ranked = dyn_cast<RankedTensorType>(type);
  type = ranked ? ranked.getElementType() : getElementTypeOrSelf(type);
  if (type.isF32())
    return DType::F32;
  if (auto integer = dyn_cast<IntegerType>(type))
    return integerDType(integer);
  if (type.isF64())
    return DType::F64;
  if (type.isBF16())
    return DType::BF16;
  if (type.isF16())
    return DType::F16;
  if (auto complex = dyn_cast<ComplexType>(type)) {
    if (complex.getElementType().isF32())
      return DType::C64;
    if (complex.getElementType().isF64())
      return DType::C128;
  }
  const auto *opaque = dyn_cast<OpaqueTypes>(&type.getDialect());
  std::optional<OpaqueElement> element = opaque ? opaque->classify(type) : std::nullopt;
  return element ? std::optional(opaqueDTypes[static_cast<size_t>(*element)]) : std::nullopt;
}

llvm::ArrayRef<TensorType> contentsOf(Type type) {
  type = getElementTypeOrSelf(type);
  const auto *opaque = dyn_cast<OpaqueTypes>(&type.getDialect());
  return opaque ? opaque->contentsOf(type) : llvm::ArrayRef<TensorType>();
}

TensorType tensorTypeBehind(Type type) {
  if (dtypeOf(type) != DType::Resource)
    return dyn_cast<TensorType>(type);
  return contentsOf(type).size() == 1 ? contentsOf(type).front() : nullptr;
}

Type elementTypeOf(DType dtype, MLIRContext *context) {
  switch (dtype) {
  case DType::Bool:
    return IntegerType::get(context, 1);
  case DType::F16:
    return Float16Type::get(context);
  case DType::BF16:
    return BFloat16Type::get(context);
  case DType::F32:
    return Float32Type::get(context);
  case DType::F64:
    return Float64Type::get(context);
  case DType::C64:
  case DType::C128:
    return ComplexType::get(elementTypeOf(realPartOf(dtype), context));
  case DType::String:
  case DType::Resource:
  case DType::Variant:
    for (Dialect *dialect : context->getLoadedDialects())
      if (const auto *opaque = dyn_cast<OpaqueTypes>(dialect))
        return opaque->typeOf(
            static_cast<OpaqueElement>(llvm::find(opaqueDTypes, dtype) - opaqueDTypes.begin()));
    return {};
  default:
    return IntegerType::get(context, 8 * byteWidth(dtype),
                            isUnsigned(dtype) ? IntegerType::Unsigned : IntegerType::Signless);
  }
}

FloatRounding::FloatRounding(DType dtype)
    : largest(largestOf(dtype)), smallestNormal(smallestOf(dtype) / epsilonOf(dtype)),
      shiftOfOne(0x1p52 * epsilonOf(dtype)) {}

IntegerWrapping::IntegerWrapping(DType dtype)
    : mask(llvm::maskTrailingOnes<uint64_t>(8 * byteWidth(dtype))),
      bias(isUnsigned(dtype) ? 0 : (mask / 2) + 1) {}

double roundTo(DType dtype, double value) {
  if (dtype == DType::F32 || dtype == DType::C64)
    return static_cast<float>(value);
  static const FloatRounding toHalf(DType::F16);
  static const FloatRounding toBrainFloat(DType::BF16);
  if (dtype == DType::F16 || dtype == DType::BF16)
    return (dtype == DType::F16 ? toHalf : toBrainFloat)(value);
  return value;
}

int64_t wrapTo(DType dtype, int64_t value) {
  return dtype == DType::Bool ? value != 0 : IntegerWrapping(dtype)(value);
}

} // namespace shardcheck
